import { BURROWER } from './burrower.ts';
import { FLYING_BOSS } from './flying-boss.ts';
import { GROUND_BOSS } from './ground-boss.ts';
import { HEALER } from './healer.ts';
import { SCURRIER } from './scurrier.ts';
import { SHELLBACK } from './shellback.ts';
import { SPITTER } from './spitter.ts';
import { SPLITLING, SPLITTER } from './splitter.ts';
import { SWOOPER } from './swooper.ts';

/** Every foe's poses. All face right, with the origin at the centre of the hit box. */
export const CREATURE_ART = {
  scurrier: SCURRIER,
  spitter: SPITTER,
  swooper: SWOOPER,
  shellback: SHELLBACK,
  burrower: BURROWER,
  splitter: SPLITTER,
  splitling: SPLITLING,
  healer: HEALER,
  groundBoss: GROUND_BOSS,
  flyingBoss: FLYING_BOSS,
};

/** The kinds that every mode has. */
export type CommonKind = keyof typeof CREATURE_ART;
