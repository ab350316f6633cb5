import { TICK_SECONDS } from '../../../../engine/time.ts';
import type { Scene } from '../../../../kit/game-view.ts';
import type { Atlas } from '../../../../kit/picture/atlas.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { SpriteLayer } from '../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import { assembleScene } from '../../../../kit/scene/skeleton.ts';
import type { HeroId } from '../../rules/heroes.ts';
import { isAscent } from '../../sim/ascent/state.ts';
import type { State } from '../../sim/state.ts';
import type { Finale } from '../ascent/summit/finale.ts';
import type { Attire } from '../attire.ts';
import { ascentPack, type Depth, heroInView, showsAscent } from '../pack.ts';
import { soundEvent } from '../sound/cues.ts';
import { Backdrop } from './backdrop.ts';
import { drawArrivals, drawEnemies, drawShots } from './draw-enemies.ts';
import { drawDrops, drawQuills } from './draw-items.ts';
import { drawClearing, drawCompanions, drawCrosshair, drawPlayer } from './draw-player.ts';
import { Effects } from './effects.ts';
import type { Layers, Painting } from './painting.ts';
import { showEvent, showTotals, showTrails } from './reactions.ts';
import { SPRITES } from './sprites.ts';

function createLayers(atlas: Atlas): Layers {
  return {
    glows: new SpriteLayer(atlas, 'add'),
    actors: new SpriteLayer(atlas, 'normal'),
    lights: new SpriteLayer(atlas, 'add'),
    overlay: new SpriteLayer(atlas, 'normal'),
  };
}

function ascentStep(depth: Depth): (painting: Painting, effects: Effects) => void {
  return (painting: Painting, effects: Effects): void => {
    if (showsAscent(painting)) ascentPack().draw(depth, painting, effects);
  };
}

export function createScene(stage: Stage): Scene<State, Attire> {
  const backdrop = new Backdrop(stage);

  let finale: Finale | undefined;
  let attire: Attire | undefined;

  /** Only Ascent has a hero. */
  function spritesFor(hero: HeroId | undefined): readonly Drawing[] {
    const plain = hero ? ascentPack().spritesFor(hero) : SPRITES;
    return attire?.spritesFor(hero ?? 'plain', plain) ?? plain;
  }

  const scene = assembleScene<State, Layers, Effects, Painting>(stage, {
    backdrop,
    createLayers,
    createEffects: () => new Effects(),

    showEvent(effects, state, event): void {
      showEvent(effects, state, event);
      if (isAscent(state)) ascentPack().showEvent(effects, state, event);
    },
    soundEvent,
    followState(effects, state, playSound): void {
      showTrails(effects, state);
      showTotals(effects, state);
      effects.crowding.countHits(state);
      effects.alarms.sound(state, playSound);
      if (isAscent(state)) ascentPack().followState(effects, state, playSound);
    },

    bake(atlas, state): void {
      atlas.bake(spritesFor(state.ascent?.hero.id), stage.bakeScale);
      const coming = heroInView.peek();
      if (coming) atlas.bakeAhead(spritesFor(coming), stage.bakeScale, stage);
      backdrop.show(state, stage.bakeScale);
    },
    beginPainting(layers, state, { blend, seconds, pointer }, { crowding }): Painting {
      crowding.advance(state, seconds);
      const { ownAlpha, throng } = crowding;
      const clock = state.clock + blend;
      const time = clock * TICK_SECONDS;
      return { ...layers, state, attire, blend, seconds, pointer, clock, time, ownAlpha, throng };
    },
    steps: [
      (painting) => backdrop.draw(painting),
      (painting, effects) => attire?.drawTrail?.(painting, effects),
      ascentStep('behind'),
      drawQuills,
      drawDrops,
      (painting, effects) => effects.drawBehindFoes(painting),
      drawClearing,
      drawCompanions,
      drawArrivals,
      drawEnemies,
      ascentStep('among'),
      (painting, effects) => effects.drawOverFoes(painting),
      drawPlayer,
      ascentStep('above'),
      drawShots,
      drawCrosshair,
      ({ state }) => {
        if (state.ascent) finale ??= new (ascentPack().Finale)(stage);
        finale?.draw(state, attire);
      },
    ],
  });

  return {
    ...scene,
    dress(worn: Attire | undefined): void {
      attire = worn;
    },
    dispose(): void {
      finale?.dispose();
      scene.dispose();
    },
  };
}
