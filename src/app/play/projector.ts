import { effect } from '@preact/signals';
import type { Point } from '../../engine/collision.ts';
import type { Costume } from '../../engine/costume.ts';
import { findCabinet } from '../../games/cabinets.ts';
import { createMixer, type Mixer } from '../../kit/audio/mixer.ts';
import type { Sound } from '../../kit/audio/sound.ts';
import { NUMBER_FONT } from '../../kit/effects/floating-numbers.ts';
import type { GameView, Scene } from '../../kit/game-view.ts';
import { createStage, type Stage } from '../../kit/picture/stage.ts';
import type { Stepper } from '../../kit/session.ts';
import type { Wardrobe } from '../../kit/wardrobe.ts';
import { volumes } from '../data/settings.ts';

/** Effects never jump ahead by more than this, however long a frame took. */
const LONGEST_EFFECT_STEP_MS = 100;

type Shown = Pick<Stepper, 'phase' | 'blend' | 'run' | 'guess' | 'ownSeat'>;

function silence(): void {}

/** Empty if nobody wears anything. */
function describe(costumes: readonly Costume[] = []): string {
  return costumes.some((each) => Object.keys(each).length > 0) ? JSON.stringify(costumes) : '';
}

/** Shows and sounds whichever session it is given: one stage, scene and mixer for all runs. */
export class Projector {
  readonly stage: Stage;
  private readonly view: GameView;
  private readonly scene: Scene<unknown>;
  private readonly mixer: Mixer = createMixer(volumes.peek());
  private readonly stopFollowingVolumes = effect(() => this.mixer.setVolumes(volumes.value));
  /** In the latest tick. A crowd asks for one sound dozens of times, and only the first is heard. */
  private readonly sounded = new Set<Sound>();
  private readonly playOnce: Mixer['play'] = (sound, options) => {
    if (!this.sounded.has(sound)) this.mixer.play(sound, options);
    this.sounded.add(sound);
  };
  private preparedSounds: readonly Sound[] | undefined;
  private wardrobe: Wardrobe | undefined;
  private costumes: readonly Costume[] | undefined;

  static async create(host: HTMLElement, view: GameView): Promise<Projector> {
    // Without the font the numbers are baked in another, which is no reason not to play.
    await document.fonts.load(NUMBER_FONT).catch(() => undefined);
    return new Projector(createStage(host, view.world), view);
  }

  private constructor(stage: Stage, view: GameView) {
    this.stage = stage;
    this.view = view;
    this.scene = view.createScene(stage);
    this.mixer.prepare(view.sounds);
  }

  reset(): void {
    this.scene.reset();
  }

  react(state: unknown, audible: boolean): void {
    this.reactToGuess(state, audible);
    this.remember(state);
  }

  reactToGuess(state: unknown, audible: boolean): void {
    this.sounded.clear();
    this.scene.react(state, audible ? this.playOnce : silence);
  }

  remember(state: unknown): void {
    this.scene.remember?.(state);
  }

  show(session: Shown, elapsedMs: number, pointer: Point | undefined): void {
    const { phase, blend, ownSeat } = session;
    const run = session.guess ?? session.run;
    // After the end the effects play out, though the world has stopped.
    const moves = phase === 'playing' || phase === 'over';
    const seconds = moves ? Math.min(elapsedMs, LONGEST_EFFECT_STEP_MS) / 1000 : 0;
    if (run.setup.costumes !== this.costumes) void this.dress(run.setup.costumes);
    this.scene.draw(run.state, { blend, seconds, pointer, ownSeat });
    this.stage.render();

    const sounds = this.view.preparedSounds?.(run.state);
    if (sounds && sounds !== this.preparedSounds) this.mixer.prepare(sounds);
    this.preparedSounds = sounds;
    this.mixer.playTune(this.view.tuneFor(run.state));
    this.mixer.duckMusic(phase !== 'playing');
  }

  /**
   * Until the wardrobe is here, or if it cannot be had, the players are drawn plain. New clothes
   * mean a new atlas, so the same ones stay on from run to run.
   */
  async dress(costumes: readonly Costume[] | undefined): Promise<void> {
    const wanted = describe(costumes);
    const isWorn = wanted === describe(this.costumes) && this.wardrobe !== undefined;
    this.costumes = costumes;
    if (isWorn) return;
    if (!costumes || !wanted) return this.scene.dress?.(undefined);
    const cabinet = findCabinet(this.view.game.id);
    this.wardrobe ??= await cabinet?.loadWardrobe().catch(() => undefined);
    if (describe(this.costumes) === wanted) this.scene.dress?.(this.wardrobe?.attireOf(costumes));
  }

  dispose(): void {
    this.stopFollowingVolumes();
    this.mixer.dispose();
    this.scene.dispose();
    this.stage.dispose();
  }
}
