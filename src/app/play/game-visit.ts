import { effect, type Signal, signal } from '@preact/signals';
import { InputError } from '../../engine/input-error.ts';
import type { ChosenOptions } from '../../engine/options.ts';
import { hasRuleSet, optionsOf } from '../../engine/rule-set.ts';
import type { Run } from '../../engine/run.ts';
import { dismiss, type Notice, notify } from '../../kit/notices.ts';
import type { Save } from '../data/saves.ts';
import type { RunKeeper } from './run-keeper.ts';
import { campaignOf, newRun, resumeRun, ruleSetOf } from './runs.ts';
import type { Booth, Visit, Way, WaysOn } from './visit.ts';

/** What is shown while no run is on. */
export type Front =
  | { readonly name: 'title' }
  | { readonly name: 'map'; readonly level: number }
  | { readonly name: 'resuming'; readonly progress: number };

/** A visit to a game's own levels: the ways between its title, its map and the player's runs. */
export class GameVisit implements Omit<Visit, 'Front'> {
  readonly front: Signal<Front> = signal({ name: 'title' });
  readonly quit: Way = { label: 'Save and quit', go: () => this.showTitle() };
  readonly booth: Booth;
  readonly keeper: RunKeeper;
  private undoNotice: Notice | undefined;

  constructor(booth: Booth, keeper: RunKeeper) {
    const { machine } = booth;
    this.booth = booth;
    this.keeper = keeper;
    // The pause menu makes the same offer.
    const stopWatching = effect(() => {
      if (machine.running.value?.phase === 'paused') dismiss(this.undoNotice);
    });
    machine.whileOn.addEventListener('abort', () => {
      stopWatching();
      dismiss(this.undoNotice);
      keeper.dispose();
    });
    machine.showDemo();
  }

  get takeBack(): Way | undefined {
    const abandoned = this.keeper.abandoned.value;
    return abandoned && { label: `Back to ${abandoned.label}`, go: () => this.swapRuns() };
  }

  start(mode: string, options: ChosenOptions): void {
    const { machine, ruleSets } = this.booth;
    machine.setPaused(true);
    const hasLeftRun = this.keeper.abandon();
    this.play(newRun(ruleSetOf(ruleSets, mode), options), false);
    if (hasLeftRun) this.offerUndo();
  }

  restart({ setup }: Run): void {
    this.start(setup.mode, setup.options);
  }

  async continueSaved(): Promise<void> {
    this.booth.machine.setPaused(true);
    const save = this.keeper.saved.value;
    if (save && !this.isResuming) await this.resume(save);
  }

  showTitle(): void {
    this.show({ name: 'title' });
  }

  /** The campaign's map, pointing at this level. */
  showMap(level: number): void {
    this.show({ name: 'map', level });
  }

  waysOnFrom(run: Run): WaysOn {
    const minor = [{ label: 'Title', go: (): void => this.showTitle() }];
    const campaign = campaignOf(this.booth.view, run);
    if (!campaign) return { main: [], minor };

    const { mode, options } = run.setup;
    const hasNext =
      campaign.resultOf(run.state) && options.level < optionsOf(run.ruleSet).level.most;
    const level = hasNext ? options.level + 1 : options.level;
    return {
      nextLevel: hasNext ? (): void => this.start(mode, { ...options, level }) : undefined,
      main: [{ label: 'World map', go: () => this.showMap(level) }],
      minor,
    };
  }

  private get isResuming(): boolean {
    return this.front.peek().name === 'resuming' && !this.booth.machine.running.peek();
  }

  private show(front: Front): void {
    this.front.value = front;
    this.booth.machine.showDemo();
  }

  private play(run: Run, isPaused: boolean): void {
    const { machine, devices } = this.booth;
    machine.start(run, { inputs: devices, keeper: this.keeper }, { isPaused });
  }

  /** Swaps the present run for the abandoned one. */
  private async swapRuns(): Promise<void> {
    if (!this.keeper.abandoned.value || this.isResuming) return;
    this.booth.machine.wait();
    this.keeper.swap();
    await this.resume(this.keeper.saved.value as Save);
  }

  private async resume({ replay }: Save): Promise<void> {
    const { machine, view } = this.booth;
    const showProgress = (progress: number): void => {
      this.front.value = { name: 'resuming', progress };
    };

    showProgress(0);
    machine.wait();
    try {
      const run = await resumeRun(view.game, replay, showProgress);
      if (!machine.whileOn.aborted) this.play(run, true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.keeper.giveUp(hasRuleSet(view.game, replay.setup) ? 'damaged' : 'newer');
      this.showTitle();
    }
  }

  private offerUndo(): void {
    const { takeBack } = this;
    if (!takeBack) return;
    const action = { label: takeBack.label, hint: 'takeBack', perform: takeBack.go };
    this.undoNotice = { text: 'New run started.', action };
    notify(this.undoNotice);
  }
}
