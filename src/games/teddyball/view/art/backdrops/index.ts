import { drawing, fill, within } from '../../../../../kit/picture/brush.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { downward } from '../../../../../kit/picture/gradient.ts';
import type { WorldId } from '../../../rules/worlds.ts';
import { PALETTES } from '../palettes.ts';
import { CROOKED_CARNIVAL } from './champion.ts';
import { ICE_PALACE } from './fairy.ts';
import { GOBLIN_WOOD } from './goblin.ts';
import { MAGNET_OBSERVATORY } from './mage.ts';
import { EMBER_VOLCANO } from './phoenix.ts';
import { curtains, gauze, playfield } from './playfield.ts';
import { DARK_FORGE } from './smith.ts';
import { createStage, HEIGHT, SHEET, type ToyScene, WIDTH } from './stage.ts';
import { STORM_TEMPLE } from './titan.ts';
import { CLOCKWORKS } from './tortoise.ts';
import { MOONLIT_CRYPT } from './vampire.ts';
import { WINDMILL_MOOR } from './witch.ts';

const SCENES: Readonly<Record<WorldId, ToyScene>> = {
  goblin: GOBLIN_WOOD,
  mage: MAGNET_OBSERVATORY,
  witch: WINDMILL_MOOR,
  smith: DARK_FORGE,
  phoenix: EMBER_VOLCANO,
  fairy: ICE_PALACE,
  tortoise: CLOCKWORKS,
  vampire: MOONLIT_CRYPT,
  titan: STORM_TEMPLE,
  champion: CROOKED_CARNIVAL,
};

/** The whole table's picture, with its origin at the top left. */
export function backdropOf(world: WorldId): Drawing {
  return drawing([0, 0, WIDTH, HEIGHT], (pen) => {
    const scene = SCENES[world];
    const stage = createStage(pen, PALETTES[world]);
    fill(pen, SHEET, downward(pen, 0, 420, stage.deep, stage.dusk));
    within(pen, SHEET, () => scene.paintSet(stage));
    gauze(stage);
    curtains(stage);
    playfield(stage, scene);
  });
}
