import type { Family } from '../../rules/perks.ts';

export interface FamilyLook {
  readonly name: string;
  readonly colour: string;
}

export const FAMILY_LOOKS: Readonly<Record<Family, FamilyLook>> = {
  aim: { name: 'Aim', colour: '#5fd4ff' },
  streak: { name: 'Streak', colour: '#ffd84d' },
  pinball: { name: 'Pinball', colour: '#ff74c0' },
  powder: { name: 'Powder', colour: '#ff8a47' },
  swarm: { name: 'Swarm', colour: '#7ee787' },
  thin: { name: 'Thin', colour: '#b9a0ff' },
  teddy: { name: 'Teddy', colour: '#e3b584' },
};
