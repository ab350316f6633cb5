import { describe, expect, test } from 'vitest';
import { seedsNamed } from '../../../../engine/testing/seeds.ts';
import { teddyball } from '../../game.ts';
import { toughened } from '../../rules/toughened.ts';
import { RUSH_RULES } from '../../rules/v2/rush/index.ts';
import { PICK, REROLL, SKIP } from '../buttons.ts';
import { damagePart } from '../damage.ts';
import { openTargetsOf } from '../targets.ts';
import { rushOf, rushSceneOf } from '../testing/rush.ts';
import { play, playUntil, startIdle } from '../testing/scene.ts';

const { draft, stages, overtime, finale, dangers, widthPoints } = RUSH_RULES.rush;
const SIX = { razorEdge: 1, socks: 1, kegs: 3, twins: 1, needle: 1, magnet: 1 };

const answer = (state, buttons) => play(state, 1, { buttons });
const idsOf = ({ rush }) => rush.choice.cards.map(({ perk }) => perk.id);

/** Takes the calm way, with this reward in place of its own, and clears it at a stroke. */
function clearTable(state, reward = {}, prepare = () => {}) {
  state.rush.choice.ways[0].reward = reward;
  if (!reward.isOfFamily) state.rush.choice.ways[0].family = null;
  answer(state, PICK[0]);
  const { table } = startIdle(state);
  prepare(table);
  table.boss = null;
  for (const part of openTargetsOf(table)) if (!part.isGone) damagePart(state, part, part.hits);
  play(state, 1 + state.rules.flow.cheerTicks);
  return state;
}

describe('a run', () => {
  test('is ten tables, one from each world, of which the fifth and the tenth are bosses', () => {
    const state = rushOf();
    const tables = [];
    while (!state.ending) {
      const { ways } = state.rush.choice;
      expect(ways.map(({ isWild }) => isWild)).toEqual([false, true]);
      tables.push(ways.map(({ level }) => `${level.world} ${level.goal}`));
      clearTable(state);
      if (!state.ending) answer(state, SKIP);
    }
    const goals = ['clear', 'clear', 'clear', 'clear', 'boss'];
    const expected = [...goals, ...goals].map((goal, place) => `${place + 1} ${goal}`);
    expect(tables).toEqual(expected.map((table) => [table, table]));
    expect(teddyball.outcome(state)).toBe('won');
  });

  test.each([
    [1, 0],
    [2, 1],
    [5, 5],
    [10, 11],
  ])('that begins at table %i is dealt %i levels of perks, for nothing', (level, levels) => {
    const state = teddyball.create(RUSH_RULES, seedsNamed('late'), { players: 1, level });
    expect(Object.values(state.rush.build).reduce((sum, each) => sum + each, 0)).toBe(levels);
    expect([state.rush.spent, state.paddle.width, state.rush.choice.kind]).toEqual([
      0,
      150,
      'fork',
    ]);
  });

  test('stands still while there is a choice, whatever else is pressed', () => {
    const state = rushOf();
    play(state, 100, { moveX: 1, buttons: 1 | PICK[2] | SKIP | REROLL });
    expect([teddyball.phase(state), state.paddle.x, state.table.clock]).toEqual([
      'choosing',
      450,
      0,
    ]);
  });

  test('pays at its end for the paddle that is left, by the danger’s factor', () => {
    const state = rushOf({}, { level: 10, danger: 5 });
    answer(state, PICK[0]);
    startIdle(state).table.boss = null;
    const { points } = playUntil(state, 'cashedIn');
    expect(points).toBe(state.paddle.width * widthPoints * dangers[4].scoreFactor);
  });

  test('deals the same later tables and cards to players who took other ways and luck', () => {
    const [one, other] = ['a', 'b'].map((player) => {
      const state = teddyball.create(RUSH_RULES, seedsNamed(player, 'x'), { level: 1, players: 1 });
      const met = [];
      for (let table = 0; table < 4; table++) {
        const { ways } = state.rush.choice;
        met.push(ways.map(({ level }) => level));
        if (player === 'b') ways.reverse();
        clearTable(state, {}, () => player === 'b' && play(state, 90, { moveX: 1 }));
        met.push(idsOf(state));
        answer(state, SKIP);
      }
      return met;
    });
    expect(one).toEqual(other);
  });

  test('deals the same tables and first offer to all who share its deal', () => {
    const [one, other, stranger] = [
      ['a', 'x'],
      ['b', 'x'],
      ['a', 'y'],
    ].map(([player, deal]) => {
      const state = teddyball.create(RUSH_RULES, seedsNamed(player, deal), {
        level: 1,
        players: 1,
      });
      const levels = state.rush.choice.ways.map(({ level }) => level);
      return [levels, idsOf(clearTable(state))];
    });
    expect(one).toEqual(other);
    expect(one).not.toEqual(stranger);
  });
});

