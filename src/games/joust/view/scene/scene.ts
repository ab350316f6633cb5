import { Container } from 'pixi.js';
import type { Frame, PlaySound, Scene } from '../../../../kit/game-view.ts';
import { Atlas } from '../../../../kit/picture/atlas.ts';
import { crispScale } from '../../../../kit/picture/pixel-art.ts';
import type { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import type { State } from '../../sim/state.ts';
import { SPRITES } from '../art/sprites.ts';
import { soundEvent, soundFootsteps } from '../sound/cues.ts';
import { Backdrop } from './backdrop.ts';
import { drawLava, drawLedges } from './draw-cavern.ts';
import { drawEggs } from './draw-eggs.ts';
import { drawMonsters } from './draw-monsters.ts';
import { drawHeightMarks, drawRiders } from './draw-riders.ts';
import { Effects } from './effects.ts';
import { createLayers, type Painting, WrappingLayer } from './painting.ts';
import { showEvent, showTrails } from './reactions.ts';

export function createScene(stage: Stage): Scene<State> {
  const atlas = new Atlas(SPRITES);
  const backdrop = new Backdrop();
  const layers = createLayers(atlas);
  const allLayers: SpriteLayer[] = Object.values(layers);
  const camera = new Container();
  camera.addChild(backdrop.container, ...allLayers.map((layer) => layer.container));
  stage.root.addChild(camera);

  let effects = new Effects();
  let time = 0;

  return {
    reset(): void {
      effects = new Effects();
    },

    react(state: State, playSound: PlaySound): void {
      for (const event of state.events) {
        showEvent(effects, state, event);
        soundEvent(state, event, playSound);
      }
      showTrails(effects, state);
      soundFootsteps(state, playSound);
    },

    draw(state: State, { blend, seconds }: Frame): void {
      const scale = crispScale(stage.bakeScale);
      atlas.bake(scale);
      backdrop.show(state.arena.layout, scale);
      for (const layer of allLayers) layer.clear();
      time += seconds;

      const painting: Painting = { ...layers, state, blend, time };
      drawLava(painting);
      drawLedges(painting);
      drawEggs(painting);
      drawRiders(painting, effects.landings);
      drawMonsters(painting);
      camera.position.copyFrom(effects.draw(layers, seconds));
      drawHeightMarks(painting);

      for (const layer of allLayers) {
        if (layer instanceof WrappingLayer) layer.wrap();
      }
    },

    dispose(): void {
      backdrop.dispose();
      camera.destroy({ children: true });
      atlas.dispose();
    },
  };
}
