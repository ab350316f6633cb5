import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_INPUT } from '../../../engine/input.ts';
import { joust } from '../game.ts';
import { Scene } from './testing/scene.ts';

const SETTINGS = { seed: 1982, numRuns: 30 };

const setups = fc
  .record({
    seats: fc.constantFrom(['tuned', 1], ['classic', 1], ['arcade', 1], ['arcade', 2]),
    wave: fc.integer({ min: 1, max: 20 }),
    seed: fc.nat(),
  })
  .map(({ seats: [mode, players], wave, seed }) => ({ mode, players, wave, seed }));

const moves = fc.array(
  fc.record({
    ticks: fc.integer({ min: 1, max: 120 }),
    moveX: fc.constantFrom(-1, 0, 1),
    flapEvery: fc.constantFrom(2, 8, 20, 35, 1000),
  }),
  { minLength: 30, maxLength: 40 },
);

/** Steps through the moves, the second player mirroring the first, with lives to spare. */
function play(state, script, check = () => {}) {
  for (const { ticks, moveX, flapEvery } of script) {
    for (const player of state.players) player.lives = Math.max(player.lives, 3);
    for (let tick = 0; tick < ticks; tick++) {
      const input = { ...NO_INPUT, moveX, buttons: tick % flapEvery === 0 ? 1 : 0 };
      joust.step(state, [input, { ...input, moveX: -moveX }]);
      check(state);
    }
  }
}

/** Checks each tick of random play; `faultOf` gives something truthy for a fault. */
function never(faultOf) {
  const property = fc.property(setups, moves, (setup, script) => {
    const faults = [];
    play(new Scene(setup).state, script, (state) => {
      const fault = faultOf(state);
      if (fault) faults.push({ clock: state.clock, fault: structuredClone(fault) });
    });
    expect(faults.slice(0, 1)).toEqual([]);
  });
  fc.assert(property, SETTINGS);
}

const riders = ({ players }) => players.filter(({ status }) => status === 'riding');
const bodies = (state) => [...riders(state), ...state.enemies, ...state.eggs];

function overlap(a, b) {
  const across = Math.min(Math.abs(a.x - b.x), 896 - Math.abs(a.x - b.x));
  return across < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

it('keeps every body between the sides, the ceiling and the lava', () => {
  const isInside = ({ x, y, height }) =>
    x >= 0 && x <= 896 && y - height / 2 >= 32 && y + height / 2 <= 480;
  never((state) => bodies(state).find((body) => !isInside(body)));
});

it('keeps every body out of the ledges', () => {
  never((state) =>
    bodies(state).find((body) => state.arena.ledges.some((ledge) => overlap(body, ledge))),
  );
});

it('keeps every body within the top speeds', () => {
  never((state) => bodies(state).find(({ vx, vy }) => Math.abs(vx) > 3.5 || vy < -4.8 || vy > 5));
});

it('brings no enemy in on top of a player', () => {
  never((state) =>
    state.events
      .filter(({ type }) => type === 'arrived' || type === 'mounted')
      .find(({ x, y }) => riders(state).some((p) => overlap(p, { x, y, width: 28, height: 36 }))),
  );
});

it('never has more than eight riders, in the shell or out', () => {
  never(({ enemies, eggs, arrivals }) => enemies.length + eggs.length + arrivals.length > 8);
});

it('scores exactly what its events report', () => {
  const property = fc.property(setups, moves, (setup, script) => {
    const { state } = new Scene(setup);
    let reported = 0;
    play(state, script, ({ events }) => {
      for (const { points = 0 } of events) reported += points;
    });
    expect(joust.score(state)).toBe(reported);
  });
  fc.assert(property, SETTINGS);
});

it('goes on from a copy made through JSON just as from the original', () => {
  const property = fc.property(setups, moves, (setup, script) => {
    const { state } = new Scene(setup);
    play(state, script.slice(0, 15));
    const copy = JSON.parse(JSON.stringify(state));
    play(state, script.slice(15));
    play(copy, script.slice(15));
    expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
  });
  fc.assert(property, { ...SETTINGS, numRuns: 12 });
});
