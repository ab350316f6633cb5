import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../engine/input.ts';
import { Stamp } from '../../../../kit/picture/stamp.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { FIRE, JUMP } from '../../sim/buttons.ts';
import { step } from '../../sim/step.ts';
import { addEnemy, scene, times, toughen } from '../../sim/testing/scene.ts';
import { prepare } from '../pack.ts';
import { drawDrops, drawQuills } from '../scene/draw-items.ts';
import { drawCompanions, drawPlayer } from '../scene/draw-player.ts';
import { Effects, isReeling } from '../scene/effects.ts';
import { showEvent } from '../scene/reactions.ts';
import { soundEvent } from '../sound/cues.ts';
import { HERO_ART } from './heroes/hero-art.ts';
import * as pack from './index.ts';
import { actIn } from './powers/acts.ts';
import { POWER_SOUNDS } from './powers/index.ts';

const { upgrades, ascent } = ASCENT_RULES;
const ACTING_CARDS = upgrades.filter(({ powers }) => powers);
const LONGEST_BRAWL = 6000;

await prepare(ASCENT_RULES);

/** Draws a frame on layers that only note what they are given. */
function drawingsIn(state, effects, steps) {
  const drawings = [];
  const add = (drawing, x, y) => {
    if (!Number.isFinite(x + y)) throw new Error('A sprite has no place');
    drawings.push(drawing);
    return new Stamp();
  };
  const layer = { add, addGlow: (art, { x, y }) => add(art, x, y) };
  const layers = { glows: layer, actors: layer, lights: layer, overlay: layer };
  const moment = { blend: 1, seconds: 1 / 60, clock: state.clock, time: state.clock / 60 };
  for (const draw of steps) draw({ ...layers, ...moment, state, ownAlpha: 1, throng: 0 }, effects);
  return drawings;
}

const EFFECT_STEPS = [
  (painting, effects) => effects.drawBehindFoes(painting),
  (painting, effects) => effects.drawOverFoes(painting),
];
const ALL_STEPS = [
  ...['behind', 'among', 'above'].map(
    (depth) => (painting, effects) => pack.draw(depth, painting, effects),
  ),
  ...EFFECT_STEPS,
  drawQuills,
  drawDrops,
  drawCompanions,
  drawPlayer,
];

/** One tick of a fight with a little of everything: bursts of fire, jumps, blows, a full coat and none. */
function brawl(state) {
  const { clock, player, stats } = state;
  if (clock % 40 === 0 && state.enemies.length < 6) {
    const side = clock % 80 === 0 ? 1 : -1;
    toughen(
      addEnemy(state, 'scurrier', player.x + side * 220),
      stats.damage * (clock % 120 ? 3 : 12),
    );
  }
  if (clock % 600 === 0) player.quills = stats.maxQuills;
  if (clock % 600 === 300) player.quills = stats.maxQuills * 0.2;
  player.health = stats.maxHealth;
  state.offer = null;
  const isFiring = clock % 600 > 120 && clock % 150 < 130;
  const isJumping = clock % 170 < 70 && clock % 170 !== 25;
  const buttons = (isFiring ? FIRE : 0) | (isJumping ? JUMP : 0);
  step(state, { ...NO_INPUT, buttons, aim: clock % 400 < 200 ? 0.05 : Math.PI - 0.05 });
}

/** Brawls until `isSeen`, drawing each tick. Fails on a drawing that would not be in the atlas. */
function watch(state, isSeen) {
  const effects = new Effects();
  const baked = new Set(pack.spritesFor(state.ascent.hero.id));
  for (let tick = 0; tick < LONGEST_BRAWL; tick++) {
    brawl(state);
    for (const event of state.events) {
      showEvent(effects, state, event);
      pack.showEvent(effects, state, event);
    }
    pack.followState(effects, state, () => {});
    const drawings = drawingsIn(state, effects, ALL_STEPS);
    if (!drawings.every((drawing) => baked.has(drawing))) throw new Error('A drawing is not baked');
    if (isSeen(drawings, effects)) return true;
  }
  return false;
}

function namesFor({ name, maxStacks, evolvesFrom = [] }) {
  const parents = upgrades.filter(({ id }) => evolvesFrom.includes(id));
  return [...parents.flatMap(namesFor), ...times(maxStacks ?? 1, name)];
}

it.each(ACTING_CARDS)('$name is seen and heard when it acts', (card) => {
  const [power] = Object.keys(card.powers);
  const state = scene({ mode: 'ascent', upgrades: namesFor(card) });
  const isItsAct = (event) => actIn(state, event)?.power === power;
  expect(watch(state, () => state.events.some(isItsAct))).toBe(true);

  const effects = new Effects();
  const sounds = [];
  const before = drawingsIn(state, effects, ALL_STEPS);
  for (const event of state.events.filter(isItsAct)) {
    pack.showEvent(effects, state, event);
    soundEvent(state, event, (sound) => sounds.push(sound));
  }
  expect(drawingsIn(state, effects, ALL_STEPS).length).toBeGreaterThan(before.length);
  expect(sounds).toContain(POWER_SOUNDS[power]);
});

it('no two powers sound alike', () => {
  const sounds = Object.values(POWER_SOUNDS).map((sound) => JSON.stringify(sound));
  expect(new Set(sounds).size).toBe(ACTING_CARDS.length);
});

it('each card that acts has an icon, and no other has', () => {
  expect(Object.keys(pack.CARD_ICONS).sort()).toEqual(ACTING_CARDS.map(({ id }) => id).sort());
});

describe.each(ascent.heroes)('$name', ({ id }) => {
  it('shows each of its own moves in play, in coats that are all baked', () => {
    const coats = Object.values(HERO_ART[id]);
    const unseen = new Set(Object.keys(HERO_ART[id].full.moves));
    expect(unseen.size > 0).toBe(id !== 'plain');
    const isAllSeen = (drawings) => {
      for (const move of unseen) {
        const frames = coats.flatMap(({ moves }) => moves[move]);
        if (frames.some((frame) => drawings.includes(frame))) unseen.delete(move);
      }
      return unseen.size === 0;
    };
    const state = scene({ mode: 'ascent', hero: id });
    expect(watch(state, isAllSeen)).toBe(true);
    const poses = coats.flatMap(({ poses }) => Object.values(poses).flat());
    expect(poses.filter((pose) => !pack.spritesFor(state.ascent.hero.id).includes(pose))).toEqual(
      [],
    );
  });
});

it('Tumble does not blink for the safety of a roll', () => {
  const state = scene({ mode: 'ascent', hero: 'roller' });
  step(state, { ...NO_INPUT, buttons: FIRE });
  expect(state.player.invincibleTicks).toBeGreaterThan(0);
  const effects = new Effects();
  expect(isReeling(state, effects.moments)).toBe(false);
  showEvent(effects, state, { type: 'shieldBroke', x: 0, y: 0 });
  expect(isReeling(state, effects.moments)).toBe(true);
});
