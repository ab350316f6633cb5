import { at } from '../../../engine/lists.ts';
import { bossOf } from '../rules/bosses.ts';
import type { BaseRules } from '../rules/index.ts';
import type { Shape } from './layout.ts';
import type { Level } from './level.ts';

/** All that the level's boss ever covers, if it has one. */
export function bossRoomOf(rules: BaseRules, level: Level): Shape | undefined {
  if (level.goal !== 'boss') return undefined;
  const { x, y, width, height } = bossOf(rules.bosses, at(rules.worlds, level.world - 1).id).room;
  const { radius } = rules.bossFight;
  return { x, y, halfWidth: width / 2 - radius, halfHeight: height / 2 - radius, radius };
}
