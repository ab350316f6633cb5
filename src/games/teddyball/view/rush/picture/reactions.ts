/** The picture of each of Rush's events, and of the common ones that it has far more of. */

import type { Point } from '../../../../../engine/collision.ts';
import { clamp } from '../../../../../engine/maths.ts';
import type { PlaySound } from '../../../../../kit/game-view.ts';
import { WHITE } from '../../../../../kit/picture/brush.ts';
import { rgbOf } from '../../../../../kit/picture/colour.ts';
import type { EventOf, EventType, GameEvent } from '../../../sim/events.ts';
import type { RushDetails } from '../../../sim/rush/events.ts';
import type { RushState } from '../../../sim/rush/state.ts';
import { colourOfPart, DANGER, FIRE, GOLD } from '../../art/colours.ts';
import { LIGHTS } from '../../art/lights.ts';
import { PALETTES } from '../../art/palettes.ts';
import { floating, SPRAYS, type Spray } from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { showEvent as showCommonEvent } from '../../scene/reactions.ts';
import { isOwnDeed } from '../moments.ts';
import { ACT_SOUNDS } from '../sound/act-sounds.ts';
import { showAct } from './acts.ts';
import { MARKS } from './art/marks.ts';
import { BITS } from './art/missiles.ts';
import { SPARK } from './art/toys.ts';
import { isFeathered } from './draw-charms.ts';
import { pulledDropsOf } from './draw-helpers.ts';
import { rememberStrike } from './draw-strikes.ts';
import { glare } from './looks.ts';
import { memoryOf, note, recency } from './memory.ts';

type Reactions = {
  readonly [Type in EventType]?: (effects: Effects, event: EventOf<Type>, state: RushState) => void;
};

/** A number rises, and must stay clear of the HUD. */
const HIGHEST_NUMBER = 100;
const DAMAGE = '#ffb8a8';
/** A smaller blow shows only in the brick's count. */
const LEAST_SHOWN_DAMAGE = 5;
/** With more hits than this in one tick, each gets a small picture. */
const FEW_HITS = 2;
/** A boss that flinched at every dart would never be seen to wind up. */
const FLINCH_SECONDS = 0.9;
/** A chain of explosives at full brightness would white out the table. */
const FIREBALL_SECONDS = 0.4;
/** Blows that come closer together than this count up in one number. */
const FLURRY_SECONDS = 0.6;

const COINS: Spray = {
  ...SPRAYS.confetti,
  art: BITS.coin,
  count: 12,
  speed: 1100,
  seconds: 2,
  gravity: 700,
  startScale: 1.1,
};
const FALLING_STARS: Spray = { ...SPRAYS.stars, speed: 200, gravity: 900 };

function shortened(points: number): string {
  return points < 100_000 ? String(points) : `${Math.round(points / 1000)}k`;
}

function showPartHit(effects: Effects, event: EventOf<'partHit'>, state: RushState): void {
  const { part, broke } = event;
  const left = memoryOf(effects).hits;
  const damage = (left.get(part.id) ?? part.hits) - part.hits;
  left.set(part.id, part.hits);

  const isFew = state.events.filter(({ type }) => type === 'partHit').length <= FEW_HITS;
  if (isFew) showCommonEvent(effects, state, { ...event, points: 0 });
  else if (broke)
    effects.spray(
      SPRAYS.shards,
      event,
      colourOfPart(PALETTES[state.table.world.id], part, part.baseHits),
    );
  else effects.spray({ ...SPRAYS.sparks, count: 2 }, event, WHITE);

  if (broke || !isFew) {
    showPoints(effects, event, state);
  } else if (damage >= LEAST_SHOWN_DAMAGE) {
    const corner = { x: part.x + part.halfWidth * 0.7, y: part.y - 8 };
    effects.write(`-${damage}`, corner, DAMAGE, Math.min(0.95, 0.5 + damage / 80));
  }
}

/** One number follows a flurry from brick to brick, and grows with it. */
function showPoints(effects: Effects, event: EventOf<'partHit'>, { rules }: RushState): void {
  const memory = memoryOf(effects);
  if (recency(effects, 'paid', FLURRY_SECONDS) === 0) memory.points = 0;
  memory.points += event.points;
  note(effects, 'paid');
  if (!event.broke || memory.points === 0) return;
  const { left, right } = rules.table;
  const place = { x: clamp(event.x, left + 50, right - 50), y: Math.max(event.y, HIGHEST_NUMBER) };
  const scale = clamp(0.22 * Math.log10(memory.points), 0.55, 1.15);
  effects.numbers.show(shortened(memory.points), place, { colour: rgbOf(GOLD), scale }, memory);
}

function showExplosion(effects: Effects, event: Point): void {
  effects.spray({ ...SPRAYS.shockwave, alpha: 0.4 }, event, FIRE);
  effects.spray({ ...SPRAYS.smoke, count: 5 }, event, FIRE, GOLD, DANGER);
  effects.shake.jolt(6);
  if (recency(effects, 'exploded', FIREBALL_SECONDS) > 0) return;
  note(effects, 'exploded');
  effects.spray({ ...SPRAYS.fireball, alpha: glare() }, event, FIRE);
  effects.spray(SPRAYS.rays, event, FIRE, WHITE);
  effects.flash.fire(FIRE, 0.07);
}

function showFraying(effects: Effects, { amount }: EventOf<'hurt'>, { paddle }: RushState): void {
  for (const side of [-1, 1]) {
    const tip = { x: paddle.x + (side * paddle.width) / 2, y: paddle.y };
    effects.spray({ ...SPRAYS.fluff, count: 4, speed: 170 }, tip, WHITE, '#ffe9c4');
  }
  effects.write(`-${amount}`, { x: paddle.x, y: paddle.y - 90 }, DANGER, 0.75);
}

