/** The attacks that a boss's row lists. It stops for each, in the action `cast`. */
import { at } from '../../../../engine/lists.ts';
import { signOf } from '../../../../engine/maths.ts';
import type { BossRow } from '../../rules/enemies.ts';
import type { Pattern } from '../../rules/menaces.ts';
import { fireRing } from '../enemy-shots.ts';
import { AIRBORNE } from '../physics.ts';
import type { Enemy, State } from '../state.ts';
import {
  dropFromCanopy,
  raiseColumn,
  sendAcross,
  sendTremors,
  spreadAbout,
  sprout,
} from '../threats/patterns.ts';
import { summon } from '../threats/summons.ts';
import { begin, facePlayer } from './enemy.ts';
import { standStill } from './walking.ts';

type Boss = Enemy<BossRow>;

/** Call before its own step, which it skips when this returns true. */
export function playTricks(state: State, boss: Boss): boolean {
  if (!boss.row.tricks) return false;
  if (boss.action !== 'cast') {
    considerTrick(state, boss);
    return boss.actionTicks === 0;
  }

  const { windUpTicks, beats, beatTicks, pattern } = at(boss.row.tricks, boss.trick);
  if (!boss.row.flies) standStill(state, boss);
  const played = boss.actionTicks - windUpTicks;
  if (played >= beats * beatTicks) {
    boss.restedTicks = 0;
    begin(state, boss, 'move');
  } else if (played >= 0 && played % beatTicks === 0) {
    play(state, boss, pattern);
  }
  return true;
}

/** The index of the next that it knows, or -1. */
function nextTrick({ ascent }: State, { row, trick, phase }: Boss): number {
  const tricks = row.tricks ?? [];
  for (let ahead = 1; ahead <= tricks.length; ahead++) {
    const index = (trick + ahead) % tricks.length;
    const { fromPhase, isTaught } = at(tricks, index);
    if (phase >= fromPhase && (!isTaught || ascent?.perils.teachesBosses)) return index;
  }
  return -1;
}

function considerTrick(state: State, boss: Boss): void {
  const { row } = boss;
  boss.restedTicks += at(row.phases, boss.phase).pace ?? 1;
  const isSettled = row.flies
    ? boss.actionTicks >= (row.settleTicks ?? 0)
    : boss.surface !== AIRBORNE;
  if (boss.action !== 'move' || !isSettled) return;
  const index = nextTrick(state, boss);
  const next = row.tricks?.[index];
  if (!next || boss.restedTicks < next.restTicks) return;

  boss.trick = index;
  boss.vx = 0;
  boss.vy = 0;
  facePlayer(state, boss);
  begin(state, boss, 'cast');
}

function play(state: State, boss: Boss, pattern: Pattern): void {
  const { x } = state.player;
  switch (pattern.type) {
    case 'tremors':
      sendTremors(state, boss, pattern.menace);
      break;
    case 'rain':
      for (const place of spreadAbout(state, x, pattern)) {
        dropFromCanopy(state, boss, pattern.menace, place);
      }
      break;
    case 'columns':
    case 'sprouts': {
      const lay = pattern.type === 'columns' ? raiseColumn : sprout;
      for (const place of spreadAbout(state, x, pattern)) lay(state, boss, pattern.menace, place);
      break;
    }
    case 'crossing':
      sendAcross(state, boss, pattern.menace, signOf(x - boss.x));
      break;
    case 'ring':
      fireRing(state, boss, pattern.speed, pattern.shots);
      break;
    case 'summons':
      summon(state, boss, pattern.kind, pattern.count);
  }
}
