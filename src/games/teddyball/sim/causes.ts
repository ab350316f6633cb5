import { lookUp } from '../../../engine/lists.ts';
import type { Rules } from '../rules/index.ts';

const OTHER_CAUSES: Readonly<Record<string, string>> = {
  ball: 'Lost ball',
  'one-ball': 'Lost ball',
  overtime: 'Overtime',
  boss: "Boss's attack",
  shrink: 'Shrink',
};

/** Of whatever took some of the paddle. */
export function causeName({ enemies }: Rules, cause: string): string {
  return lookUp(OTHER_CAUSES, cause) ?? lookUp(enemies, cause)?.name ?? cause;
}
