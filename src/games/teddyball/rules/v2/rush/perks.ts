import type { Family, Perk } from '../../perks.ts';

type Row = Omit<Perk, 'family'>;

const AIM: readonly Row[] = [
  {
    id: 'razorEdge',
    name: 'Razor Edge',
    text: 'A ball off either end of the paddle cuts clean through bricks: up to {n}.',
    values: [1, 2, 4],
    cost: 10,
  },
  {
    id: 'curveball',
    name: 'Curveball',
    text: 'A moving paddle curves the ball, which then hits {n} harder until it is back.',
    values: [2, 4, 6],
    cost: 4,
  },
  {
    id: 'bankShot',
    name: 'Bank Shot',
    text: 'After a side rail, the next three hits do {n} times the damage.',
    values: [2, 3, 4],
    cost: 6,
  },
  {
    id: 'sweetSpot',
    name: 'Sweet Spot',
    text: 'A ball off the middle of the paddle takes {n} darts with it.',
    values: [4, 6, 9],
    cost: 4,
  },
  {
    id: 'bullseye',
    name: 'Bullseye',
    text: 'One brick is marked. Hit it, and its whole row takes {n} damage.',
    values: [6, 10, 15],
    cost: 6,
  },
  {
    id: 'backstab',
    name: 'Backstab',
    text: 'A ball that comes down on something hits it {n} harder.',
    values: [6, 11, 18],
    cost: 0,
  },
];

const STREAK: readonly Row[] = [
  {
    id: 'socks',
    name: 'Matching Socks',
    text: 'A brick of the ball’s colour adds {n} to the streak. Aiming at another colour ends it.',
    values: [4, 7, 10],
    cost: 0,
  },
  {
    id: 'topShelf',
    name: 'Top Shelf',
    text: 'A brick with none above it adds {n} to the streak. Aiming at the bottom row ends it.',
    values: [3, 5, 8],
    cost: 0,
  },
  {
    id: 'hotRail',
    name: 'Hot Rail',
    text: 'Every hit adds {n} to the streak. The glowing rail ends it.',
    values: [2, 3, 5],
    cost: 0,
  },
  {
    id: 'crescendo',
    name: 'Crescendo',
    text: 'For every 6 streak that you gain, lightning strikes {n} times.',
    values: [2, 3, 5],
    cost: 8,
  },
  {
    id: 'encore',
    name: 'Encore',
    text: 'A streak that ends or fills up flies off as darts, which do {n} damage each.',
    values: [5, 9, 14],
    cost: 4,
  },
  {
    id: 'safetyNet',
    name: 'Safety Net',
    text: 'A streak of {n} or more is spent to save your last ball.',
    values: [12, 8, 4],
    cost: 0,
  },
];

const PINBALL: readonly Row[] = [
  {
    id: 'splitters',
    name: 'Splitters',
    text: 'Tables gain up to two bumpers. A bumper splits the ball, once in {n} seconds.',
    values: [20, 14, 9],
    cost: 12,
    fits: { kind: 'bumper', count: 2 },
  },
  {
    id: 'popGuns',
    name: 'Pop Guns',
    text: 'Tables gain up to two bumpers. A struck bumper shoots darts at the nearest bricks: {n}.',
    values: [2, 3, 5],
    cost: 8,
    fits: { kind: 'bumper', count: 2 },
  },
  {
    id: 'battery',
    name: 'Portal Battery',
    text: 'Every table has portals. They charge the ball, whose next {n} hits arc to two more bricks.',
    values: [2, 3, 5],
    cost: 8,
    fits: { kind: 'portal', count: 1 },
  },
  {
    id: 'kickers',
    name: 'Kickers',
    text: 'Both corners gain a kickback, which recharges after {n} hits.',
    values: [12, 7, 3],
    cost: 0,
  },
  {
    id: 'rampKit',
    name: 'Ramp Kit',
    text: 'Tables gain up to two ramps. A ball from a ramp hits {n} harder until it is back.',
    values: [3, 5, 8],
    cost: 6,
    fits: { kind: 'ramp', count: 2 },
  },
  {
    id: 'cannon',
    name: 'Cannon',
    text: 'Every table has a scoop. A ball that a scoop fires cuts through {n} bricks.',
    values: [2, 4, 6],
    cost: 8,
    fits: { kind: 'scoop', count: 1 },
  },
];

