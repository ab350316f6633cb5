import type { EnemyKind, EnemyRows } from '../../rules/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { angler } from './angler.ts';
import { burrower } from './burrower.ts';
import { chaser } from './chaser.ts';
import type { Behaviour } from './enemy.ts';
import { flyingBoss } from './flying-boss.ts';
import { glinter } from './glinter.ts';
import { groundBoss } from './ground-boss.ts';
import { healer } from './healer.ts';
import { leapingBoss } from './leaping-boss.ts';
import { shellback } from './shellback.ts';
import { spitter } from './spitter.ts';
import { splitter } from './splitter.ts';
import { stormBoss } from './storm-boss.ts';
import { swooper } from './swooper.ts';
import { thumper } from './thumper.ts';
import { weaver } from './weaver.ts';

/** Each behaviour must be content with the row of its kind. */
type BehaviourTable = {
  readonly [Kind in EnemyKind]: Behaviour & {
    readonly step: (state: State, enemy: Enemy<EnemyRows[Kind]>) => void;
  };
};

export const BEHAVIOURS: Readonly<Record<EnemyKind, Behaviour>> = {
  scurrier: chaser,
  spitter,
  swooper,
  shellback,
  burrower,
  splitter,
  splitling: chaser,
  healer,
  groundBoss,
  flyingBoss,
  thumper,
  glinter,
  weaver,
  angler,
  leapingBoss,
  stormBoss,
} satisfies BehaviourTable;
