import type { AscentPainting, Part } from '../../pack.ts';
import { EYRIE } from './art/eyrie.ts';
import { BADGES, MARKS } from './art/marks.ts';
import { MENACE_ART } from './art/menaces.ts';
import { BOSS_FOES, BOSS_SPRITES } from './bosses.ts';
import { cueFor, tuneFor } from './cues.ts';
import { drawElites } from './draw-elites.ts';
import { drawMenaces, drawWarnings } from './draw-menaces.ts';
import { THREAT_EFFECTS } from './effects.ts';
import { LESSER_FOES, LESSER_SPRITES } from './foes.ts';
import { showEvent, showTrails } from './reactions.ts';
import { drawCracks, drawWind } from './weather.ts';

/** Ascent's own enemies, elites, hazards and bosses. */
export const THREATS: Part = {
  sprites: [
    ...LESSER_SPRITES,
    ...BOSS_SPRITES,
    ...Object.values(MENACE_ART).flat(),
    ...Object.values(BADGES),
    ...Object.values(MARKS),
  ],
  foes: { ...LESSER_FOES, ...BOSS_FOES },
  scenery: { eyrie: EYRIE },
  steps: {
    behind(painting: AscentPainting): void {
      drawWind(painting);
      drawCracks(painting);
      drawWarnings(painting);
    },
    among: drawElites,
    above: drawMenaces,
  },
  showEvent,
  followState: showTrails,
  sounds: Object.values(THREAT_EFFECTS),
  cueFor,
  tuneFor,
};
