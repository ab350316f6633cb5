import { formatNumber } from '../../../../kit/ui/format.ts';
import type { ExtraRules, SpecialWave } from '../../rules/extras.ts';

export const SPECIAL_NAMES: Readonly<Record<SpecialWave, string>> = {
  survival: 'Survival wave',
  team: 'Team wave',
  gladiator: 'Gladiator wave',
  egg: 'Egg wave',
  pterodactyl: 'Pterodactyl wave',
};

/** For the bar at the top, after the wave's number. */
export const SPECIAL_TAGS: Readonly<Record<SpecialWave, string>> = {
  survival: 'Survival',
  team: 'Team',
  gladiator: 'Gladiator',
  egg: 'Eggs',
  pterodactyl: 'Pterodactyl',
};

/** What to do in a special wave, and what it pays. */
export function goalOf(special: SpecialWave, { specialWaves, pterodactyl }: ExtraRules): string {
  const bonus = formatNumber(specialWaves.bonus);
  return {
    survival: `Lose no life for ${bonus} points`,
    team: `Spare each other for ${bonus} points each`,
    gladiator: `${bonus} points for the first to unhorse the other`,
    egg: 'Gather the eggs before they hatch',
    pterodactyl: `A lance in its open beak pays ${formatNumber(pterodactyl.points)}`,
  }[special];
}