describe('an offer', () => {
  test.each([
    { isLate: true, ballsLost: 1, cards: 3 },
    { isLate: false, ballsLost: 1, cards: 4 },
    { isLate: true, ballsLost: 0, cards: 4 },
  ])('has $cards cards: late $isLate, $ballsLost lost', ({ isLate, ballsLost, cards }) => {
    const clock = isLate ? 10_000 : 0;
    const state = clearTable(rushOf(), {}, (table) => Object.assign(table, { clock, ballsLost }));
    expect(new Set(idsOf(state)).size).toBe(cards);
  });

  test('takes a card’s cost off the paddle, and refuses one that would end the run', () => {
    const state = clearTable(rushOf({}, { danger: 1 }));
    const [{ perk, cost }] = state.rush.choice.cards;
    expect(cost).toBe(perk.cost + dangers[0].extraCost);
    state.paddle.width = 29 + cost;
    answer(state, PICK[0]);
    expect(state.rush.build).toEqual({});
    state.paddle.width = 30 + cost;
    answer(state, PICK[0]);
    expect([state.paddle.width, state.number, state.ending]).toEqual([30, 2, null]);
    expect(teddyball.details(state)).toEqual({
      danger: 1,
      won: false,
      build: [{ id: perk.id, level: 1 }],
    });
  });

  test('is rerolled for a rising price, to other cards', () => {
    const state = clearTable(rushOf());
    const { width } = state.paddle;
    for (let reroll = 0; reroll < 2; reroll++) {
      const refused = idsOf(state);
      answer(state, REROLL);
      expect(idsOf(state).filter((id) => refused.includes(id))).toEqual([]);
    }
    expect(width - state.paddle.width).toBe(2 * draft.reroll.cost + draft.reroll.step);
  });

  test('mends a little when it is skipped', () => {
    const state = clearTable(rushOf());
    state.paddle.width = 100;
    answer(state, SKIP);
    expect([state.paddle.width, state.rush.choice.kind]).toEqual([100 + draft.skipHeal, 'fork']);
  });

  test('to six full slots has only their next levels, and none is made when all are at the top', () => {
    const ids = idsOf(clearTable(rushOf(SIX)));
    expect(ids.filter((id) => !(id in SIX) || id === 'kegs')).toEqual([]);
    const topped = Object.fromEntries(Object.keys(SIX).map((id) => [id, 3]));
    expect(clearTable(rushOf(topped)).rush.choice.kind).toBe('fork');
  });

  test('has a card that builds on what is owned, and forms its pair', () => {
    const state = clearTable(rushOf({ razorEdge: 3 }));
    expect(state.rush.choice.cards[0].perk.id).toBe('bankShot');
    expect(answer(state, PICK[0])).toContainEqual(expect.objectContaining({ type: 'pairFormed' }));
    expect(state.rush.pairs).toEqual(['buzzSaw']);
  });
});

describe('a reward', () => {
  const rewards = Object.fromEntries(
    stages.flatMap((stage) => stage.rewards.flat()).map((reward) => [reward.id, reward]),
  );
  const cleared = (id, state = rushOf()) => {
    state.paddle.width = 100;
    return clearTable(state, rewards[id] ?? {});
  };

  test('mends, or doubles the points', () => {
    const none = cleared('none');
    expect(cleared('mend').paddle.width - none.paddle.width).toBe(8);
    expect(cleared('bigMend').paddle.width - none.paddle.width).toBe(20);
    expect(cleared('jackpot').score).toBe(2 * none.score);
  });

  test('changes the offer', () => {
    const cardsAfter = (id, state) => cleared(id, state).rush.choice.cards;
    expect(cardsAfter('bargain').map(({ cost }) => cost)).toEqual([0, 0, 0, 0]);
    expect(cardsAfter('headStart').map(({ level }) => level)).toEqual([2, 2, 2, 2]);
    const promised = rushOf();
    promised.rush.choice.ways[0].family = 'powder';
    const families = cardsAfter('family', promised).map(({ perk }) => perk.family);
    expect(families).toEqual(Array(4).fill('powder'));

    const state = cleared('secondPick');
    answer(state, PICK[1]);
    answer(state, PICK[1]);
    expect([Object.keys(state.rush.build).length, state.rush.choice.kind]).toEqual([2, 'fork']);
  });

  test('lays a shield on the last table', () => {
    const state = rushOf({}, { level: 10 });
    answer(state, PICK[0]);
    expect(state.table.shields).toBe(1);
  });
});

test('each danger makes its own rule harder, and keeps those below it', () => {
  const figures = [0, 1, 2, 3, 4, 5].map((danger) => {
    const state = rushOf({}, { level: 6, danger });
    const { difficulty, level } = state.table;
    const { rerollCost } = clearTable(state).rush.choice;
    const { maxEnemies, healthBonus, ballSpeed } = difficulty;
    return [rerollCost, maxEnemies, -level.parSeconds, healthBonus, ballSpeed];
  });
  for (const [danger, row] of figures.entries()) {
    const isHarder = row.map((figure, rule) => figure > figures[0][rule]);
    expect(isHarder).toEqual(row.map((_, rule) => rule < danger));
  }
});

describe('no table drags', () => {
  function idle(grid) {
    const state = startIdle(rushSceneOf(`par: 10\n\n${grid}`));
    state.table.enemyTicks = Infinity;
    return state;
  }

  test('the teddy pops its last three targets', () => {
    expect(playUntil(idle('3.3.3'), 'cleared').ticks).toBe(3 * finale.everyTicks);
  });

  test('past par the paddle frays until the run is lost', () => {
    const state = idle('3.3.3.3');
    const frays = Math.floor((state.paddle.width - 30) / overtime.cost) + 1;
    expect(playUntil(state, 'lost', 60_000).ticks).toBe(600 + frays * overtime.everyTicks);
    expect(state.ending).toBe('overtime');
  });

  test('the toughness assist slows the fraying, and does not stop it', () => {
    expect(toughened(RUSH_RULES).rush.overtime.cost).toBe(overtime.cost / 2);
  });
});
