import type { Pair } from '../../perks.ts';

export const PAIRS: readonly Pair[] = [
  {
    id: 'buzzSaw',
    name: 'Buzz Saw',
    of: ['razorEdge', 'bankShot'],
    text: 'A side rail sharpens a rising ball, which cuts through one more brick.',
  },
  {
    id: 'comet',
    name: 'Comet',
    of: ['curveball', 'cherryBomb'],
    text: 'Every curved ball carries a bomb.',
  },
  {
    id: 'crosshair',
    name: 'Crosshair',
    of: ['bullseye', 'shortFuse'],
    text: 'A bullseye strikes its column as well as its row.',
  },
  {
    id: 'pachinko',
    name: 'Pachinko',
    of: ['splitters', 'marbles'],
    text: 'Every bump spills a marble.',
  },
  {
    id: 'thunderGate',
    name: 'Thunder Gate',
    of: ['battery', 'crescendo'],
    text: 'Each trip through a portal calls down lightning.',
  },
  {
    id: 'firewall',
    name: 'Firewall',
    of: ['hotRail', 'wildfire'],
    text: 'The glowing rail spares the streak and sets the ball alight: its next hit starts a fire.',
  },
  {
    id: 'satellites',
    name: 'Satellites',
    of: ['moons', 'stinger'],
    text: 'The moons fire stings too, at any width.',
  },
  {
    id: 'hallOfMirrors',
    name: 'Hall of Mirrors',
    of: ['mirror', 'sweetSpot'],
    text: 'Both paddles throw the darts, and all of the mirror is a sweet spot.',
  },
  {
    id: 'pinata',
    name: 'Piñata',
    of: ['poppers', 'twins'],
    text: 'A bursting enemy lets out another ball.',
  },
  {
    id: 'knitting',
    name: 'Knitting Needles',
    of: ['needle', 'skewer'],
    text: 'Both ends of the paddle skewer.',
  },
  {
    id: 'wizard',
    name: 'Pinball Wizard',
    of: ['kickers', 'rampKit'],
    text: 'A ball from a ramp or a kickback cuts through bricks, and a ramp recharges the kickbacks.',
  },
];
