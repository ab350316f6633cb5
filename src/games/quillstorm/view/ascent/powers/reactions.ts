import { at } from '../../../../../engine/lists.ts';
import { lerp } from '../../../../../engine/maths.ts';
import type { Burst } from '../../../../../kit/effects/particles.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import type { PowerId } from '../../../rules/powers.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import {
  DIRT,
  flare,
  LEAVES,
  LOST_QUILLS,
  ring,
  STOMP,
  smoke,
  starBurst,
} from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { ringAlpha, showFlare } from '../../scene/flares.ts';
import { COLOURS } from '../../scene/palette.ts';
import { memoryOf } from '../memory.ts';
import type { Act } from './acts.ts';
import { MISSILE_ART } from './missile-art.ts';
import { NOVA_RADIUS, POWER_ART } from './power-art.ts';

type Reaction = (effects: Effects, act: Act, state: AscentState) => void;

const UP = -Math.PI / 2;
const MOST_BOLTS = 12;
/** A bolt turns a corner about this often, in px, and strays this far. */
const BOLT_STEP = 45;
const BOLT_STRAY = 20;
const LEAP_MARKS = 7;

const BUBBLES: Burst = {
  ...smoke(COLOURS.white, 1),
  art: POWER_ART.bubble,
  count: 3,
  colours: [COLOURS.white],
  startScale: 0.9,
  gravity: -200,
  spin: 0,
};
const SNOW: Burst = {
  ...starBurst(COLOURS.frost, 2, 170),
  art: POWER_ART.snowflake,
  startScale: 0.9,
};
const SPLINTERS: Burst = {
  ...LOST_QUILLS,
  art: at(MISSILE_ART.shard, 0),
  count: 3,
  startScale: 0.55,
  endScale: 0.4,
  seconds: 0.45,
};
const BRIARS: Burst = {
  ...LEAVES,
  count: 4,
  colours: [COLOURS.moss, COLOURS.health],
  seconds: 0.5,
};
const SPROUTS: Burst = {
  ...LOST_QUILLS,
  art: POWER_ART.venomQuill,
  count: 3,
  speed: 220,
  spread: 1.4,
  gravity: 0,
  drag: 3,
  spin: 0.1,
};
const SHOCK: Burst = { ...STOMP, count: 6, speed: 620, spread: 0.3, drag: 5 };

/** One drawing that rises from a place and fades. */
function token(art: Drawing, startScale: number, endScale: number): Burst {
  return {
    art,
    count: 1,
    colours: [COLOURS.white],
    seconds: 0.55,
    speed: 70,
    direction: UP,
    spread: 0,
    spin: 0,
    startScale,
    endScale,
  };
}

function sparkle(colour: number, count: number, speed = 240): Reaction {
  const stars = starBurst(colour, count, speed);
  return ({ ownSparks }, act) => ownSparks.emit(stars, act);
}

function scatter(burst: Burst): Reaction {
  return ({ ownDebris }, act) => ownDebris.emit(burst, act);
}

function ripple(radius: number, colour: number): Reaction {
  const wave = ring(radius, colour, 0.8);
  return ({ ownSparks }, act) => ownSparks.emit(wave, act);
}

/** A ring out to the edge of what the power reached. */
function reach(colour: number): Reaction {
  return ({ blasts }, act) => blasts.emit(ring(act.radius, colour, ringAlpha(act.radius / 2)), act);
}

/** The same with no edge, for a power that acts so often that rings would tangle. */
function haze(colour: number): Reaction {
  return ({ blasts }, act) => blasts.emit(flare(act.radius, colour, ringAlpha(act.radius)), act);
}

function jolt(pixels: number): Reaction {
  return ({ shake }) => shake.jolt(pixels);
}

function all(...reactions: Reaction[]): Reaction {
  return (effects, act, state) => {
    for (const reaction of reactions) reaction(effects, act, state);
  };
}

/** Marks along the arc from where it leapt to where it came down. */
function arc(colour: number, height: number): Reaction {
  const mark: Burst = { ...starBurst(colour, 1, 0), seconds: 0.4, startScale: 0.9 };
  return ({ ownSparks }, { x, y, to = { x, y } }) => {
    for (let index = 0; index <= LEAP_MARKS; index++) {
      const share = index / LEAP_MARKS;
      const lift = 4 * height * share * (1 - share);
      ownSparks.emit(mark, { x: lerp(x, to.x, share), y: lerp(y, to.y, share) - lift });
    }
  };
}

function strike(effects: Effects, { x, y, to }: Act): void {
  const { bolts } = memoryOf(effects);
  if (!to || bolts.length >= MOST_BOLTS) return;
  const steps = Math.max(2, Math.round(Math.hypot(to.x - x, to.y - y) / BOLT_STEP));
  const corners = Array.from({ length: steps + 1 }, (_, step) => {
    const stray = (): number =>
      step % steps === 0 ? 0 : lerp(-BOLT_STRAY, BOLT_STRAY, Math.random());
    return { x: lerp(x, to.x, step / steps) + stray(), y: lerp(y, to.y, step / steps) + stray() };
  });
  bolts.push({ corners, age: 0 });
  effects.ownSparks.emit(starBurst(COLOURS.frost, 4, 300), to);
}

