/** Which sound goes with which moment. */
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../engine/maths.ts';
import type { Tune } from '../../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../../kit/game-view.ts';
import type { PowerUp, TwistKind } from '../../level/level.ts';
import type { Attack, BeamLook, ShotLook } from '../../rules/attacks.ts';
import type { EnemyKind } from '../../rules/enemies.ts';
import type { CommonEventType, EventOf, EventType, GameEvent } from '../../sim/events.ts';
import type { State } from '../../sim/state.ts';
import { EFFECTS, type EffectId } from './effects.ts';
import { TUNES } from './tunes.ts';

type Cue<Type extends EventType> = EffectId | ((event: EventOf<Type>, state: State) => EffectId);

const PICKUPS: Record<PowerUp, EffectId> = {
  heal: 'gotHeal',
  multiball: 'gotMultiball',
  slow: 'gotSlow',
  laser: 'gotLaser',
  catch: 'gotCatch',
  pierce: 'gotPierce',
  shield: 'gotShield',
  shrink: 'gotShrink',
  fast: 'gotFast',
};

const SPELLS: Record<TwistKind, { warning: EffectId; onset: EffectId }> = {
  freeze: { warning: 'freezeWarning', onset: 'freeze' },
  'slow-time': { warning: 'slowWarning', onset: 'slowTime' },
  darkness: { warning: 'darkWarning', onset: 'blackout' },
  storm: { warning: 'stormWarning', onset: 'thunder' },
};

const CUES: { [Type in CommonEventType]: Cue<Type> } = {
  served: 'serve',
  paddleBounced: 'paddle',
  wallBounced: 'wall',
  caught: 'stick',
  ballLost: ({ wasLast }) => (wasLast ? 'lastBallLost' : 'spareBallLost'),
  heated: 'heat',
  nudged: 'nudge',
  recalled: 'recall',
  saved: 'trampoline',

  partHit: ({ part, broke }) => {
    if (!broke) return 'dent';
    return part.kind === 'spawner' ? 'spawnerBreak' : 'break';
  },
  steelHit: 'steel',
  blocked: 'blocked',
  exploded: 'explosion',
  revealed: 'reveal',
  built: 'stack',
  bumped: 'bumper',
  teleported: 'portal',
  rampEntered: 'ramp',
  scooped: 'scoop',
  scoopFired: 'eject',
  kickedBack: 'kickback',
  kickbackCharged: 'charged',
  ballLocked: 'lock',
  locksFreed: 'jackpot',

  enemyArrived: 'enemyArrive',
  enemyHit: 'enemyHit',
  enemyKilled: 'enemyPop',
  enemyEscaped: 'enemyEscape',

  hurt: 'hurt',
  healed: 'heal',
  laserFired: 'popgun',
  boltSpent: 'fizzle',
  dropReleased: ({ kind }, { rules }) =>
    rules.powerUps.bad.includes(kind) ? 'badDrop' : 'goodDrop',
  collected: ({ kind }) => PICKUPS[kind],
  powerEnded: 'powerEnd',

  spellWarned: ({ kind }) => SPELLS[kind].warning,
  spellBegan: ({ kind }) => SPELLS[kind].onset,
  spellEnded: 'spellEnd',
  frostMissed: 'frostMiss',
  twistAnnounced: 'twistComing',
  twistChanged: 'twistChange',

  bossWoundUp: ({ attack }) => `${attack.type === 'force' ? attack.kind : attack.type}Windup`,
  bossStruck: ({ attack }) => `${attack.type === 'force' ? attack.kind : attack.type}Strike`,
  bossHit: ({ isWeakness }) => (isWeakness ? 'bossWeakHit' : 'bossHit'),
  bossPhased: 'bossPhase',
  bossDefeated: 'bossDefeat',
  shotSpent: 'fizzle',
  eggSmashed: 'eggSmash',
  eggHatched: 'eggHatch',

  tableSet: ({ isRestart }) => (isRestart ? 'restart' : 'tableSet'),
  zoneTaken: 'zoneTaken',
  cleared: 'cleared',
  countedDown: 'countdown',
  bonusEnded: 'timeUp',
  lost: 'gameOver',
};

/** Semitones above C. Every tune is in C major or A minor, which share these five notes. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];
/** A cabinet has three chimes. Which one a bumper rings depends on where it stands. */
const CHIMES = [0, 4, 7];

/** In semitones: the heavier a thing, the lower its voice. */
const VOICES: Record<EnemyKind | ShotLook | BeamLook, number> = {
  slime: -3,
  bat: 7,
  ghost: 2,
  miniBoss: -10,
  rubble: -5,
  cog: -3,
  ember: -1,
  hex: 1,
  fang: 3,
  spark: 5,
  icicle: 7,
  firebird: 9,
  hammer: -6,
  drain: -3,
  magnet: 0,
  lightning: 3,
  prism: 6,
};

const FIRST_TWILIGHT_WORLD = 6;

function stepOf(scale: readonly number[], step: number): number {
  return at(scale, clamp(Math.floor(step), 0, scale.length - 1));
}

function voiceOf(attack: Attack): number {
  return 'look' in attack ? VOICES[attack.look] : 0;
}

function semitonesFor({ rules }: State, event: GameEvent): number {
  switch (event.type) {
    case 'partHit':
      return event.broke && event.part.kind === 'spawner' ? 0 : stepOf(PENTATONIC, event.combo - 1);
    case 'bumped':
      return stepOf(CHIMES, (event.x / rules.table.width) * CHIMES.length);
    case 'ballLocked':
      return stepOf(PENTATONIC, event.count - 1);
    case 'heated':
      return stepOf(PENTATONIC, event.heat - 1);
    case 'teleported':
      return stepOf(PENTATONIC, event.pair - 1);
    case 'countedDown':
      return -event.secondsLeft;
    case 'enemyArrived':
    case 'enemyHit':
    case 'enemyKilled':
    case 'enemyEscaped':
      return VOICES[event.kind];
    case 'bossWoundUp':
    case 'bossStruck':
      return voiceOf(event.attack);
    default:
      return 0;
  }
}

export function soundEvent(state: State, event: GameEvent, playSound: PlaySound): void {
  // The compiler cannot see that a cue looked up by an event's type takes that event.
  const cue = CUES[event.type as CommonEventType] as
    | EffectId
    | ((event: GameEvent, state: State) => EffectId);
  playSound(EFFECTS[typeof cue === 'string' ? cue : cue(event, state)], {
    pan: event.x / state.rules.table.width - 0.5,
    pitch: 2 ** (semitonesFor(state, event) / 12),
  });
}

export function tuneFor({ table: { level } }: State): Tune {
  if (level.goal === 'boss' || level.goal === 'bonus') return TUNES[level.goal];
  return level.world < FIRST_TWILIGHT_WORLD ? TUNES.toybox : TUNES.twilight;
}
