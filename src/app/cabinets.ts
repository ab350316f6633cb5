import type { GameView } from '../kit/game-view.ts';
import joustPicture from './pictures/joust.svg?no-inline';
import quillstormPicture from './pictures/quillstorm.svg?no-inline';
import teddyballPicture from './pictures/teddyball.svg?no-inline';

/** What the lobby knows of a game without loading it. */
export interface Cabinet {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly picture: string;
  readonly colour: string;
  /** What it calls its stages. */
  readonly stageName: string;
  /** Its ranked modes. */
  readonly boards: readonly { readonly mode: string; readonly name: string }[];
  /** The address of the player's own levels, in a game that has an editor. */
  readonly workshop?: string;
  load(): Promise<GameView>;
}

export const CABINETS: readonly Cabinet[] = [
  {
    id: 'quillstorm',
    title: 'Quillstorm',
    tagline: 'Your quills are your ammo and your armour.',
    picture: quillstormPicture,
    colour: 'var(--amber)',
    stageName: 'Wave',
    boards: [
      { mode: 'standard', name: 'Standard' },
      { mode: 'endless', name: 'Endless' },
    ],
    load: async (): Promise<GameView> => (await import('../games/quillstorm/view/index.ts')).view,
  },
  {
    id: 'joust',
    title: 'Joust',
    tagline: 'Flap hard. The higher lance wins.',
    picture: joustPicture,
    colour: 'var(--coral)',
    stageName: 'Wave',
    boards: [
      { mode: 'tuned', name: 'Normal' },
      { mode: 'classic', name: 'Classic' },
      { mode: 'arcade', name: 'Arcade' },
    ],
    load: async (): Promise<GameView> => (await import('../games/joust/view/index.ts')).view,
  },
  {
    id: 'teddyball',
    title: 'Teddyball',
    tagline: 'A pinball breakout. Your paddle is your health.',
    picture: teddyballPicture,
    colour: 'var(--teal)',
    stageName: 'Level',
    boards: [{ mode: 'marathon', name: 'Marathon' }],
    workshop: '#/teddyball/levels',
    load: async (): Promise<GameView> => (await import('../games/teddyball/view/index.ts')).view,
  },
];

export function findCabinet(id: string): Cabinet | undefined {
  return CABINETS.find((cabinet) => cabinet.id === id);
}
