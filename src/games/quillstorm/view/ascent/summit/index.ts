import type { Sound } from '../../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../../kit/audio/tune.ts';
import type { Burst } from '../../../../../kit/effects/particles.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { EventType, GameEvent, ScoreBonus } from '../../../sim/events.ts';
import type { Part } from '../../pack.ts';
import { LEAVES, ring, starBurst } from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { COLOURS } from '../../scene/palette.ts';
import { brief, PRIZE } from '../../scene/totals.ts';
import { DAWN_TUNE } from './dawn-tune.ts';
import { CLIMB_SOUNDS } from './sounds.ts';

/** Several are paid in one tick, so each has its own height. */
const BONUS_HEIGHTS: Readonly<Record<ScoreBonus, number>> = {
  speed: 100,
  flawless: 136,
  summit: 172,
};

const PETALS: Burst = {
  ...LEAVES,
  count: 40,
  colours: [COLOURS.gold, COLOURS.cream, COLOURS.cyan],
  speed: 900,
  seconds: 2.2,
  startScale: 1.6,
};

function showEvent(
  { sparks, debris, numbers, shake }: Effects,
  _state: AscentState,
  event: GameEvent,
): void {
  if (event.type === 'bonusPaid') {
    numbers.show(
      `+${brief(event.points)}`,
      { x: event.x, y: event.y - BONUS_HEIGHTS[event.bonus] },
      PRIZE,
    );
  }
  if (event.type === 'evolved' || event.type === 'won') {
    for (const radius of [160, 260]) sparks.emit(ring(radius, COLOURS.gold), event);
    sparks.emit(starBurst(COLOURS.gold, 24, 800), event);
  }
  if (event.type === 'won') {
    debris.emit(PETALS, event);
    shake.jolt(8);
  }
}

const CUES: Partial<Record<EventType, Sound>> = CLIMB_SOUNDS;

function cueFor({ ascent }: AscentState, { type }: GameEvent): Sound | null | undefined {
  // The fanfare stands alone.
  const isUnderFanfare =
    ascent.isWon && (type === 'waveCleared' || type === 'bonusPaid' || type === 'forked');
  return isUnderFanfare ? null : CUES[type];
}

function tuneFor({ ascent, wave, rules }: AscentState): Tune | undefined {
  return ascent.isWon && wave.number === rules.waves.lastWave ? DAWN_TUNE : undefined;
}

/** The choices and prizes on the way up, and the win. */
export const CLIMB: Part = {
  sprites: [],
  showEvent,
  sounds: Object.values(CLIMB_SOUNDS),
  cueFor,
  tuneFor,
};
