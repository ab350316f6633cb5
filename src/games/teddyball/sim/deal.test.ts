import { describe, expect, test } from 'vitest';
import { NO_ASSISTS } from '../../../engine/assists.ts';
import { advanceBotRun, startBotRun } from '../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../engine/bots/limits.ts';
import { playerIdOf } from '../../../engine/hashes.ts';
import { INPUT_BYTES, readInput } from '../../../engine/input.ts';
import { loadRuleSet } from '../../../engine/rule-set.ts';
import { advanceRun, phaseOf, startRun } from '../../../engine/run.ts';
import { teddyball } from '../game.ts';

const campaign = await loadRuleSet(teddyball);
/** So that a weak player lasts long enough to be dealt much. */
const harmless = { ...campaign, rules: { ...campaign.rules, tough: { harmShare: 0 } } };

const ONE = { secret: '1'.repeat(32), limits: SKILLS.average };
const OTHER = { secret: '2'.repeat(32), limits: SKILLS.novice };
const MOST_TICKS = 8000;

/** The state shows what a boss was dealt for as long as that attack is its latest. */
function bossDealOf({ windup, force, rules }, events) {
  const attack = events.find(({ type }) => type === 'bossStruck')?.attack;
  if (attack?.type === 'force') return ['force', force.side];
  if (windup?.attack.type === 'summon') return ['summon', windup.marks.map(({ x, y }) => [x, y])];
  if (windup?.attack.type !== 'blink') return undefined;
  return ['blink', Math.abs(windup.marks[0].x - rules.room.x).toFixed(6)];
}

/** Plays a level, and lists what was handed out by its source and its number from there. */
function play(player, level, deal) {
  const assists = { ...NO_ASSISTS, tough: true };
  const botRun = startBotRun(harmless, { ...player, nonce: 1, options: { level }, deal, assists });
  const { run } = botRun;
  const { table } = run.state;
  const met = new Map();
  const seen = new Set();

  while (run.ticks < MOST_TICKS && phaseOf(run) !== 'over' && table.cheerTicks === null) {
    advanceBotRun(botRun);
    const { boss } = table;
    const bossDeal = boss && bossDealOf(boss, run.state.events);
    if (bossDeal) met.set(`${bossDeal[0]} ${boss.phase} ${boss.turn}`, bossDeal[1]);

    for (const { id, kind, x, y, facing } of table.enemies) {
      if (seen.has(id) || boss) continue;
      seen.add(id);
      const spawner = table.parts.find((part) => part.x === x && part.y === y);
      const key = spawner ? `spawn ${x} ${y} ${spawner.spawned}` : `arrival ${table.arrivals}`;
      met.set(key, { kind, x, y, facing });
    }
  }
  return { run, met };
}

function inBoth(one, other, source) {
  const keys = [...one.met.keys()].filter((key) => key.startsWith(source) && other.met.has(key));
  expect(keys.length).toBeGreaterThanOrEqual(2);
  return [one, other].map(({ met }) => keys.map((key) => met.get(key)));
}

describe.each([
  [56, ['arrival', 'spawn']],
  [30, ['blink', 'force']],
  [80, ['summon']],
])('level %i', (level, sources) => {
  const one = play(ONE, level, 'tuesday');

  test.each(sources)('deals each %s alike to players of another secret and skill', (source) => {
    const [mine, theirs] = inBoth(one, play(OTHER, level, 'tuesday'), source);
    expect(theirs).toEqual(mine);
  });

  test.each(sources)('deals another %s on another deal', (source) => {
    const [mine, theirs] = inBoth(one, play(ONE, level, 'friday'), source);
    expect(theirs).not.toEqual(mine);
  });
});

test('one player’s inputs do not repeat the run under another’s secret', () => {
  const { run } = play(ONE, 56, 'tuesday');
  const scoreOf = (playerId) => {
    const copy = startRun(harmless, { ...run.setup, playerId });
    while (copy.ticks < run.ticks)
      advanceRun(copy, [readInput(run.tape, copy.ticks * INPUT_BYTES)]);
    return copy.state.score;
  };
  expect(scoreOf(run.setup.playerId)).toBe(run.state.score);
  expect(scoreOf(playerIdOf(OTHER.secret))).not.toBe(run.state.score);
});
