import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { readSampleReplays } from '../samples/catalogue.ts';
import { bundleScript } from '../scripts/bundle.ts';
import { decodeReplay, encodeReplay } from '../src/engine/replay/file.ts';
import { playWhole } from '../src/engine/replay/playback.ts';
import { runIdOf } from '../src/engine/replay/run-id.ts';
import { loadRuleSet, ruleSetsOf } from '../src/engine/rule-set.ts';
import { findGame, GAMES } from '../src/games/games.ts';
import { PROBE_ENTRY, readGolden, readGoldens } from './catalogue.ts';
import { verify } from './probe.ts';
import runIds from './run-ids.json';

const goldens = readGoldens();

test('every rule set of every game is pinned by a golden replay', () => {
  const ruleSets = GAMES.flatMap((game) =>
    ruleSetsOf(game).map(({ rules }) => `${game.id} ${rules}`),
  );
  const pinned = goldens.map(({ summary }) => `${summary.game} ${summary.rules}`);
  expect(pinned.length).toBeGreaterThan(0);
  expect(new Set(pinned)).toEqual(new Set(ruleSets));
});

test.each([
  ['quillstorm-standard-1', 21],
  ['quillstorm-endless-1', 51],
  ['quillstorm-standard-2', 21],
  ['quillstorm-endless-2', 51],
])('%s goes from wave 1 into the swarm, and is overwhelmed there', (name, stage) => {
  const { bytes, summary } = readGolden(name);
  expect(decodeReplay(bytes).setup.options.level).toBe(1);
  expect(summary).toMatchObject({ stage, outcome: 'lost' });
});

test('Ascent’s replays are won by every hero, through every hazard and against every kind', async () => {
  const ascent = await loadRuleSet(findGame('quillstorm'), { mode: 'ascent', rules: 'ascent-1' });
  const met = new Set();
  for (const { bytes, summary } of goldens.filter(({ name }) => name.includes('ascent-1'))) {
    expect(summary).toMatchObject({ stage: 20, outcome: 'won' });
    playWhole(ascent, decodeReplay(bytes), (events, { state }) => {
      for (const { type, kind } of events) {
        if (type !== 'killed') continue;
        for (const id of [kind, state.ascent.hero.id, ...state.ascent.hazards]) met.add(id);
      }
    });
  }
  const { heroes, hazards } = ascent.rules.ascent;
  expect(met).toEqual(
    new Set([...Object.keys(ascent.rules.enemies), ...heroes.map(({ id }) => id), ...hazards]),
  );
});

test.each(['joust-tuned-1', 'joust-tuned-2'])(
  '%s goes from wave 1 to victory in wave 20',
  (name) => {
    const { bytes, summary } = readGolden(name);
    expect(decodeReplay(bytes).setup.options.level).toBe(1);
    expect(summary).toMatchObject({ stage: 20, outcome: 'won' });
  },
);

test('Teddyball’s campaign replays beat every boss and meet every twist', async () => {
  const bosses = new Set();
  const spells = new Set();
  const campaign = await loadRuleSet(findGame('teddyball'), { rules: 'campaign-1' });
  for (const { bytes } of goldens.filter(({ name }) => name.includes('campaign-1-level'))) {
    playWhole(campaign, decodeReplay(bytes), (events, { state }) => {
      for (const { type, kind } of events) {
        if (type === 'bossDefeated') bosses.add(state.number);
        if (type === 'spellBegan') spells.add(`${state.table.level.twist}: ${kind}`);
      }
    });
  }
  expect(bosses).toEqual(new Set([10, 20, 30, 40, 50, 60, 70, 80, 90, 100]));
  const twists = ['freeze', 'slow-time', 'darkness', 'storm'];
  expect(spells).toEqual(new Set(twists.flatMap((kind) => [`${kind}: ${kind}`, `chaos: ${kind}`])));
});