function goNova(effects: Effects, act: Act): void {
  const size = act.radius / NOVA_RADIUS;
  // With no flashes there is still a faint star, which shows the reach.
  const alpha = 0.15 + 0.6 * effects.flashes.admit();
  effects.blasts.emit({ ...token(POWER_ART.nova, size / 4, size), speed: 0, alpha }, act);
  effects.sparks.emit(starBurst(COLOURS.gold, 22, act.radius * 3.5), act);
}

function pound({ ownDebris }: Effects, act: Act): void {
  for (const direction of [-0.1, Math.PI + 0.1]) ownDebris.emit({ ...SHOCK, direction }, act);
}

/** The guardian's blow makes the hero blink, as any other does. */
function takeBlow({ moments, debris }: Effects, act: Act, { clock }: AscentState): void {
  moments.struckAt = clock;
  debris.emit(token(POWER_ART.buckler, 1.5, 3.5), { x: act.x, y: act.y - 60 });
}

export const REACTIONS: Readonly<Record<PowerId, Reaction>> = {
  lastStand: all(ripple(130, COLOURS.fire), sparkle(COLOURS.fire, 10, 420), jolt(5)),
  lastQuills: sparkle(COLOURS.fire, 2),
  secondGrowth: scatter(SPROUTS),
  shedSkin: all(reach(COLOURS.cream), scatter(token(POWER_ART.husk, 1, 2.4))),
  wildShots: sparkle(COLOURS.gold, 2),

  brambles: scatter(BRIARS),
  stomp: all(ripple(70, COLOURS.gold), sparkle(COLOURS.gold, 8, 380), jolt(4)),
  quillMail: all(scatter({ ...LOST_QUILLS, count: 10 }), scatter(token(POWER_ART.buckler, 2, 5))),
  riposte: all(ripple(110, COLOURS.gold), sparkle(COLOURS.gold, 8, 420)),
  hackles: ripple(46, COLOURS.gold),
  groundPound: all(reach(COLOURS.dust), pound, jolt(5)),

  recall: ({ ownSparks }, act) =>
    ownSparks.emit({ ...ring(30, COLOURS.recall), startScale: 2.4 }, act),
  barbs: sparkle(COLOURS.recall, 2),
  caltrops: all(sparkle(COLOURS.recall, 4), scatter({ ...SPLINTERS, art: POWER_ART.stuckQuill })),
  pincushion: all(ripple(70, COLOURS.recall), sparkle(COLOURS.recall, 6, 340)),
  cleanCatch: sparkle(COLOURS.cyan, 2),

  poison: scatter({ ...BUBBLES, count: 1 }),
  contagion: all(haze(COLOURS.venom), scatter({ ...BUBBLES, count: 8, speed: 700 })),
  puffball: scatter(smoke(COLOURS.moss, 1.2)),
  fester: scatter(BUBBLES),

  chill: scatter({ ...SNOW, count: 1 }),
  brittle: scatter({ ...SPLINTERS, count: 2 }),
  freeze: all(ripple(50, COLOURS.frost), scatter({ ...SNOW, count: 5 })),
  shatter: all(ripple(64, COLOURS.frost), scatter({ ...SPLINTERS, count: 6 })),

  mimic: sparkle(COLOURS.gold, 1),
  fetch: arc(COLOURS.cyan, 20),
  guard: all(takeBlow, ripple(100, COLOURS.white), jolt(5)),
  pounce: arc(COLOURS.gold, 60),
  rally: ({ ownDebris }, { x, y }) =>
    ownDebris.emit(token(POWER_ART.pennant, 1, 1), { x, y: y - 30 }),

  supernova: all(goNova, reach(COLOURS.gold), jolt(10)),
  partingShot: all(
    (effects, act) => showFlare(effects, act, 70, COLOURS.fire, 0.8),
    ripple(60, COLOURS.gold),
    jolt(3),
  ),
  briarCrown: scatter({ ...BRIARS, count: 2 }),
  earthshaker: all(scatter({ ...DIRT, count: 14, speed: 620 }), jolt(9)),
  boomerang: ripple(56, COLOURS.recall),
  thunderRod: all(strike, jolt(3)),
  hornetNest: sparkle(COLOURS.gold, 2, 140),
  deathCap: all(scatter(smoke(COLOURS.venom, 1.8)), jolt(3)),
  blizzard: scatter({ ...SNOW, count: 6, speed: 800 }),
  frostRay: scatter(SNOW),
  stampede: all(ripple(120, COLOURS.dust), jolt(5)),
};
