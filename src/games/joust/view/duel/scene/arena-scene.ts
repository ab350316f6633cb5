/** Draws one state of a duel, whether it is the present or a still of the film. */

import { at } from '../../../../../engine/lists.ts';
import { seconds as ticksIn } from '../../../../../engine/time.ts';
import type { Scene } from '../../../../../kit/game-view.ts';
import type { Group } from '../../../../../kit/picture/group.ts';
import { crispScale } from '../../../../../kit/picture/pixel-art.ts';
import type { Stage } from '../../../../../kit/picture/stage.ts';
import { assembleScene } from '../../../../../kit/scene/skeleton.ts';
import type { DuelArena } from '../../../rules/duel.ts';
import type { DuelState } from '../../../sim/duel/state.ts';
import { spritesFor } from '../../art/sprites.ts';
import { type Attire, attireOnShow } from '../../attire.ts';
import { createBackdrop } from '../../scene/backdrop.ts';
import { drawAir, drawLava, drawLedges } from '../../scene/draw-cavern.ts';
import { drawMonsters } from '../../scene/draw-monsters.ts';
import { Effects } from '../../scene/effects.ts';
import { createLayers, type Layers, wrapLayers } from '../../scene/painting.ts';
import { showTrails } from '../../scene/reactions.ts';
import { soundFootsteps } from '../../sound/cues.ts';
import { type ArenaPlace, lookOfArena, paintArena } from '../art/arenas.ts';
import { attireOfDuel } from '../art/sprites.ts';
import { soundDuelEvent } from '../sounds.ts';
import { drawArenaIdea, drawRisingLava } from './draw-arena.ts';
import { drawDuellists, drawMarkers } from './draw-duellists.ts';
import type { DuelPainting } from './painting.ts';
import { showCelebration, showDuelEvent } from './reactions.ts';

function placeOf({ rules }: DuelState, { id, layout }: DuelArena): ArenaPlace {
  return { id, layout, ceilingY: rules.world.ceilingY };
}

/** The next round's, once this one has been under way for a moment. */
function comingPlaces(state: DuelState): ArenaPlace[] {
  const { tour, round } = state.duel;
  if (round.stage === 'countIn') return [];
  return [placeOf(state, at(tour, state.wave.number % tour.length))];
}

export function createArenaScene(stage: Stage, root: Group): Scene<DuelState, Attire> {
  const backdrop = createBackdrop(stage, paintArena);
  let attire = attireOfDuel(undefined);
  let time = 0;
  let blown = 0;

  const scene = assembleScene<DuelState, Layers, Effects, DuelPainting>(
    { root },
    {
      backdrop,
      createLayers,
      createEffects: () => new Effects(attire),

      showEvent: showDuelEvent,
      soundEvent: soundDuelEvent,
      followState(effects, state, playSound): void {
        showCelebration(effects, state);
        if (state.duel.round.stage !== 'fight') return;
        showTrails(effects, state);
        soundFootsteps(state, playSound);
      },

      bake(atlas, state): void {
        const scale = crispScale(stage.bakeScale);
        atlas.bake(attire.addTo(spritesFor(state.rules.layouts)), scale);
        attireOnShow.value = attire;
        backdrop.show(placeOf(state, state.duel.round.arena), scale);
        backdrop.expect(comingPlaces(state), scale);
      },
      beginPainting(layers, state, { blend, seconds, ownSeat }): DuelPainting {
        time += seconds;
        blown += state.duel.round.wind * seconds * ticksIn(1);
        const cavern = lookOfArena(state);
        return { ...layers, state, cavern, attire, blend, seconds, time, ownSeat, blown };
      },
      steps: [
        drawAir,
        drawRisingLava,
        drawLava,
        drawLedges,
        drawArenaIdea,
        drawDuellists,
        drawMonsters,
        (painting, effects): void => effects.draw(painting),
        drawMarkers,
        wrapLayers,
      ],
    },
  );

  function dress(given: Attire | undefined): void {
    attire = attireOfDuel(given);
    // Effects in flight may hold drawings that are about to leave the atlas.
    scene.reset();
  }
  return { ...scene, dress };
}
