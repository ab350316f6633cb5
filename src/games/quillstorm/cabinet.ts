import type { Cabinet } from '../../kit/cabinet.ts';
import picture from './cabinet.svg?no-inline';

export const cabinet: Cabinet = {
  id: 'quillstorm',
  title: 'Quillstorm',
  tagline: 'Your quills are your ammo and your armour.',
  picture,
  colour: 'var(--amber)',
  stageName: 'Wave',
  boards: [
    { mode: 'standard', name: 'Standard', ruleSets: ['standard-1'] },
    { mode: 'endless', name: 'Endless', ruleSets: ['endless-1'] },
  ],
  load: async () => (await import('./view/index.ts')).view,
};
