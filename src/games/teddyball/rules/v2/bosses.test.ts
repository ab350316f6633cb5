import { describe, expect, test } from 'vitest';
import { playBotRun } from '../../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../../engine/bots/limits.ts';
import { playWhole } from '../../../../engine/replay/playback.ts';
import { loadRuleSet } from '../../../../engine/rule-set.ts';
import { replayOf } from '../../../../engine/run.ts';
import { teddyball } from '../../game.ts';
import { damagePart } from '../../sim/damage.ts';
import { isBossVeiled } from '../../sim/queries.ts';
import { angleOf, launch, play, playUntil, sceneOf, startIdle } from '../../sim/testing/scene.ts';
import { ATTACKS, BOSSES } from './bosses.ts';
import { CAMPAIGN_RULES } from './index.ts';

const campaign = await loadRuleSet(teddyball, { rules: 'campaign-2' });
const { levels, worlds } = CAMPAIGN_RULES;

const attacksOf = (id) => [...new Set(BOSSES[id].phases.flatMap(({ attacks }) => attacks))];

/** Every attack, with each boss that makes it. */
const USES = worlds.flatMap(({ id }) =>
  attacksOf(id).map((attack) => ({ id, attack, name: attack.name })),
);

/** A boss on its own level, about to make this attack and then no other. */
function facing(id, attack, traits = {}) {
  const boss = BOSSES[id];
  const phases = [{ ...boss.phases[0], attacks: [attack], restTicks: Infinity, ...traits }];
  const level = levels[worlds.findIndex((world) => world.id === id) * 10 + 9];
  const rules = { ...CAMPAIGN_RULES, levels: [level], bosses: { [id]: { ...boss, phases } } };
  const state = startIdle(sceneOf('1', rules));
  const { table } = state;
  table.enemyTicks = Infinity;
  for (const part of table.parts) if (part.kind === 'spawner') part.timer = Infinity;
  if (table.twist) Object.assign(table.twist, { ticksLeft: Infinity, turnTicksLeft: null });
  Object.assign(table.boss, { pauseTicks: 0, restTicks: 1 });
  return state;
}

const usesOf = (...types) => USES.filter(({ attack }) => types.includes(attack.type));
const countOf = (events, wanted) => events.filter(({ type }) => type === wanted).length;

test.each(usesOf('volley', 'beams', 'blaze'))(
  '$name of the $id hurts a paddle on its mark, and not one between its marks',
  ({ id, attack }) => {
    const losses = [0, attack.spacing / 2].map((steps) => {
      const state = facing(id, attack);
      playUntil(state, 'bossWoundUp');
      state.paddle.x += steps;
      play(state, 240);
      return state.stats.widthLost;
    });
    expect(losses).toEqual([10, 0]);
  },
);

test.each(usesOf('build', 'rewind'))('$name of the $id puts parts on the table', (use) => {
  const state = facing(use.id, use.attack);
  for (const part of state.table.parts) {
    if (part.kind === 'brick') damagePart(state, part, 99);
  }
  const built = play(state, 80).filter(({ type }) => type === 'built');
  expect(built).toHaveLength(use.attack.count);
  if (use.attack.kind) expect(built[0].part.kind).toBe(use.attack.kind);
});

test.each(usesOf('summon'))('$name of the $id brings its enemies', ({ id, attack }) => {
  const state = facing(id, attack);
  play(state, 80);
  expect(state.table.enemies.map(({ kind }) => kind)).toEqual(
    Array(attack.count).fill(attack.enemy),
  );
});

test.each(usesOf('force'))('$name of the $id bends a ball', ({ id, attack }) => {
  const state = facing(id, attack);
  playUntil(state, 'bossStruck');
  state.table.parts = [];
  const ball = launch(state, 750, 390, 0);
  play(state, 15);
  expect(attack.kind === 'repel' ? angleOf(ball) : Math.abs(angleOf(ball))).toBeGreaterThan(9);
});

test.each(usesOf('blink'))('$name of the $id moves it, once a ball has left the spot', (use) => {
  const state = facing(use.id, use.attack);
  playUntil(state, 'bossWoundUp');
  const { boss } = state.table;
  const [mark] = boss.windup.marks;
  const before = boss.x;
  boss.windup.ticksLeft = 1;
  launch(state, mark.x, mark.y, 0);
  expect(playUntil(state, 'bossStruck').ticks).toBeGreaterThan(1);
  expect(Math.abs(boss.x - before)).toBeGreaterThan(80);
});

