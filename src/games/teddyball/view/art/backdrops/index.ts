import { drawing, fill } from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import type { WorldId } from '../../../rules/worlds.ts';
import { PALETTES } from '../palettes.ts';
import { GOBLIN_WOOD } from './goblin.ts';
import { downward } from './painters.ts';
import { curtains, gauze, playfield } from './playfield.ts';
import { createStage, HEIGHT, SHEET, WIDTH } from './stage.ts';

/** The whole table's picture, with its origin at the top left. */
export function backdropOf(world: WorldId): Drawing {
  return drawing([0, 0, WIDTH, HEIGHT], (pen) => {
    const scene = GOBLIN_WOOD;
    const stage = createStage(pen, PALETTES[world]);
    fill(pen, SHEET, downward(pen, 0, 420, stage.deep, stage.dusk));
    scene.paintSet(stage);
    gauze(stage);
    curtains(stage);
    playfield(stage, scene);
  });
}