test('those of its second rule sets meet every twist, and every attack of every boss', async () => {
  const met = new Set();
  const ruleSets = {};
  for (const { mode, rules } of ruleSetsOf(findGame('teddyball'))) {
    if (rules.endsWith('-2'))
      ruleSets[rules] = await loadRuleSet(findGame('teddyball'), { mode, rules });
  }
  for (const { bytes, summary } of goldens.filter(({ summary }) => summary.rules in ruleSets)) {
    playWhole(ruleSets[summary.rules], decodeReplay(bytes), (events, { state }) => {
      for (const { type, kind, attack } of events) {
        met.add(type);
        if (type === 'bossStruck') met.add(attack.id);
        if (type === 'bossDefeated') met.add(state.table.world.id);
        if (type === 'spellBegan') met.add(`${state.table.level.twist}: ${kind}`);
      }
    });
  }
  const { bosses } = ruleSets['campaign-2'].rules;
  const phases = Object.values(bosses).flatMap((boss) => boss.phases);
  const twists = ['freeze', 'slow-time', 'darkness', 'storm'];
  const wanted = [
    ...Object.keys(bosses),
    ...phases.flatMap(({ attacks }) => attacks.map(({ id }) => id)),
    ...twists.flatMap((kind) => [`${kind}: ${kind}`, `chaos: ${kind}`]),
    ...['frostMissed', 'eggSmashed', 'eggHatched'],
  ];
  expect(wanted.filter((each) => !met.has(each))).toEqual([]);
});

test('Rush’s replays are won, at the highest danger too, and with perks of every family', async () => {
  const rush = await loadRuleSet(findGame('teddyball'), { mode: 'rush', rules: 'rush-1' });
  const met = new Set();
  for (const { bytes, summary } of goldens.filter(({ name }) => name.includes('rush-1'))) {
    expect(summary).toMatchObject({ stage: 10, outcome: 'won' });
    const { state } = playWhole(rush, decodeReplay(bytes), (events) => {
      for (const { type, perk } of events) if (type === 'perkTaken') met.add(perk.family);
    });
    met.add(state.rush.danger);
  }
  const families = ['aim', 'streak', 'pinball', 'powder', 'swarm', 'thin'];
  expect([0, 5, ...families].filter((each) => !met.has(each))).toEqual([]);
});

/** The samples' replays are as much a release's as the goldens are. */
const replays = [...goldens, ...readSampleReplays()];

describe('in Node', () => {
  test.each(replays)('$name ends as it did when it was played', async ({ bytes, summary }) => {
    expect(await verify(bytes)).toEqual(summary);
  });
});

test('each replay of 0.1.0 keeps its run id, also when it is written anew', () => {
  const named = [
    ...Object.entries(runIds.goldens),
    ...Object.entries(runIds.samples).map(([name, id]) => [`0.1.0 ${name}`, id]),
  ];
  expect(named).toHaveLength(54);
  for (const [name, id] of named) {
    const replay = decodeReplay(replays.find((each) => each.name === name).bytes);
    expect([runIdOf(replay), runIdOf(decodeReplay(encodeReplay(replay)))], name).toEqual([id, id]);
  }
});

for (const [engine, program] of [
  ['JavaScriptCore', 'jsc'],
  ['SpiderMonkey', 'js102'],
]) {
  const isMissing = !which.sync(program, { nothrow: true });

  describe.skipIf(isMissing && !process.env.TRICADE_REQUIRE_ALL_SUITES)(
    `in ${engine} (${program})`,
    () => {
      let folder;
      let probe;
      beforeAll(async () => {
        folder = mkdtempSync(join(tmpdir(), 'tricade-'));
        probe = await bundleScript(PROBE_ENTRY, 'probe');
      }, 60_000);
      afterAll(() => rmSync(folder, { recursive: true }));

      test.each(replays)('$name ends with the same hash', ({ bytes, summary }) => {
        const script = join(folder, 'verify.js');
        const call = `probe.verify([${bytes.join()}]).then(JSON.stringify).then(print, print);`;
        writeFileSync(script, `${probe}\n${call}`);
        expect(JSON.parse(execFileSync(program, [script], { encoding: 'utf8' }))).toEqual(summary);
      });
    },
  );
}
