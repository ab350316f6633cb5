import { type Signal, signal } from '@preact/signals';
import type { ChosenOptions } from '../../engine/options.ts';
import { optionsOf } from '../../engine/rule-set.ts';
import type { Run } from '../../engine/run.ts';
import { askToKeepStorage } from '../../kit/storage/lasting.ts';
import { KeptRuns } from './kept-runs.ts';
import { campaignOf } from './runs.ts';
import type { Booth, Visit, Way, WaysOn } from './visit.ts';

/** What is shown while no run is on. */
export type Front = { readonly name: 'title' } | { readonly name: 'map'; readonly level: number };

/** A visit to a game's own levels: the ways between its title, its map and the player's runs. */
export class GameVisit implements Omit<Visit, 'Front'> {
  readonly front: Signal<Front> = signal({ name: 'title' });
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
    booth.machine.showDemo();
  }

  get takeBack(): Way | undefined {
    return this.runs.takeBack;
  }

  start(mode: string, options: ChosenOptions): void {
    this.front.value = { name: 'title' };
    void this.runs.start(mode, options);
  }

  restart({ setup }: Run): void {
    this.start(setup.mode, setup.options);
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

  private show(front: Front): void {
    this.front.value = front;
    this.booth.machine.showDemo();
  }
}
