import { at } from '../../../../engine/lists.ts';
import { sceneryTint } from '../../../../kit/comfort.ts';
import type { Group } from '../../../../kit/picture/group.ts';
import { pulse, shownAt } from '../../../../kit/picture/motion.ts';
import { BakedScenery } from '../../../../kit/picture/scenery.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import type { Stamp } from '../../../../kit/picture/stamp.ts';
import type { ArenaId } from '../../rules/world.ts';
import { arenaForWave, changesArena } from '../../sim/arena.ts';
import type { Arena, State, Wave } from '../../sim/state.ts';
import { SCENERY, type Scenery } from '../art/scenery/index.ts';
import { type ArenaPlace, artOfArena } from '../art/scenery/scenery.ts';
import { type AscentPainting, ascentPack, showsAscent } from '../pack.ts';
import type { Painting } from './painting.ts';
import { scattered } from './scattered.ts';
import { ITEM } from './sprites.ts';
import { startSceneryWorker } from './start-worker.ts';

/** How far each layer slides, as the player goes from the middle to a wall. */
const FAR_PARALLAX = 5;
const NEAR_PARALLAX = 16;
const FADE_IN_SECONDS = 0.7;
const CALM_TICKS = 20;
const FIREFLIES = 22;

function sceneryOf(id: ArenaId): Scenery {
  const scenery = SCENERY[id] ?? ascentPack().SCENERY[id];
  if (!scenery) throw new Error(`There is no picture of ${id}.`);
  return scenery;
}

function placeOf({ id, layout }: Arena): ArenaPlace {
  return { id, platformWidths: layout.platforms.map(({ left, right }) => right - left) };
}

/** An arena's scenery and platforms, baked again only when they or the screen change. */
export class Backdrop {
  readonly group: Group;
  private readonly scenery: BakedScenery<ArenaPlace>;
  private far: Stamp | undefined;
  private near: Stamp | undefined;
  private platforms: Stamp[] = [];
  private arena: Arena | undefined;
  private scale = 0;
  /** The latest wave in which the next one's arena was looked up. */
  private lookedAheadIn: Wave | undefined;

  constructor(stage: Stage) {
    this.scenery = new BakedScenery(stage, {
      artOf: (place) => artOfArena(sceneryOf(place.id), place),
      startWorker: startSceneryWorker,
    });
    this.group = this.scenery.group;
  }

  draw(painting: Painting): void {
    const { state, blend, seconds } = painting;
    const { rules, player } = state;
    this.group.alpha = Math.min(
      1,
      this.group.alpha + (seconds > 0 ? seconds / FADE_IN_SECONDS : 1),
    );

    const lean = 1 - (2 * shownAt(player, blend).x) / rules.world.width;
    this.far?.moved(lean * FAR_PARALLAX, 0).tinted(sceneryTint());
    this.near?.moved(lean * NEAR_PARALLAX, 0).tinted(sceneryTint());
    if (showsAscent(painting)) this.crumble(painting);
    drawFireflies(painting, sceneryOf(state.arena.id).moteColour);
  }

  private crumble(painting: AscentPainting): void {
    painting.state.arena.layout.platforms.forEach(({ left, y }, index) => {
      const { shiftX, shiftY, alpha } = ascentPack().platformPose(painting, index);
      at(this.platforms, index)
        .moved(left + shiftX, y + shiftY)
        .faded(alpha);
    });
  }

  dispose(): void {
    this.scenery.dispose();
  }

  show(state: State, scale: number): void {
    if (state.arena !== this.arena || scale !== this.scale) this.setArena(state, scale);
    if (state.wave !== this.lookedAheadIn && state.wave.waiting.length === 0) this.lookAhead(state);
  }

  /** Once a wave's last foe has come, there are still seconds to go. */
  private lookAhead(state: State): void {
    const { rules, wave } = state;
    const next = wave.number + 1;
    const arenas = changesArena(rules, next) ? [arenaForWave(rules, state, next)] : [];
    this.scenery.expect(arenas.map(placeOf), this.scale);
    this.lookedAheadIn = wave;
  }

  private setArena({ arena, wave }: State, scale: number): void {
    const previous = this.arena;
    const isSameLayout = JSON.stringify(arena.layout) === JSON.stringify(previous?.layout);
    // Only a wave's calm start has time for a fade. A run that is continued shows at once.
    if (previous && !isSameLayout && wave.ticks < CALM_TICKS) this.group.alpha = 0;
    this.arena = arena;
    this.scale = scale;
    this.lookedAheadIn = undefined;

    [this.far, this.near, , ...this.platforms] = this.scenery.show(placeOf(arena), scale);
    arena.layout.platforms.forEach(({ left, y }, index) => {
      at(this.platforms, index).moved(left, y).faded(1);
    });
  }
}

function drawFireflies(painting: Painting, colour: number): void {
  const { time } = painting;
  const { width, floorY } = painting.state.rules.world;
  for (let index = 1; index <= FIREFLIES; index++) {
    const scatter = scattered(index);
    const place = {
      x: (index / FIREFLIES) * width + Math.sin(time * 0.3 + index * 2) * 60,
      y: floorY * (0.3 + 0.65 * scatter) + Math.sin(time * 0.5 + index * 5) * 25,
    };
    painting.glows.addGlow(ITEM.glow, place, 7, colour, 0.7 * pulse(time * 0.25 + scatter * 3));
  }
}
