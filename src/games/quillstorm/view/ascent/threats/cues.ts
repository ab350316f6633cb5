/** Which sound goes with which of the threats' moments. */
import type { Sound } from '../../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../../kit/audio/tune.ts';
import type { EnemyKind } from '../../../rules/enemies.ts';
import type { MenaceId } from '../../../rules/menaces.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { EventType, GameEvent } from '../../../sim/events.ts';
import type { EnemyAction } from '../../../sim/state.ts';
import { EFFECTS } from '../../sound/effects.ts';
import { THREAT_EFFECTS as OWN } from './effects.ts';
import { STORM_TUNE } from './storm-tune.ts';

type Moment = 'menaceMarked' | 'menaceBegan' | 'menaceEnded';

/** One that has no sound for its marking is announced by its maker's. */
const MENACE_CUES: Readonly<Record<MenaceId, Partial<Record<Moment, Sound>>>> = {
  thorns: { menaceMarked: OWN.stir, menaceBegan: OWN.sprout },
  icicle: { menaceMarked: OWN.tinkle, menaceEnded: OWN.shatter },
  tumbleweed: { menaceBegan: OWN.stir },
  branch: { menaceMarked: OWN.creak, menaceBegan: OWN.knock, menaceEnded: OWN.thump },
  tremor: { menaceBegan: OWN.thump },
  thread: { menaceMarked: OWN.thread, menaceBegan: OWN.bite },
  burst: { menaceMarked: OWN.fuse, menaceBegan: OWN.boom },
  spite: { menaceBegan: EFFECTS.spit },
  conker: { menaceMarked: OWN.stir, menaceEnded: OWN.knock },
  flock: { menaceMarked: OWN.flutter },
  slam: { menaceBegan: OWN.boom },
  toadstool: { menaceMarked: OWN.stir, menaceBegan: OWN.sprout },
  spores: { menaceMarked: OWN.flutter },
  bolt: { menaceMarked: OWN.crackle, menaceBegan: OWN.thunder },
  whirlwind: { menaceMarked: OWN.gust },
};

const ACTION_CUES: Partial<Record<EnemyKind, Partial<Record<EnemyAction, Sound>>>> = {
  glinter: { windUp: OWN.mirrorRises },
  groundBoss: { cast: EFFECTS.bossRoar },
  flyingBoss: { cast: OWN.screech },
  leapingBoss: { cast: EFFECTS.bossRoar, leap: OWN.spring },
  stormBoss: { enter: OWN.screech, cast: OWN.screech, flank: OWN.flutter },
};

const PLAIN_CUES: Partial<Record<EventType, Sound>> = {
  gustMarked: OWN.gust,
  branchRegrew: OWN.sprout,
  eliteArrived: OWN.elite,
  reflected: OWN.reflect,
  swallowed: OWN.gulp,
  dismissed: EFFECTS.kill,
};

export function cueFor(_state: AscentState, event: GameEvent): Sound | undefined {
  if ('menace' in event) return MENACE_CUES[event.menace][event.type];
  if (event.type === 'enemyActed') return ACTION_CUES[event.kind]?.[event.action];
  return PLAIN_CUES[event.type];
}

export function tuneFor({ wave, rules }: AscentState): Tune | undefined {
  return wave.number === rules.waves.lastWave && wave.stage === 'fighting' ? STORM_TUNE : undefined;
}