const POWDER: readonly Row[] = [
  {
    id: 'shortFuse',
    name: 'Short Fuse',
    text: 'One broken brick in {n} explodes: the tougher it was, the harder.',
    values: [5, 4, 3],
    cost: 10,
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    text: 'Tables gain an explosive. Blasts leave a fire that burns for {n} damage a second.',
    values: [1, 2, 3],
    cost: 12,
    fits: { kind: 'explosive', count: 1 },
  },
  {
    id: 'poppers',
    name: 'Party Poppers',
    text: 'One touch of a ball kills an enemy. Enemies burst for {n} damage.',
    values: [3, 6, 9],
    cost: 4,
  },
  {
    id: 'kegs',
    name: 'Powder Kegs',
    text: 'On each table, {n} bricks become explosives.',
    values: [3, 6, 9],
    cost: 6,
    fits: { kind: 'explosive' },
  },
  {
    id: 'cherryBomb',
    name: 'Cherry Bomb',
    text: 'One return in {n} carries a bomb to the first thing that it hits.',
    values: [4, 3, 2],
    cost: 12,
  },
  {
    id: 'shrapnel',
    name: 'Shrapnel',
    text: 'Tables gain an explosive. Blasts throw {n} shards.',
    values: [6, 10, 14],
    cost: 4,
    fits: { kind: 'explosive', count: 1 },
  },
];

const SWARM: readonly Row[] = [
  {
    id: 'twins',
    name: 'Twins',
    text: 'Each new ball is served with {n} more, and a floor shield.',
    values: [1, 2, 3],
    cost: 12,
  },
  {
    id: 'marbles',
    name: 'Marbles',
    text: 'One broken brick in {n} spills a marble: a small ball that costs nothing to lose.',
    values: [3, 2, 1],
    cost: 8,
  },
  {
    id: 'moons',
    name: 'Moons',
    text: 'Moons orbit the paddle: {n}. They bat balls back, and smash enemies and shots.',
    values: [2, 3, 5],
    cost: 0,
  },
  {
    id: 'mirror',
    name: 'Mirror',
    text: 'A second paddle mirrors yours, at {n}% of its width.',
    values: [50, 75, 100],
    cost: 0,
  },
  {
    id: 'juggler',
    name: 'Juggler',
    text: 'One return in {n} tosses up another ball.',
    values: [13, 9, 6],
    cost: 12,
  },
  {
    id: 'gang',
    name: 'Gang Up',
    text: 'Power-up bricks drop multiball. With company, a ball hits {n} harder.',
    values: [1, 2, 4],
    cost: 10,
  },
];

const THIN: readonly Row[] = [
  {
    id: 'needle',
    name: 'Needle',
    text: 'The ball hits 1 harder for each {n} px that the paddle is thin.',
    values: [20, 14, 10],
    cost: 14,
    isPlain: true,
  },
  {
    id: 'highWire',
    name: 'High Wire',
    text: 'A thin paddle scores up to {n}% more, and starts tables with a shield for each 40 px.',
    values: [50, 100, 150],
    cost: 6,
    isPlain: true,
  },
  {
    id: 'splinters',
    name: 'Splinters',
    text: 'Each return throws a splinter for each 30 px that the paddle is thin, for {n} damage.',
    values: [3, 5, 8],
    cost: 14,
  },
  {
    id: 'feather',
    name: 'Feather',
    text: 'A thin paddle slows the ball that is about to land, by up to {n}%.',
    values: [35, 45, 55],
    cost: 4,
    isPlain: true,
  },
  {
    id: 'stinger',
    name: 'Stinger',
    text: 'While it is {n} px or narrower, the paddle fires stings straight up.',
    values: [130, 150, 170],
    cost: 12,
  },
  {
    id: 'skewer',
    name: 'Skewer',
    text: 'One return in {n} skewers all that is above the paddle: the thinner, the harder.',
    values: [4, 3, 2],
    cost: 14,
  },
];

const TEDDY: readonly Row[] = [
  {
    id: 'heavyBall',
    name: 'Heavy Ball',
    text: 'The ball hits {n} harder.',
    values: [2, 3, 5],
    cost: 6,
    isPlain: true,
  },
  {
    id: 'stuffing',
    name: 'Fresh Stuffing',
    text: 'Each clear mends {n} px more.',
    values: [4, 8, 12],
    cost: 0,
    isPlain: true,
  },
  {
    id: 'magnet',
    name: 'Magnet Paws',
    text: 'Good power-ups drift to the paddle, and {n} more bricks on each table hold one.',
    values: [1, 2, 4],
    cost: 0,
    fits: { kind: 'prize' },
  },
];

function ofFamily(family: Family, rows: readonly Row[]): Perk[] {
  return rows.map((row) => ({ ...row, family }));
}

export const PERKS: readonly Perk[] = [
  ...ofFamily('aim', AIM),
  ...ofFamily('streak', STREAK),
  ...ofFamily('pinball', PINBALL),
  ...ofFamily('powder', POWDER),
  ...ofFamily('swarm', SWARM),
  ...ofFamily('thin', THIN),
  ...ofFamily('teddy', TEDDY),
];
