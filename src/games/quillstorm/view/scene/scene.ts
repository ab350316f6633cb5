import { Container } from 'pixi.js';
import { seconds, TICK_SECONDS } from '../../../../engine/time.ts';
import type { Frame, PlaySound, Scene } from '../../../../kit/game-view.ts';
import { Atlas } from '../../../../kit/picture/atlas.ts';
import { shownAt } from '../../../../kit/picture/motion.ts';
import { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import type { State } from '../../sim/state.ts';
import { canShoot } from '../../sim/stats.ts';
import { soundEvent } from '../sound/cues.ts';
import { EFFECTS } from '../sound/effects.ts';
import { isInPeril } from '../ui/peril.ts';
import { Backdrop } from './backdrop.ts';
import { drawArrivals, drawEnemies, drawShots } from './draw-enemies.ts';
import { drawDrops, drawQuills } from './draw-items.ts';
import { drawCompanions, drawPlayer } from './draw-player.ts';
import { Effects } from './effects.ts';
import type { Layers, Painting } from './painting.ts';
import { COLOURS } from './palette.ts';
import { showEvent, showTrails } from './reactions.ts';
import { ITEM, SPRITES } from './sprites.ts';

const HEARTBEAT_TICKS = seconds(1.1);
/** Someone who fires each quill as it grows hears the alarm only this often. */
const ALARM_REST_TICKS = seconds(4);

export function createScene(stage: Stage): Scene<State> {
  const atlas = new Atlas(SPRITES);
  const backdrop = new Backdrop();
  const layers: Layers = {
    glows: new SpriteLayer(atlas, 'add'),
    actors: new SpriteLayer(atlas, 'normal'),
    lights: new SpriteLayer(atlas, 'add'),
    overlay: new SpriteLayer(atlas, 'normal'),
  };
  const allLayers = [layers.glows, layers.actors, layers.lights, layers.overlay];
  const camera = new Container();
  camera.addChild(backdrop.container, ...allLayers.map((layer) => layer.container));
  stage.root.addChild(camera);

  let effects = new Effects();
  let couldShoot = true;
  let alarmedAt = -Infinity;

  function soundCondition(state: State, playSound: PlaySound): void {
    if (canShoot(state) !== couldShoot) {
      couldShoot = !couldShoot;
      const isRested = state.clock - alarmedAt >= ALARM_REST_TICKS;
      if (couldShoot) playSound(EFFECTS.quillsBack);
      else playSound(isRested ? EFFECTS.outOfQuills : EFFECTS.dryFire);
      if (!couldShoot && isRested) alarmedAt = state.clock;
    }
    if (isInPeril(state) && state.clock % HEARTBEAT_TICKS === 0) playSound(EFFECTS.heartbeat);
  }

  return {
    reset(): void {
      effects = new Effects();
      couldShoot = true;
      alarmedAt = -Infinity;
    },

    react(state: State, playSound: PlaySound): void {
      for (const event of state.events) {
        showEvent(effects, state, event);
        soundEvent(state, event, playSound);
      }
      showTrails(effects, state);
      soundCondition(state, playSound);
    },

    draw(state: State, frame: Frame): void {
      const { blend, pointer } = frame;
      atlas.bake(stage.bakeScale);
      for (const layer of allLayers) layer.clear();
      const painting: Painting = {
        ...layers,
        state,
        blend,
        time: (state.clock + blend) * TICK_SECONDS,
      };

      backdrop.draw(painting, shownAt(state.player, blend), stage.bakeScale, frame.seconds);
      drawQuills(painting);
      drawDrops(painting);
      drawArrivals(painting);
      drawEnemies(painting);
      drawCompanions(painting);
      drawPlayer(painting, effects.moments);
      const offset = effects.draw(layers, frame.seconds);
      drawShots(painting);

      camera.position.set(offset.x, offset.y);
      if (!pointer) return;
      layers.overlay
        .add(ITEM.crosshair, pointer.x - offset.x, pointer.y - offset.y)
        .tinted(canShoot(state) ? COLOURS.white : COLOURS.danger);
    },

    dispose(): void {
      backdrop.dispose();
      camera.destroy({ children: true });
      atlas.dispose();
    },
  };
}
