import type { Cell } from '../../level/level.ts';
import type { Attack, BeamLook, Move, ShotLook, Volley } from '../attacks.ts';

type Row = Move & Pick<Attack, 'name'>;

function cellsOfRow(row: number, columns: readonly number[]): Cell[] {
  return columns.map((column) => ({ column, row }));
}

const GUARD_ROW = cellsOfRow(5, [2, 3, 4, 5, 6, 7, 8, 9]);

function volley(
  name: string,
  look: ShotLook,
  from: Volley['from'],
  count: number,
  speed: number,
): Row {
  return { type: 'volley', name, look, from, count, spacing: 230, speed };
}

function beams(name: string, look: BeamLook, count: number, width: number, drains = 0): Row {
  return { type: 'beams', name, look, count, spacing: 290, width, drains };
}

const ROWS = {
  rubble: volley('Rubble toss', 'rubble', 'boss', 1, 4),
  rockslide: volley('Rockslide', 'rubble', 'boss', 3, 4.5),
  wall: { type: 'build', name: 'Brick it up', kind: 'brick', cells: GUARD_ROW, count: 3 },
  kegs: { type: 'build', name: 'Powder kegs', kind: 'explosive', cells: GUARD_ROW, count: 2 },

  repel: { type: 'force', name: 'Repulsion', kind: 'repel', ticks: 200, rate: 0.022 },
  sparks: volley('Bumper sparks', 'spark', 'bumper', 2, 4.5),
  magnetRay: beams('Magnet ray', 'magnet', 1, 60),

  blink: { type: 'blink', name: 'Vanishing act' },
  gust: { type: 'force', name: 'Gale', kind: 'gust', ticks: 200, rate: 0.012 },
  hex: volley('Portal hex', 'hex', 'portal', 2, 4.5),
  hexStorm: volley('Hex storm', 'hex', 'portal', 3, 5.5),

  hammer: beams('Hammer blow', 'hammer', 1, 100),
  twinHammers: beams('Twin hammers', 'hammer', 2, 90),
  slag: volley('Hot slag', 'ember', 'spawner', 2, 5),
  reforge: {
    type: 'build',
    name: 'Reforge',
    kind: 'spawner',
    cells: cellsOfRow(5, [3, 8]),
    count: 1,
  },

  embers: volley('Ember fan', 'ember', 'boss', 3, 5),
  firestorm: volley('Firestorm', 'ember', 'ceiling', 4, 6),
  clutch: { type: 'build', name: 'Fire eggs', kind: 'explosive', cells: GUARD_ROW, count: 3 },

  icicles: volley('Icicles', 'icicle', 'ceiling', 3, 6.5),
  hail: volley('Hailstorm', 'icicle', 'ceiling', 4, 7.5),
  iceWall: { type: 'build', name: 'Ice wall', kind: 'brick', cells: GUARD_ROW, count: 4 },
  coldSnap: { type: 'spell', name: 'Cold snap' },

  cogs: volley('Loose cogs', 'cog', 'boss', 3, 6),
  rewind: { type: 'rewind', name: 'Rewind', count: 4 },
  standstill: { type: 'spell', name: 'Standstill' },

  bats: { type: 'summon', name: 'Children of the night', enemy: 'bat', count: 2 },
  drain: beams('Life drain', 'drain', 1, 80, 2),
  fangs: volley('Fangs', 'fang', 'boss', 2, 6.5),
  eclipse: { type: 'spell', name: 'Eclipse' },

  bolt: beams('Thunderbolt', 'lightning', 1, 70),
  forkedBolt: beams('Forked lightning', 'lightning', 3, 56),
  arcs: volley('Ball lightning', 'spark', 'bumper', 3, 6.5),
  overcharge: { type: 'spell', name: 'Overcharge' },

  prism: beams('Prism lance', 'prism', 2, 70),
  champions: { type: 'summon', name: 'Call to arms', enemy: 'miniBoss', count: 1 },
} as const satisfies Record<string, Row>;

/** Each has its key for its id. */
export const ATTACKS = Object.fromEntries(
  Object.entries(ROWS).map(([id, row]) => [id, { id, ...row }]),
) as Readonly<Record<keyof typeof ROWS, Attack>>;
