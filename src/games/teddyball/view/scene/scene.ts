import type { Scene } from '../../../../kit/game-view.ts';
import type { Atlas } from '../../../../kit/picture/atlas.ts';
import { StillBackdrop } from '../../../../kit/picture/bake.ts';
import { PIXEL } from '../../../../kit/picture/pixel-art.ts';
import { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import { assembleScene } from '../../../../kit/scene/skeleton.ts';
import type { State, Table } from '../../sim/state.ts';
import { PALETTES } from '../art/palettes.ts';
import { TableSprites } from '../art/sprites.ts';
import { tableArt } from '../art/table.ts';
import { soundEvent } from '../sound/cues.ts';
import { drawAttacks } from './draw-attacks.ts';
import { drawBalls } from './draw-balls.ts';
import { drawBoss, drawFallenBoss } from './draw-boss.ts';
import { drawDrops, drawEnemies } from './draw-creatures.ts';
import { drawPaddle } from './draw-paddle.ts';
import { drawParts } from './draw-parts.ts';
import { drawTable } from './draw-table.ts';
import { drawTeddy } from './draw-teddy.ts';
import { drawDarkness, drawTwist } from './draw-twists.ts';
import { Effects } from './effects.ts';
import type { Layers, Painting } from './painting.ts';
import { showEvent, showWakes } from './reactions.ts';

function clockOf({ rules, table }: State, blend: number): number {
  const cheered = table.cheerTicks === null ? 0 : rules.flow.cheerTicks - table.cheerTicks;
  return table.clock + cheered + blend;
}

function createLayers(atlas: Atlas): Layers {
  return {
    ground: new SpriteLayer(atlas, 'normal'),
    glows: new SpriteLayer(atlas, 'add'),
    things: new SpriteLayer(atlas, 'normal'),
    lights: new SpriteLayer(atlas, 'add'),
    signs: new SpriteLayer(atlas, 'normal'),
  };
}

export function createScene(stage: Stage): Scene<State> {
  const backdrop = new StillBackdrop(tableArt);
  let sprites: TableSprites | undefined;

  /** Kept for as long as they suit the table, so that the atlas is not baked again. */
  function spritesFor({ world, cell, level }: Table): TableSprites {
    const hasBoss = level.goal === 'boss';
    if (!sprites?.suit(world.id, cell, hasBoss))
      sprites = new TableSprites(world.id, cell, hasBoss);
    return sprites;
  }

  return assembleScene<State, Layers, Effects, Painting>(stage, {
    backdrop,
    createLayers,
    createEffects: () => new Effects(),

    showEvent,
    soundEvent,
    followState(effects, state): void {
      effects.trails.follow(state.table.balls);
      showWakes(effects, state);
    },

    bake(atlas, { table }): void {
      // A whole number of texels for each pixel of the enemies' art.
      atlas.bake(spritesFor(table).all, Math.ceil(stage.bakeScale * PIXEL) / PIXEL);
      backdrop.show(table.world.id, stage.bakeScale);
    },
    beginPainting(layers, state, { blend, seconds }, effects): Painting {
      effects.advance(state, seconds);
      return {
        ...layers,
        state,
        blend,
        seconds,
        sprites: spritesFor(state.table),
        palette: PALETTES[state.table.world.id],
        time: effects.time,
        clock: clockOf(state, blend),
        darkness: effects.darkness,
      };
    },
    steps: [
      drawDarkness,
      drawTable,
      drawBoss,
      drawFallenBoss,
      drawParts,
      drawEnemies,
      drawTeddy,
      drawPaddle,
      drawTwist,
      (painting, effects) => effects.draw(painting),
      drawDrops,
      drawAttacks,
      drawBalls,
    ],
  });
}
