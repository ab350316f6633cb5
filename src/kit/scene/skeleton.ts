import { at } from '../../engine/lists.ts';
import type { Frame, PlaySound, Scene } from '../game-view.ts';
import { Atlas } from '../picture/atlas.ts';
import { Group } from '../picture/group.ts';
import type { SpriteLayer } from '../picture/sprite-layer.ts';
import type { Stage } from '../picture/stage.ts';
import type { SceneEffects } from './scene-effects.ts';

interface Eventful {
  readonly events: readonly unknown[];
}

/** What is a game's own in its scene. A `Painting` is all that its steps need to draw one frame. */
export interface ScenePlan<State extends Eventful, Layers, Effects, Painting> {
  /** Lies behind all the layers. */
  readonly backdrop: { readonly group: Group; dispose(): void };
  /** From back to front. */
  createLayers(atlas: Atlas): Layers;
  /** Each run starts with new ones. */
  createEffects(): Effects;

  showEvent(effects: Effects, state: State, event: State['events'][number]): void;
  soundEvent(state: State, event: State['events'][number], playSound: PlaySound): void;
  /** Once a tick, for what goes on with no event to mark it. */
  followState(effects: Effects, state: State, playSound: PlaySound): void;

  /** Gives the atlas and the backdrop their art. Called each frame: they bake only what is new. */
  bake(atlas: Atlas, state: State): void;
  beginPainting(layers: Layers, state: State, frame: Frame, effects: Effects): Painting;
  /** Within a layer, a later step covers an earlier one. */
  readonly steps: readonly ((painting: Painting, effects: Effects) => void)[];
}

/** That of the first scene on a stage. It holds the backdrop, and then the layers. */
export function cameraOn({ root }: Stage): Group {
  return at(root.children, 0) as Group;
}

/** The plumbing that every game's scene shares. */
export function assembleScene<
  State extends Eventful,
  Layers extends Record<keyof Layers, SpriteLayer>,
  Effects extends SceneEffects,
  Painting,
>(stage: Pick<Stage, 'root'>, plan: ScenePlan<State, Layers, Effects, Painting>): Scene<State> {
  const atlas = new Atlas();
  const layers = plan.createLayers(atlas);
  const allLayers: SpriteLayer[] = Object.values(layers);
  const camera = stage.root.add(new Group([plan.backdrop.group, ...allLayers]));
  let effects = plan.createEffects();

  return {
    reset(): void {
      effects = plan.createEffects();
    },

    react(state: State, playSound: PlaySound): void {
      for (const event of state.events) {
        plan.showEvent(effects, state, event);
        plan.soundEvent(state, event, playSound);
      }
      plan.followState(effects, state, playSound);
    },

    draw(state: State, frame: Frame): void {
      plan.bake(atlas, state);
      for (const layer of allLayers) layer.clear();
      const shake = effects.shake.advance(frame.seconds);
      camera.x = shake.x;
      camera.y = shake.y;

      const painting = plan.beginPainting(layers, state, frame, effects);
      for (const step of plan.steps) step(painting, effects);
    },

    dispose(): void {
      plan.backdrop.dispose();
      stage.root.remove(camera);
      atlas.dispose();
    },
  };
}
