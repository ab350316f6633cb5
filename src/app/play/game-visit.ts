import type { ChosenOptions } from '../../engine/options.ts';
import { optionsOf } from '../../engine/rule-set.ts';
import type { Run } from '../../engine/run.ts';
import type { SetUp } from '../../kit/set-up.ts';
import { askToKeepStorage } from '../../kit/storage/lasting.ts';
import { createInnerScreen, type InnerScreen } from '../../kit/ui/inner-screen.ts';
import { KeptRuns } from './kept-runs.ts';
import { campaignOf } from './runs.ts';
import type { Booth, Visit, Way, WaysOn } from './visit.ts';

export interface OpenMap {
  /** The one that it points at. */
  readonly level: number;
  /** Back to the title or the results, whichever it was opened from. */
  close(): void;
}

export interface OpenSetUp extends Pick<OpenMap, 'close'> {
  readonly mode: string;
  readonly setUp: SetUp;
}

/** A visit to a game's own levels: the ways between its title, its inner screens and the player's runs. */
export class GameVisit implements Omit<Visit, 'Front'> {
  /** While neither it nor a run is on, the title is. */
  readonly inner: InnerScreen<OpenMap | OpenSetUp> = createInnerScreen();
  readonly quit: Way = {
    label: 'Save and quit',
    go: () => {
      this.showTitle();
      askToKeepStorage();
    },
  };
  readonly booth: Booth;
  readonly runs: KeptRuns;

  constructor(booth: Booth) {
    this.booth = booth;
    this.runs = new KeptRuns(booth, (text) => booth.cabinet.workshop?.noteClear(text));
    booth.machine.whileOn.addEventListener('abort', this.inner.close);
    if (!booth.machine.running.peek()) booth.machine.showDemo();
  }

  get takeBack(): Way | undefined {
    return this.runs.takeBack;
  }

  start(mode: string, options: ChosenOptions): void {
    this.inner.close();
    void this.runs.start(mode, options);
  }

  restart({ setup }: Run): void {
    this.start(setup.mode, setup.options);
  }

  showTitle(): void {
    this.booth.machine.showDemo();
  }

  /** The campaign's map, pointing at this level. */
  showMap(level: number): void {
    this.showInner({ level });
  }

  showSetUp(mode: string, setUp: SetUp): void {
    this.showInner({ mode, setUp });
  }

  private showInner(screen: Omit<OpenMap, 'close'> | Omit<OpenSetUp, 'close'>): void {
    const { machine } = this.booth;
    const results = machine.running.peek();
    const close = (): void => {
      this.inner.close();
      if (results) machine.revisit(results);
    };
    this.inner.open({ ...screen, close }, close);
    machine.showDemo();
  }

  waysOnFrom(run: Run): WaysOn {
    const minor = [{ label: 'Title', go: (): void => this.showTitle() }];
    const campaign = campaignOf(this.booth.view, run);
    const { mode, options } = run.setup;
    const setUp = this.booth.view.modes.find(({ id }) => id === mode)?.setUp;
    if (setUp)
      return { main: [{ label: setUp.label, go: () => this.showSetUp(mode, setUp) }], minor };
    if (!campaign) return { main: [], minor };

    const hasNext =
      campaign.resultOf(run.state) && options.level < optionsOf(run.ruleSet).level.most;
    const level = hasNext ? options.level + 1 : options.level;
    return {
      nextLevel: hasNext ? (): void => this.start(mode, { ...options, level }) : undefined,
      main: [{ label: 'World map', go: () => this.showMap(level) }],
      minor,
    };
  }
}
