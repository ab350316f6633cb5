import { batch, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { CommonRules } from '../../engine/game.ts';
import type { Input } from '../../engine/input.ts';
import { InputError } from '../../engine/input-error.ts';
import type { StartOptions } from '../../engine/options.ts';
import { hasRuleSet, type RuleSet } from '../../engine/rule-set.ts';
import type { Run } from '../../engine/run.ts';
import { comfort } from '../../kit/comfort.ts';
import type { Actions } from '../../kit/devices/actions.ts';
import { Controls } from '../../kit/devices/controls.ts';
import { rumble } from '../../kit/devices/gamepads.ts';
import { device } from '../../kit/devices/in-hand.ts';
import { listenToDevices, pollDevices } from '../../kit/devices/listen.ts';
import { runFrames } from '../../kit/frame-loop.ts';
import type { GameView, GuideProps } from '../../kit/game-view.ts';
import { Session, type SessionPhase } from '../../kit/session.ts';
import type { PastRun } from '../data/past-run.ts';
import type { Save } from '../data/saves.ts';
import { dismiss, type Notice, notify } from '../notices.ts';
import type { Keeper } from './keeper.ts';
import { fileAway } from './past-runs.ts';
import { HUD_TICKS, type Projector } from './projector.ts';
import { newDemo, newRun, type RuleSets, resumeRun } from './runs.ts';

export interface RunEnding {
  readonly isNewBest: boolean;
  readonly past: PastRun;
}

export interface RunScreen {
  readonly name: 'run';
  readonly run: Run;
  readonly phase: SessionPhase;
  readonly ticks: number;
  /** Once it is over. */
  readonly ending: RunEnding | undefined;
}

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'map'; readonly level: number }
  | { readonly name: 'resuming'; readonly progress: number }
  | RunScreen;

/** One game, switched on: its title demo or the player's run, and the ways between them. */
export class Machine {
  readonly screen: Signal<Screen> = signal({ name: 'title' });
  readonly keeper: Keeper;
  readonly projector: Projector;
  readonly controls: Controls;
  private readonly ruleSets: RuleSets;
  private readonly view: GameView;
  private readonly power = new AbortController();
  private session: Session<unknown>;
  private undoNotice: Notice | undefined;

  constructor(
    view: GameView,
    ruleSets: RuleSets,
    projector: Projector,
    keeper: Keeper,
    actions: ReadonlySignal<Actions>,
  ) {
    this.view = view;
    this.ruleSets = ruleSets;
    this.projector = projector;
    this.keeper = keeper;
    this.controls = new Controls(actions.peek());
    this.power.signal.onabort = effect(() => this.controls.bind(actions.value));
    this.session = this.createDemo();

    listenToDevices(this.controls, {
      isPlaying: () => this.isPlaying,
      toWorld: projector.stage.toWorld,
      onLeave: () => this.setPaused(true),
      signal: this.power.signal,
    });
    runFrames((elapsedMs) => this.frame(elapsedMs), this.power.signal);
  }

  /** That of the mode's new runs. */
  ruleSetOf(mode: string): RuleSet {
    return this.ruleSets[mode] as RuleSet;
  }

  get guideProps(): GuideProps<CommonRules> {
    const { game, setup, state } = this.session.run;
    const rules = game.rules(state);
    const current = Object.values(this.ruleSets).map((each) => [each.mode, each.rules]);
    return { rules, rulesByMode: { ...Object.fromEntries(current), [setup.mode]: rules } };
  }

  start(mode: string, options: StartOptions): void {
    this.setPaused(true);
    if (this.keeper.abandon()) this.offerUndo();
    this.play(newRun(this.ruleSetOf(mode), options), false);
  }

  restart(): void {
    const { mode, options } = this.session.run.setup;
    this.start(mode, options);
  }

  async continueSaved(): Promise<void> {
    const save = this.keeper.saved.value;
    if (save && this.screen.value.name !== 'resuming') await this.resume(save);
  }

  /** Swaps the present run for the abandoned one. */
  async takeBackAbandoned(): Promise<void> {
    if (!this.keeper.abandoned.value || this.screen.value.name === 'resuming') return;
    this.setPaused(true);
    this.keeper.swap();
    await this.continueSaved();
  }