test.each([
  ['fairy', 'coldSnap', 'freeze'],
  ['tortoise', 'standstill', 'slow-time'],
  ['vampire', 'eclipse', 'darkness'],
  ['titan', 'overcharge', 'storm'],
])('the %s’s %s waits out a spell, and begins one as it lands', (id, attack, kind) => {
  const state = facing(id, ATTACKS[attack]);
  Object.assign(state.table.twist, { stage: 'spell', ticksLeft: 150 });
  expect(playUntil(state, 'bossWoundUp').ticks).toBe(150);
  playUntil(state, 'bossStruck');
  expect(state.events).toContainEqual(expect.objectContaining({ type: 'spellBegan', kind }));
});

test('in an eclipse the Count shows only to a nearer ball', () => {
  const state = facing('vampire', ATTACKS.eclipse);
  const { boss } = state.table;
  const isVeiledAt = (gap) => {
    Object.assign(state.table.balls[0], { x: boss.x, y: boss.y + gap });
    return isBossVeiled(state, boss);
  };
  expect(isVeiledAt(125)).toBe(false);
  playUntil(state, 'bossStruck');
  expect([isVeiledAt(125), isVeiledAt(90)]).toEqual([true, false]);
});

test('a life drain that hits heals the Count', () => {
  const state = facing('vampire', ATTACKS.drain);
  state.table.boss.hits = 1;
  play(state, 80);
  expect(state.table.boss.hits).toBe(3);
});

describe('the Fire Phoenix', () => {
  test('has no kind of attack that an earlier boss has', () => {
    const kindsOf = (id) => attacksOf(id).map(({ type, from = '' }) => `${type} ${from}`.trim());
    const earlier = ['goblin', 'mage', 'witch', 'smith'].flatMap(kindsOf);
    expect(kindsOf('phoenix')).toEqual(expect.arrayContaining(['clutch', 'blaze']));
    expect(kindsOf('phoenix').filter((kind) => earlier.includes(kind))).toEqual([]);
  });

  test('leaves a fire that still burns a paddle which comes a second later', () => {
    const state = facing('phoenix', ATTACKS.scorch);
    playUntil(state, 'bossWoundUp');
    state.paddle.x += 200;
    playUntil(state, 'bossStruck');
    play(state, 60);
    state.paddle.x -= 200;
    expect(playUntil(state, 'hurt', 1)).toMatchObject({ amount: 10, cause: 'boss' });
  });

  test.each(usesOf('clutch'))('$name of the $id hatches, and dives at the paddle', (use) => {
    const events = play(facing(use.id, use.attack), 480);
    expect(countOf(events, 'eggHatched')).toBe(use.attack.count);
    expect(countOf(events, 'hurt')).toBe(1);
  });

  test('loses an egg to a ball that goes through it', () => {
    const state = facing('phoenix', ATTACKS.eggs);
    playUntil(state, 'bossStruck');
    const [egg] = state.table.boss.eggs;
    launch(state, egg.x, egg.y + 10, 0);
    expect(playUntil(state, 'eggSmashed', 1).points).toBe(100);
    expect(state.table.boss.eggs).toEqual([]);
  });
});

describe('in whole fights', () => {
  /** For the attacks that could come to nothing: whether one that has just landed did not. */
  const EFFECTS = {
    spell: (events) => countOf(events, 'spellBegan') + countOf(events, 'frostMissed') > 0,
    build: (events) => countOf(events, 'built') > 0,
    rewind: (events) => countOf(events, 'built') > 0,
    summon: (events) => countOf(events, 'enemyArrived') > 0,
    blink: (_events, { boss }, strike) => boss?.x !== strike.x,
  };

  test.each([10, 30, 40, 60, 70, 80, 90, 100])('no attack fizzles on level %i', (level) => {
    const effects = [];
    for (const nonce of [1, 2, 3, 4]) {
      const options = { level, players: 1 };
      const run = playBotRun(campaign, { limits: SKILLS.expert, nonce, options });
      playWhole(campaign, replayOf(run), (events, { state }) => {
        const strike = events.find(({ type }) => type === 'bossStruck');
        const hasEffect = EFFECTS[strike?.attack.type];
        if (hasEffect) effects.push(hasEffect(events, state.table, strike));
      });
    }
    expect(new Set(effects)).toEqual(new Set([true]));
  });
});
