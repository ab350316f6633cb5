import type { Scene } from '../../../../kit/game-view.ts';
import { Group } from '../../../../kit/picture/group.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import { cameraOn } from '../../../../kit/scene/skeleton.ts';
import { isDuel } from '../../sim/queries.ts';
import type { State } from '../../sim/state.ts';
import type { Attire } from '../attire.ts';
import { duelView } from '../pack.ts';
import { createWaveScene } from './scene.ts';

interface Part {
  readonly root: Group;
  readonly scene: Scene<State, Attire>;
}

/** Hands each state to the scene of waves, or to that of duels, which is made when it is first needed. */
export function createScene(stage: Stage): Scene<State, Attire> {
  // It stands first on the stage and in no group, since that is where a ghost looks for it.
  const waves = createWaveScene(stage, stage.root) as Scene<State, Attire>;
  const parts = new Map<boolean, Part>([[false, { root: cameraOn(stage), scene: waves }]]);
  let attire: Attire | undefined;

  function createDuelPart(): Part {
    const root = stage.root.add(new Group());
    const scene = duelView().createDuelScene(stage, root) as Scene<State, Attire>;
    scene.dress?.(attire);
    return { root, scene };
  }

  function partFor(state: State): Part {
    const part = parts.get(isDuel(state)) ?? createDuelPart();
    parts.set(isDuel(state), part);
    return part;
  }

  return {
    reset(): void {
      for (const { scene } of parts.values()) scene.reset();
    },
    dress(given): void {
      attire = given;
      for (const { scene } of parts.values()) scene.dress?.(given);
    },
    react: (state, playSound) => partFor(state).scene.react(state, playSound),
    remember: (state) => partFor(state).scene.remember?.(state),
    draw(state, frame): void {
      const shown = partFor(state);
      for (const { root } of parts.values()) root.isVisible = root === shown.root;
      shown.scene.draw(state, frame);
    },
    dispose(): void {
      for (const { scene } of parts.values()) scene.dispose();
    },
  };
}
