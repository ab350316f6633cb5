import { type Signal, signal } from '@preact/signals';
import type { Run } from '../../engine/run.ts';
import { minutes, seconds } from '../../engine/time.ts';
import type { GameView } from '../../kit/game-view.ts';
import type { LargeRecord } from '../../kit/storage/large-record.ts';
import type { Trouble } from '../../kit/storage/stored.ts';
import { bestIn, contestOf, recordResult } from '../data/bests.ts';
import { recordClear } from '../data/progress.ts';
import { openSavesChannel, type Save, saveSlot } from '../data/saves.ts';
import type { Keeper, RunEnding } from './keeper.ts';
import { fileAway } from './past-runs.ts';
import { campaignOf, saveOf } from './runs.ts';

const AUTOSAVE_TICKS = seconds(2);
/** A run shorter than this does not displace a longer abandoned one, so false starts lose nothing. */
const WORTH_KEEPING_TICKS = minutes(1);

/** Whether the run is the saved one, played on. Another tab may have saved a different or a later one. */
function continues(run: Run, { replay }: Save): boolean {
  return run.setup.nonce === replay.setup.nonce && run.ticks >= replay.ticks;
}

/** Looks after one game's stored run, and the one that the player last abandoned for another. */
export class RunKeeper implements Keeper {
  readonly saved: Signal<Save | undefined> = signal(undefined);
  readonly abandoned: Signal<Save | undefined> = signal(undefined);
  private readonly view: GameView;
  private readonly savedSlot: LargeRecord<Save>;
  private readonly abandonedSlot: LargeRecord<Save>;
  private otherTabs: BroadcastChannel | undefined;
  private writes = 0;
  /** The latest run whose cleared level is on record. */
  private recorded: Run | undefined;

  constructor(view: GameView) {
    const { id } = view.game;
    this.view = view;
    this.savedSlot = saveSlot(id, 'save');
    this.abandonedSlot = saveSlot(id, 'abandoned');
    this.otherTabs = openSavesChannel(id);
    this.otherTabs.onmessage = (): Promise<void> => this.load();
  }

  async load(): Promise<void> {
    const { writes } = this;
    const [saved, abandoned] = await Promise.all([
      this.savedSlot.read(),
      this.abandonedSlot.read(),
    ]);
    // What was read is out of date if this tab has written meanwhile.
    if (writes !== this.writes) return this.load();
    this.saved.value = saved;
    this.abandoned.value = abandoned;
  }

  /** Another tab may have had its turn before this. */
  rest(run: Run): void {
    this.recordProgress(run);
    // Word of that tab's save may still be on its way. This read is answered before the write.
    void this.savedSlot.read().then((stored) => this.makeWayFor(run, stored));
    this.put(this.saved, this.savedSlot, saveOf(this.view, run));
  }

  follow(run: Run): void {
    this.recordProgress(run);
    const saved = this.saved.peek();
    if (run.ticks - (saved?.replay.ticks ?? 0) < AUTOSAVE_TICKS) return;
    this.makeWayFor(run, saved);
    this.put(this.saved, this.savedSlot, saveOf(this.view, run));
  }

  /** Makes way for another run, and counts the saved one's score. Returns whether there was one. */
  abandon(): boolean {
    const leaving = this.saved.peek();
    if (!leaving) return false;
    this.setAside(leaving, this.abandoned.peek());
    this.saved.value = undefined;
    return true;
  }

  /** Makes the abandoned run the saved one, and the other way round. */
  swap(): void {
    const leaving = this.saved.peek();
    this.put(this.saved, this.savedSlot, this.abandoned.peek());
    this.put(this.abandoned, this.abandonedSlot, leaving?.replay.ticks ? leaving : undefined);
  }

  /** For a save that turned out not to play. */
  async giveUp(trouble: Trouble): Promise<void> {
    await this.savedSlot.giveUp(trouble);
    this.saved.value = undefined;
  }

  finish(run: Run): RunEnding {
    this.recordProgress(run);
    const saved = this.saved.peek();
    if (saved && continues(run, saved)) this.put(this.saved, this.savedSlot, undefined);

    const { game, setup, state } = run;
    const contest = contestOf(setup);
    const isNew = recordResult({ ...contest, score: game.score(state), stage: game.stage(state) });
    const best = bestIn(contest);
    return { best: best && { score: best.score, isNew }, past: fileAway(this.view, run) };
  }

  dispose(): void {
    this.otherTabs?.close();
    this.otherTabs = undefined;
  }

  /** A level counts from the moment of its clear, whatever then becomes of the run. */
  private recordProgress(run: Run): void {
    const result = campaignOf(this.view, run)?.resultOf(run.state);
    if (!result || run === this.recorded) return;
    this.recorded = run;
    recordClear(run.game.id, result);
  }

  private makeWayFor(run: Run, stored: Save | undefined): void {
    if (!stored || continues(run, stored)) return;
    // If another tab's run moved this one aside, the two change places.
    const aside = this.abandoned.peek();
    this.setAside(stored, aside && continues(run, aside) ? undefined : aside);
  }

  private setAside(leaving: Save, kept: Save | undefined): void {
    const { replay, score, stage } = leaving;
    recordResult({ ...contestOf(replay.setup), score, stage });
    if (replay.ticks > Math.min(kept?.replay.ticks ?? 0, WORTH_KEEPING_TICKS)) {
      this.put(this.abandoned, this.abandonedSlot, leaving);
    }
  }

  private put(
    shown: Signal<Save | undefined>,
    slot: LargeRecord<Save>,
    save: Save | undefined,
  ): void {
    this.writes++;
    shown.value = save;
    void (save ? slot.write(save) : slot.erase()).then(() =>
      this.otherTabs?.postMessage('changed'),
    );
  }
}
