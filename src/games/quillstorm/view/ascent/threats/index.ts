import { at } from '../../../../../engine/lists.ts';
import { type CommonKind, CREATURE_ART } from '../../art/creatures/index.ts';
import { SPARSE } from '../../art/scenery/arenas/sparse.ts';
import type { Part } from '../../pack.ts';
import { LOOKS } from '../../scene/enemy-looks.ts';
import type { Foe } from '../../scene/foes.ts';

function borrowed(kind: CommonKind): Foe {
  const portrait = at(CREATURE_ART[kind].move, 0);
  return { ...LOOKS[kind], portrait, pose: () => portrait };
}

/** Ascent's own enemies, elites, hazards and bosses. */
export const THREATS: Part = {
  sprites: [],
  sounds: [],
  foes: {
    thumper: borrowed('scurrier'),
    glinter: borrowed('shellback'),
    weaver: borrowed('swooper'),
    angler: borrowed('healer'),
    leapingBoss: borrowed('groundBoss'),
    stormBoss: borrowed('flyingBoss'),
  },
  scenery: { eyrie: SPARSE },
};
