import type { Point } from '../../../../../engine/collision.ts';
import { at } from '../../../../../engine/lists.ts';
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

/** Levels that are a slow puzzle, or have a goal of their own, make no table of a minute. */
const SOURCES: readonly (readonly number[])[] = [
  [1, 2, 4, 5, 6, 7, 8, 9],
  [11, 12, 13, 14, 15, 16, 17, 18],
  [21, 22, 23, 24, 25, 26, 28, 29],
  [31, 32, 33, 34, 35, 36, 37, 39],
  [50],
  [51, 52, 53, 54, 55, 56, 57, 58],
  [61, 63, 64, 65, 66, 67, 68, 69],
  [71, 72, 73, 74, 75, 76, 77, 78],
  [81, 82, 83, 84, 85, 86, 87],
  [100],
];

const FIGURES: readonly Omit<Stage, 'sources' | 'rewards'>[] = [
  { difficulty: 5, ballSpeed: 6, healthBonus: 1, mostTargets: 30, parSeconds: 85 },
  { difficulty: 15, ballSpeed: 6.4, healthBonus: 5, mostTargets: 36, parSeconds: 90 },
  { difficulty: 25, ballSpeed: 6.8, healthBonus: 12, mostTargets: 40, parSeconds: 90 },
  { difficulty: 35, ballSpeed: 7.2, healthBonus: 21, mostTargets: 44, parSeconds: 90 },
  { difficulty: 45, ballSpeed: 7.8, healthBonus: 10, mostTargets: 40, parSeconds: 110 },
  { difficulty: 55, ballSpeed: 8.6, healthBonus: 43, mostTargets: 50, parSeconds: 85 },
  { difficulty: 65, ballSpeed: 9.6, healthBonus: 68, mostTargets: 52, parSeconds: 85 },
  { difficulty: 75, ballSpeed: 11, healthBonus: 90, mostTargets: 54, parSeconds: 85 },
  { difficulty: 85, ballSpeed: 13, healthBonus: 138, mostTargets: 56, parSeconds: 85 },
  { difficulty: 95, ballSpeed: 14, healthBonus: 40, mostTargets: 40, parSeconds: 120 },
];

export const STAGES: readonly Stage[] = FIGURES.map((figures, place) => ({
  ...figures,
  sources: at(SOURCES, place),
  rewards: place < FIGURES.length - 1 ? USUAL : LAST,
}));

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
  spareSpots: [390, 362, 334, 306, 278, 250, 222, 194, 166, 138, 110, 82].flatMap((y) =>
    onBothSides([414, y], [342, y], [270, y], [198, y], [126, y], [54, y]),
  ),
  clearance: 26,
  wildTwists: ['freeze', 'darkness', 'storm'],
  hiddenShare: 0.6,
  wildDifficulty: 4,
  wildBallPace: 1.04,
};