const OWN: Required<Pick<Reactions, keyof RushDetails>> = {
  wayTaken(effects): void {
    const memory = memoryOf(effects);
    memory.strikes.length = 0;
    memory.hits.clear();
  },
  // Time stands still for a choice, so a new piece of gear glows until play goes on.
  perkTaken: (effects, { perk }) => note(effects, perk.id),
  pairFormed(effects, { pair }): void {
    for (const source of [pair.id, ...pair.of]) note(effects, source);
  },
  rerolled: (effects) => effects.mark('pain'),
  offerSkipped: (effects) => effects.mark('joy'),
  overtimeBegan(effects, event): void {
    const alarm = { ...floating(BITS.alarmClock), seconds: 1.4, startScale: 1.8, endScale: 1.2 };
    effects.spray(alarm, { x: event.x, y: event.y - 100 }, WHITE);
    effects.spray(SPRAYS.greatWave, event, DANGER);
    effects.flash.fire(DANGER, 0.15);
  },
  popped(effects, event): void {
    effects.mark('joy');
    effects.spray(SPRAYS.stars, event, GOLD, WHITE);
    effects.spray(SPRAYS.ring, event, GOLD);
  },
  cashedIn(effects, { x, y, points }, { paddle }): void {
    for (const share of [-0.5, 0, 0.5])
      effects.spray(COINS, { x: x + share * paddle.width, y }, WHITE);
    effects.write(`+${points}`, { x, y: y - 120 }, GOLD, 1.6);
  },

  perkFired(effects, event, state): void {
    if (isOwnDeed(state, event)) showAct(effects, state, event.source, event);
  },
  blasted(effects, event): void {
    rememberStrike(effects, event);
    effects.spray(SPRAYS.sparks, event, SPARK, FIRE);
    effects.shake.jolt(4);
  },
  zapped(effects, event): void {
    rememberStrike(effects, event);
    effects.shake.jolt(2);
  },
  lineStruck(effects, event): void {
    rememberStrike(effects, event);
    effects.shake.jolt(4);
  },
  pelletSpent: (effects, event) => effects.spray({ ...SPRAYS.cinder, startScale: 1 }, event, WHITE),
  streakGrew(effects, event): void {
    note(effects, 'streakGrew');
    effects.spray(
      { ...floating(LIGHTS.star), seconds: 0.45, startScale: 0.7, endScale: 0.3 },
      event,
      GOLD,
    );
  },
  streakEnded(effects, event, state): void {
    const { x, y } = state.paddle;
    const count = Math.min(10, 2 + Math.floor(event.streak / 3));
    const isFull =
      event.streak === state.rush.rules.gear.streak.most && state.rush.power.encore > 0;
    effects.spray({ ...FALLING_STARS, count }, { x, y: y - 40 }, isFull ? GOLD : '#9a94b8');
    if (!isFull)
      effects.spray({ ...floating(MARKS.cross), startScale: 2, endScale: 1.4 }, event, WHITE);
  },
};

const REACTIONS: Reactions = {
  ...OWN,
  partHit: showPartHit,
  exploded: showExplosion,
  bossHit(effects, event, state): void {
    if (recency(effects, 'bossFlinched', FLINCH_SECONDS) > 0) {
      effects.spray({ ...SPRAYS.sparks, count: 3, speed: 520 }, event, GOLD);
      return;
    }
    note(effects, 'bossFlinched');
    showCommonEvent(effects, state, { ...event, points: 0 });
  },
  hurt(effects, event, state): void {
    if (event.cause === 'overtime') showFraying(effects, event, state);
    else showCommonEvent(effects, state, event);
  },
};

export function showEvent(effects: Effects, state: RushState, event: GameEvent): void {
  // The compiler cannot see that an event always finds the reaction to its own type.
  const react = REACTIONS[event.type] as
    | ((effects: Effects, event: GameEvent, state: RushState) => void)
    | undefined;
  if (react) react(effects, event, state);
  else showCommonEvent(effects, state, event);
}

/** One number counts up for as long as blows keep landing on the boss. */
function followBoss(effects: Effects, { table: { boss } }: RushState): void {
  const memory = memoryOf(effects);
  const damage = boss ? memory.bossHits - boss.hits : 0;
  memory.bossHits = boss?.hits ?? 0;
  if (!boss || damage <= 0) return;
  if (recency(effects, 'bossHurt', FLURRY_SECONDS) === 0) memory.bossTotal = 0;
  note(effects, 'bossHurt');
  memory.bossTotal += damage;
  const style = { colour: rgbOf(DAMAGE), scale: Math.min(1.2, 0.7 + memory.bossTotal / 150) };
  const place = { x: boss.x + boss.radius + 16, y: Math.max(boss.y, HIGHEST_NUMBER) };
  effects.numbers.show(`-${memory.bossTotal}`, place, style, boss);
}

/** Once a tick, for what goes on with no event to mark it. */
export function followState(effects: Effects, state: RushState, playSound: PlaySound): void {
  followBoss(effects, state);
  if (state.rush.power.magnet > 0 && pulledDropsOf(state).length > 0) note(effects, 'magnet');

  const memory = memoryOf(effects);
  for (const { id, hits } of state.table.parts) memory.hits.set(id, hits);
  const feathered = state.table.balls.filter((ball) => isFeathered(state, ball));
  for (const ball of feathered) {
    if (memory.feathered.includes(ball)) continue;
    showAct(effects, state, 'feather', ball);
    playSound(ACT_SOUNDS.feather);
  }
  memory.feathered = feathered;
}
