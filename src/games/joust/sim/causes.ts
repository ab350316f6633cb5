import { lookUp } from '../../../engine/lists.ts';
import type { EnemyKind } from '../rules/enemies.ts';
import type { Rules } from '../rules/index.ts';
import type { DeathCause } from './state.ts';

const OTHER_CAUSES: Readonly<Record<Exclude<DeathCause, EnemyKind>, string>> = {
  lava: 'Lava',
  troll: 'Lava troll',
  pterodactyl: 'Pterodactyl',
  player: 'The other player',
};

export function causeName({ enemies }: Rules, cause: string): string {
  return lookUp(OTHER_CAUSES, cause) ?? lookUp(enemies, cause)?.name ?? cause;
}
