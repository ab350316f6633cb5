import { expect, test } from 'vitest';
import { BOT_SECRET, botsFor } from '../../../../engine/bots/bot-run.ts';
import { SKILLS } from '../../../../engine/bots/limits.ts';
import { costumeSchema } from '../../../../engine/costume.ts';
import { playerIdOf } from '../../../../engine/hashes.ts';
import { runIdOf } from '../../../../engine/replay/run-id.ts';
import { loadRuleSet } from '../../../../engine/rule-set.ts';
import { advanceRun, hashOf, replayOf, startNewRun } from '../../../../engine/run.ts';
import { quillstorm } from '../../game.ts';
import { ASCENT_RULES } from '../../rules/v2/ascent/index.ts';
import { HERO_ART, spritesOf } from '../ascent/heroes/hero-art.ts';
import { spritesFor } from '../ascent/index.ts';
import { SPRITES } from '../scene/sprites.ts';
import { trophyCase } from '../trophies/index.ts';
import { wardrobe } from './index.ts';

const COSTUME = { hat: 'crown', coat: 'peacock', quills: 'carrots', trail: 'rainbow' };
const heroIds = ASCENT_RULES.ascent.heroes.map(({ id }) => id);
const trophyIds = trophyCase.trophies.map(({ id }) => id);

test('each cosmetic can be stored, and has a real trophy of its own', () => {
  const trophies = wardrobe.slots.flatMap(({ cosmetics }) => cosmetics.map(({ trophy }) => trophy));
  expect(new Set(trophies).size).toBe(trophies.length);
  expect(trophyIds).toEqual(expect.arrayContaining(trophies));
  for (const { id: slot, cosmetics } of wardrobe.slots) {
    for (const { id } of cosmetics)
      expect(costumeSchema.safeParse({ [slot]: id }).success).toBe(true);
  }
});

test('each trophy has an emblem, and each hero but the first a lock', () => {
  expect(Object.keys(trophyCase.emblems).sort()).toEqual(trophyIds.toSorted());
  expect(trophyCase.heroLocks.map(({ hero, name }) => [hero, name])).toEqual(
    ASCENT_RULES.ascent.heroes.slice(1).map(({ id, name }) => [id, name]),
  );
  for (const { trophy } of trophyCase.heroLocks) expect(trophyIds).toContain(trophy);
});

test('a run in costume has the same hash and id as one without', async () => {
  const ruleSet = await loadRuleSet(quillstorm, { mode: 'ascent' });
  const [plain, dressed] = [undefined, [COSTUME]].map((costumes) => {
    const run = startNewRun(ruleSet, {
      playerId: playerIdOf(BOT_SECRET),
      nonce: 1,
      bot: true,
      costumes,
    });
    const [bot] = botsFor(run, SKILLS.expert);
    while (run.ticks < 900) advanceRun(run, [bot.play(run.state)]);
    return { hash: hashOf(run), id: runIdOf(replayOf(run)), costumes: run.setup.costumes };
  });
  expect(dressed).toEqual({ ...plain, costumes: [COSTUME] });
});

test.each(heroIds)(
  'the atlas holds every pose of %s in costume, in the plain ones’ place',
  (hero) => {
    const attire = wardrobe.attireOf([COSTUME]);
    const plain = spritesFor(hero);
    const list = attire.spritesFor(hero, plain);
    const worn = spritesOf(attire.artOf(hero));
    expect(worn).toHaveLength(spritesOf(HERO_ART[hero]).length);
    expect([...worn, attire.quill].filter((art) => !list.includes(art))).toEqual([]);
    expect(list).toHaveLength(plain.length + 2);
    // Another list would be baked again on every frame.
    expect(attire.spritesFor(hero, plain)).toBe(list);
  },
);

test('what the wardrobe does not know is not worn', () => {
  for (const costumes of [[], [{ hat: 'fez', boots: 'crown', trail: 'constructor' }]]) {
    const attire = wardrobe.attireOf(costumes);
    expect([attire.breedOf('plain').drawHat, attire.quill, attire.drawTrail]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(attire.spritesFor('plain', SPRITES)).toHaveLength(SPRITES.length);
  }
});
