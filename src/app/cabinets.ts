import type { GameView } from '../kit/game-view.ts';
import quillstormPicture from './pictures/quillstorm.svg?no-inline';

/** What the lobby knows of a game without loading it. */
export interface Cabinet {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly picture: string;
  readonly colour: string;
  load(): Promise<GameView>;
}

export const CABINETS: readonly Cabinet[] = [
  {
    id: 'quillstorm',
    title: 'Quillstorm',
    tagline: 'Your quills are your ammo and your armour.',
    picture: quillstormPicture,
    colour: 'var(--amber)',
    load: async (): Promise<GameView> => (await import('../games/quillstorm/view/index.ts')).view,
  },
];
