import { seconds, TICK_SECONDS } from '../../../../../engine/time.ts';
import type { Sound } from '../../../../../kit/audio/sound.ts';
import type { Burst } from '../../../../../kit/effects/particles.ts';
import type { PlaySound } from '../../../../../kit/game-view.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { EventType, GameEvent } from '../../../sim/events.ts';
import type { Part } from '../../pack.ts';
import { CHIPS, DUST, flare, ring, starBurst } from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { COLOURS } from '../../scene/palette.ts';
import { memoryOf } from '../memory.ts';
import { drawBroodSigns, drawFallenQuills, drawHeld } from './draw-heroes.ts';
import { PROPS } from './props.ts';
import { HERO_SOUNDS } from './sounds.ts';

const WAKE: Burst = {
  ...flare(40, COLOURS.ray, 0.55),
  seconds: 0.35,
  startScale: 1.4,
  endScale: 0.5,
};
const ROLL_SPARKS: Burst = { ...CHIPS, colours: [COLOURS.white, COLOURS.frost], startScale: 1.2 };
const WING_WAKE: Burst = { ...starBurst(COLOURS.frost, 1, 20), startScale: 0.7, alpha: 0.7 };
const DOWNDRAUGHT: Burst = {
  ...DUST,
  colours: [COLOURS.white],
  direction: Math.PI / 2,
  speed: 260,
  count: 7,
};
const WING_REACH = 48;
const WING_WAKE_TICKS = 3;
const GLIDE_SOUND_TICKS = seconds(0.4);

function showEvent(effects: Effects, { clock }: AscentState, event: GameEvent): void {
  const { debris, sparks } = effects;
  if (event.type === 'curledUp') debris.emit(DUST, event);
  if (event.type === 'fullyDrawn') sparks.emit(ring(60, COLOURS.gold), event);
  if (event.type === 'dazed') sparks.emit(starBurst(COLOURS.gold, 5, 180), event);
  if (event.type === 'collected' && event.kind === 'quills') memoryOf(effects).gleanedAt = clock;
  if (event.type === 'flapped') {
    memoryOf(effects).flappedAt = clock;
    debris.emit(DOWNDRAUGHT, event);
  }
}

function followState({ sparks }: Effects, state: AscentState, playSound: PlaySound): void {
  const { player, clock, stats } = state;
  const { stance, hero } = state.ascent;
  if (stance.rollTicks > 0) {
    sparks.emit(WAKE, player);
    sparks.emit({ ...ROLL_SPARKS, direction: stance.rollAngle + Math.PI, spread: 1 }, player);
  }

  if (hero.charging && stance.draw > 0) {
    const drawEachTick = (stats.fireRate * TICK_SECONDS) / hero.charging.drawVolleys;
    if (stance.draw <= drawEachTick) playSound(HERO_SOUNDS.draw);
  }

  if (!stance.isGliding) return;
  if (clock % GLIDE_SOUND_TICKS === 0) playSound(HERO_SOUNDS.glide);
  if (clock % WING_WAKE_TICKS !== 0) return;
  for (const side of [-1, 1])
    sparks.emit(WING_WAKE, { x: player.x + side * WING_REACH, y: player.y - 14 });
}

const CUES: Partial<Record<EventType, Sound>> = {
  curledUp: HERO_SOUNDS.roll,
  fullyDrawn: HERO_SOUNDS.fullyDrawn,
  flapped: HERO_SOUNDS.flap,
  dazed: HERO_SOUNDS.dazed,
};

function cueFor({ ascent: { hero } }: AscentState, event: GameEvent): Sound | undefined {
  if (event.type === 'fired' && hero.charging) return HERO_SOUNDS.loose;
  if (event.type === 'collected' && event.kind === 'quills' && hero.gleaning)
    return HERO_SOUNDS.glean;
  return CUES[event.type];
}

/** The heroes' own figures are not among its sprites, since a run needs only one's. */
export const HEROES: Part = {
  sprites: Object.values(PROPS).flat(),
  steps: { behind: drawFallenQuills, among: drawBroodSigns, above: drawHeld },
  showEvent,
  followState,
  sounds: Object.values(HERO_SOUNDS),
  cueFor,
};
