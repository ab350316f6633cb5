/** Deals the two tables of a fork. Only the parts that perks add depend on how the run has gone. */
import { at } from '../../../../engine/lists.ts';
import { dealt, type Luck } from '../../../../engine/luck.ts';
import { roundHalfUp } from '../../../../engine/maths.ts';
import { chance, pick, type Random, shuffled } from '../../../../engine/random.ts';
import type { Level, Piece } from '../../level/level.ts';
import type { Rules } from '../../rules/index.ts';
import type { Family, PerkId } from '../../rules/perks.ts';
import type { Stage, VarietyRules } from '../../rules/rush.ts';
import { twistedLevel } from './daily-twists.ts';
import { canBeOffered } from './deck.ts';
import { withFittings, withNeededFittings } from './fittings.ts';
import { dailyTwistsOf, ownedPerks, tableChangesOf } from './queries.ts';
import type { Rush, Way } from './state.ts';
import { mirrored, thinned, withDropsOf, withHiddenBricks } from './variety.ts';

/** As much of a run as its ways depend on. */
export interface Dealer extends Luck {
  readonly rules: Rules;
  readonly number: number;
  readonly rush: Pick<Rush, 'rules' | 'danger' | 'build' | 'power'>;
}

function twisted(variety: VarietyRules, level: Level, isWild: boolean, random: Random): Level {
  if (level.twist !== 'none') return { ...level, strength: isWild ? 'strong' : 'gentle' };
  if (!isWild) return level;
  const borrowed: Level = { ...level, twist: pick(random, variety.wildTwists), strength: 'normal' };
  if (borrowed.twist !== 'darkness') return borrowed;
  return withHiddenBricks(borrowed, variety.hiddenShare, random);
}

function varied(dealer: Dealer, stage: Stage, source: Level, isWild: boolean): Level {
  const { rules, rush, number } = dealer;
  const { variety } = rush.rules;
  const random = dealt(dealer, 'table', number, Number(isWild));
  let level = chance(random, variety.mirrorChance) ? mirrored(source) : source;
  level = withDropsOf(level, rules.powerUps);
  level = twisted(variety, thinned(level, stage.mostTargets, random), isWild, random);
  if (!chance(random, variety.bareChance)) {
    const kind = pick(random, variety.parts);
    level = withFittings(
      rules,
      variety,
      level,
      { kind, count: kind === 'bumper' ? 2 : 1 },
      random,
    ).level;
  }

  for (const twist of dailyTwistsOf(rush)) level = twistedLevel(level, twist, random);

  const parShare = tableChangesOf(rush).reduce((share, { parShare = 1 }) => share * parShare, 1);
  return {
    ...level,
    // A hint may speak of a side or a part that is no longer so.
    hint: level.goal === 'boss' ? level.hint : '',
    difficulty: stage.difficulty + (isWild ? variety.wildDifficulty : 0),
    parSeconds: roundHalfUp(stage.parSeconds * parShare),
  };
}

function withPerks(dealer: Dealer, bare: Level, isWild: boolean): Pick<Way, 'level' | 'fittedBy'> {
  const { rules, rush, number } = dealer;
  const random = dealt(dealer, 'fittings', number, Number(isWild));
  const owners = new Map<Piece, PerkId>();
  let level: Level = rush.power.kickers > 0 ? { ...bare, kickbacks: ['left', 'right'] } : bare;
  for (const { id, fits } of ownedPerks(rush)) {
    if (!fits) continue;
    const wanted = { kind: fits.kind, count: fits.count ?? rush.power[id] };
    const fitted = withNeededFittings(rules, rush.rules.variety, level, wanted, random);
    level = fitted.level;
    for (const piece of fitted.added) owners.set(piece, id);
  }

  const fittedBy: Record<number, PerkId> = {};
  const pieces = level.pieces.map((piece, index): Piece => {
    const owner = owners.get(piece);
    if (owner) fittedBy[index] = owner;
    return rush.power.gang > 0 && piece.kind === 'prize' ? { ...piece, drop: 'multiball' } : piece;
  });
  return { level: { ...level, pieces }, fittedBy };
}

/** The first in the deal's order that the build can still take something from. */
function familyFor({ rush }: Dealer, random: Random): Family | null {
  const perks = shuffled(random, rush.rules.perks);
  return perks.find((perk) => canBeOffered(rush, perk))?.family ?? null;
}

/** The levels that a stage's ways are made from, in their order. */
function drawSources({ levels }: Rules, stage: Stage, random: Random): Level[] {
  const sources = shuffled(random, stage.sources);
  return stage.rewards.map((_, place) => at(levels, at(sources, place % sources.length) - 1));
}

/** Those of the next stage, if there is one, so that their art can be made before its fork. */
export function comingSources(dealer: Dealer): Level[] {
  const { rules, rush, number } = dealer;
  const stage = rush.rules.stages[number];
  return stage ? drawSources(rules, stage, dealt(dealer, 'ways', number + 1)) : [];
}

export function dealWays(dealer: Dealer): Way[] {
  const { rules, rush, number } = dealer;
  const stage = at(rush.rules.stages, number - 1);
  const random = dealt(dealer, 'ways', number);
  const sources = drawSources(rules, stage, random);
  return stage.rewards.map((rewards, place): Way => {
    const isWild = place > 0;
    const reward = pick(random, rewards);
    const family = reward.isOfFamily ? familyFor(dealer, dealt(dealer, 'family', number)) : null;
    const level = varied(dealer, stage, at(sources, place), isWild);
    return { ...withPerks(dealer, level, isWild), isWild, reward, family };
  });
}
