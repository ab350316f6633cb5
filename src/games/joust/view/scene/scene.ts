import type { Scene } from '../../../../kit/game-view.ts';
import type { Group } from '../../../../kit/picture/group.ts';
import { crispScale } from '../../../../kit/picture/pixel-art.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import { assembleScene } from '../../../../kit/scene/skeleton.ts';
import { layoutOfWave } from '../../sim/arena.ts';
import type { State } from '../../sim/state.ts';
import { CAVERNS } from '../art/caverns.ts';
import { paintPlace, type WavePlace } from '../art/places.ts';
import { spritesFor } from '../art/sprites.ts';
import { type Attire, attireOnShow } from '../attire.ts';
import { isOutdoors } from '../journey.ts';
import { packFor } from '../pack.ts';
import { soundEvent, soundFootsteps } from '../sound/cues.ts';
import { createBackdrop } from './backdrop.ts';
import { drawAir, drawLava, drawLedges } from './draw-cavern.ts';
import { drawEggs } from './draw-eggs.ts';
import { drawJourney } from './draw-journey.ts';
import { drawMonsters } from './draw-monsters.ts';
import { drawHeightMarks, drawRiders } from './draw-riders.ts';
import { Effects } from './effects.ts';
import { createLayers, type Layers, type Painting, wrapLayers } from './painting.ts';
import { showEvent, showTrails } from './reactions.ts';

function drawCavernAndRiders(painting: Painting, effects: Effects): void {
  if (isOutdoors(painting.state)) return;
  drawAir(painting);
  packFor(painting.state.rules)?.drawWind(painting);
  drawLava(painting);
  drawLedges(painting);
  drawEggs(painting);
  drawRiders(painting, effects);
  drawMonsters(painting);
  effects.draw(painting);
  drawHeightMarks(painting);
}

function placeOf(state: State): WavePlace {
  const { arena, rules } = state;
  return isOutdoors(state) ? 'dawn' : { layout: arena.layout, ceilingY: rules.world.ceilingY };
}

/** What follows this wave, once its last foe is on its way. */
function comingPlaces({ rules, wave }: State): WavePlace[] {
  if (wave.queue.length > 0) return [];
  if (rules.journey && wave.number === rules.waves.table.length) return ['dawn'];
  return [{ layout: layoutOfWave(rules, wave.number + 1), ceilingY: rules.world.ceilingY }];
}

export function createWaveScene(stage: Stage, root: Group): Scene<State, Attire> {
  const backdrop = createBackdrop(stage, paintPlace);
  let time = 0;
  let attire: Attire | undefined;

  const scene = assembleScene<State, Layers, Effects, Painting>(
    { root },
    {
      backdrop,
      createLayers,
      createEffects: () => new Effects(attire),

      showEvent,
      soundEvent,
      followState(effects, state, playSound): void {
        showTrails(effects, state);
        soundFootsteps(state, playSound);
      },

      bake(atlas, state): void {
        const scale = crispScale(stage.bakeScale);
        const sprites = spritesFor(state.rules.layouts);
        atlas.bake(attire?.addTo(sprites) ?? sprites, scale);
        attireOnShow.value = attire;
        backdrop.show(placeOf(state), scale);
        backdrop.expect(comingPlaces(state), scale);
      },
      beginPainting(layers, state, { blend, seconds, ownSeat }): Painting {
        time += seconds;
        const cavern = CAVERNS[state.arena.layout];
        return { ...layers, state, cavern, attire, blend, seconds, time, ownSeat };
      },
      steps: [drawCavernAndRiders, drawJourney, wrapLayers],
    },
  );

  function dress(given: Attire | undefined): void {
    attire = given;
    // Effects in flight may hold drawings that are about to leave the atlas.
    scene.reset();
  }
  return { ...scene, dress };
}
