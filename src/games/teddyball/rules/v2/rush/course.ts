import type { Point } from '../../../../../engine/collision.ts';
import type { Reward, RewardId, Stage, VarietyRules } from '../../rush.ts';

const REWARDS: Readonly<Record<RewardId, Reward>> = {
  mend: { id: 'mend', name: 'Patch', text: 'The clear mends 8 px more.', heal: 8 },
  bigMend: { id: 'bigMend', name: 'Big patch', text: 'The clear mends 20 px more.', heal: 20 },
  family: { id: 'family', name: 'Toy chest', text: '{family} perks come next.', isOfFamily: true },
  bargain: { id: 'bargain', name: 'Gift', text: 'The next perk is free.', isFree: true },
  secondPick: { id: 'secondPick', name: 'Seconds', text: 'Pick two perks.', extraPicks: 1 },
  headStart: {
    id: 'headStart',
    name: 'Head start',
    text: 'The next perk comes a level higher.',
    extraLevels: 1,
  },
  jackpot: { id: 'jackpot', name: 'Jackpot', text: 'The table pays double.', scoreFactor: 2 },
  cushion: { id: 'cushion', name: 'Cushion', text: 'Start with a floor shield.', shields: 1 },
};

const { mend, bigMend, family, bargain, secondPick, headStart, jackpot, cushion } = REWARDS;
const USUAL: Stage['rewards'] = [
  [mend, family, bargain],
  [secondPick, headStart, bigMend, jackpot],
];
/** Nothing comes after the last table. */
const LAST: Stage['rewards'] = [[cushion], [jackpot]];

function stage(
  sources: readonly number[],
  [difficulty, healthBonus, mostTargets, parSeconds]: readonly [number, number, number, number],
  rewards = USUAL,
): Stage {
  return { sources, difficulty, healthBonus, mostTargets, parSeconds, rewards };
}

/**
 * The numbers are the difficulty, the bricks' extra hits, the most targets and par. Levels that are
 * a slow puzzle, or have a goal of their own, make no table of a minute.
 */
export const STAGES: readonly Stage[] = [
  stage([1, 2, 4, 5, 6, 7, 8, 9], [5, 1, 30, 80]),
  stage([11, 12, 13, 14, 15, 16, 17, 18], [15, 4, 36, 80]),
  stage([21, 22, 23, 24, 25, 26, 28, 29], [25, 9, 40, 80]),
  stage([31, 32, 33, 34, 35, 36, 37, 39], [35, 16, 44, 80]),
  stage([50], [45, 10, 40, 100]),
  stage([51, 52, 53, 54, 55, 56, 57, 58], [55, 33, 50, 75]),
  stage([61, 63, 64, 65, 66, 67, 68, 69], [65, 48, 52, 75]),
  stage([71, 72, 73, 74, 75, 76, 77, 78], [75, 66, 54, 75]),
  stage([81, 82, 83, 84, 85, 86, 87], [85, 92, 56, 75]),
  stage([100], [95, 40, 40, 110], LAST),
];

/** Each place, and its like on the other half of the table. */
function onBothSides(...places: readonly (readonly [x: number, y: number])[]): Point[] {
  return places.flatMap(([x, y]) => [
    { x, y },
    { x: 900 - x, y },
  ]);
}

export const VARIETY: VarietyRules = {
  mirrorChance: 0.5,
  parts: ['bumper', 'portal', 'ramp', 'scoop'],
  bareChance: 0.25,
  spots: {
    bumper: onBothSides([270, 278], [126, 250], [342, 334], [198, 166], [198, 334], [126, 110]),
    portal: onBothSides([378, 362], [234, 390], [90, 334], [306, 278], [90, 250]),
    ramp: onBothSides([126, 390], [198, 418], [270, 418], [54, 418]),
    scoop: onBothSides([414, 390], [342, 418], [270, 390], [198, 362]),
  },
  exitSpots: onBothSides([162, 82], [306, 82], [90, 138], [90, 194], [234, 250]),
  clearance: 26,
  wildTwists: ['freeze', 'darkness', 'storm'],
  hiddenShare: 0.6,
  wildDifficulty: 4,
};