  setPaused(paused: boolean): void {
    if (this.screen.value.name !== 'run') return;
    // The pause menu makes the same offer.
    if (paused) dismiss(this.undoNotice);
    this.session.paused = paused;
    this.publish();
  }

  choose(inputs: readonly Input[]): void {
    this.session.choose(inputs);
    this.publish();
  }

  showTitle(): void {
    this.showOverDemo({ name: 'title' });
  }

  /** The campaign's map, pointing at this level. */
  showMap(level: number): void {
    this.showOverDemo({ name: 'map', level });
  }

  dispose(): void {
    this.setPaused(true);
    this.power.abort();
    this.projector.dispose();
    this.keeper.dispose();
  }

  private get isPlaying(): boolean {
    return this.screen.peek().name === 'run' && this.session.phase === 'playing';
  }

  private showOverDemo(screen: Screen): void {
    this.setPaused(true);
    if (this.screen.value.name === 'run') this.session = this.createDemo();
    this.screen.value = screen;
  }

  private createDemo(): Session<unknown> {
    const { run, driver } = newDemo(this.view, this.ruleSetOf(this.view.game.defaultMode));
    this.projector.reset();
    return new Session(run, driver, (state) => this.projector.react(state, false));
  }

  private play(run: Run, paused: boolean): void {
    const readInputs = (state: unknown): Input[] => {
      this.controls.sample();
      return this.view.controls.readInputs(this.controls, state, run.setup.assists.autoFire);
    };
    this.projector.reset();
    this.controls.forgetPresses();
    this.session = new Session(run, { readInputs, choosesItself: false }, (state) =>
      this.feel(state),
    );
    this.session.paused = paused;
    this.publish(true);
  }

  private feel(state: unknown): void {
    this.projector.react(state, true);
    if (device.peek() !== 'gamepad' || !comfort.peek().rumble) return;
    for (const each of this.view.controls.rumbles(state)) rumble(each);
  }

  private async resume({ replay }: Save): Promise<void> {
    const { game } = this.view;
    const showProgress = (progress: number): void => {
      this.screen.value = { name: 'resuming', progress };
    };

    showProgress(0);
    try {
      const run = await resumeRun(game, replay, showProgress);
      if (!this.power.signal.aborted) this.play(run, true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.keeper.giveUp(hasRuleSet(game, replay.setup) ? 'damaged' : 'newer');
      this.session = this.createDemo();
      this.showTitle();
    }
  }

  private offerUndo(): void {
    const abandoned = this.keeper.abandoned.value;
    if (!abandoned) return;
    this.undoNotice = {
      text: 'New run started.',
      action: {
        label: `Back to ${abandoned.label}`,
        hint: 'takeBack',
        perform: () => this.takeBackAbandoned(),
      },
    };
    notify(this.undoNotice);
  }

  private frame(elapsedMs: number): void {
    pollDevices(this.controls);
    const { name } = this.screen.value;
    if (name === 'resuming') return;
    if (name !== 'run' && this.session.phase === 'over') this.session = this.createDemo();
    if (!this.isPlaying) this.controls.forgetPresses();

    this.session.frame(elapsedMs);
    this.projector.show(
      this.session,
      elapsedMs * this.session.pace,
      this.isPlaying ? this.controls.pointer : undefined,
    );
    if (name === 'run') this.publish();
  }

  /** Tells the screens, and storage, what has changed in the run. */
  private publish(isNewRun = false): void {
    if (this.session.isSpoilt) return;
    const { run, phase } = this.session;
    const shown = this.screen.value;
    const isSamePhase = !isNewRun && shown.name === 'run' && shown.phase === phase;
    if (isSamePhase && run.ticks - shown.ticks < (phase === 'playing' ? HUD_TICKS : 1)) return;

    batch(() => {
      this.keeper.recordProgress(run);
      const ending =
        phase === 'over'
          ? { isNewBest: this.keeper.finish(run), past: fileAway(this.view, run) }
          : undefined;
      if (phase === 'playing' && isSamePhase) this.keeper.saveIfDue(run);
      else if (phase !== 'over') this.keeper.save(run);
      this.screen.value = { name: 'run', run, phase, ticks: run.ticks, ending };
    });
  }
}
