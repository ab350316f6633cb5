import { expect, test } from 'vitest';
import { NO_INPUT } from '../engine/input.ts';
import { ANSWER, ASK, startWalk } from '../engine/testing/walk-game.ts';
import { Session } from './session.ts';

function newSession(readInputs = () => [NO_INPUT], choosesItself = false) {
  return new Session(startWalk(), { readInputs, choosesItself }, () => {});
}

function showFrames(session, hertz, seconds) {
  for (let frame = 0; frame < hertz * seconds; frame++) session.frame(1000 / hertz);
}

test.each([24, 30, 60, 75, 144, 240])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  const session = newSession();
  showFrames(session, hertz, 10);
  expect(session.run.ticks).toBe(600);
});

test('at 50% speed ten seconds are 300 ticks', () => {
  const run = startWalk({ assists: { speed: 50, tough: false, autoFire: false } });
  const session = new Session(run, { readInputs: () => [], choosesItself: false }, () => {});
  showFrames(session, 60, 10);
  expect(run.ticks).toBe(300);
});

test('after a long stall it does not race to catch up', () => {
  const session = newSession();
  session.frame(30_000);
  expect(session.run.ticks).toBe(15);
  showFrames(session, 60, 1);
  expect(session.run.ticks).toBe(75);
});

test('the blend tells how far the next tick has come', () => {
  const session = newSession();
  session.frame(25);
  expect([session.run.ticks, session.blend]).toEqual([1, 0.5]);
});

test('no tick passes during a pause, and none is owed after it', () => {
  const session = newSession();
  session.paused = true;
  showFrames(session, 60, 5);
  session.paused = false;
  showFrames(session, 60, 1);
  expect(session.run.ticks).toBe(60);
});

test('a choice stops the ticks at once, and takes just one', () => {
  const session = newSession(() => [{ ...NO_INPUT, buttons: ASK }]);
  showFrames(session, 10, 5);
  expect([session.phase, session.run.ticks]).toEqual(['choosing', 1]);
  session.choose([{ ...NO_INPUT, buttons: ANSWER }]);
  session.choose([{ ...NO_INPUT, buttons: ANSWER }]);
  expect([session.phase, session.run.ticks]).toEqual(['playing', 2]);
});

test('a bot is not waited for', () => {
  const session = newSession(
    (state) => [{ ...NO_INPUT, buttons: state.phase === 'choosing' ? ANSWER : ASK }],
    true,
  );
  showFrames(session, 60, 1);
  expect([session.phase, session.run.ticks]).toEqual(['playing', 120]);
});
