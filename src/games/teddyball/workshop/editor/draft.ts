import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { notify } from '../../../../kit/notices.ts';
import { hasUnsaved } from '../../../../kit/storage/database.ts';
import { checkLevel, type Verdict } from '../../level/check.ts';
import type { Level } from '../../level/level.ts';
import { readLevel } from '../../level/read.ts';
import { writeLevel } from '../../level/write.ts';
import { loadBaseRules } from '../../rules/current.ts';
import type { BaseRules } from '../../rules/index.ts';
import { blankText } from '../blank-level.ts';
import {
  findEarlierTexts,
  findLevel,
  freshId,
  keepEdited,
  keepLevels,
  newLevel,
} from '../my-levels.ts';
import { describeProblem } from '../words.ts';
import { type History, historyOf, record, redo, undo } from './history.ts';

/** A level is checked and stored once the hand has rested this long. */
const REST_MS = 120;
/** So many steps can still be undone after a reload. */
const STORED_STEPS = 20;

/** `new` is not stored until its first change, and `refused` is only in this tab's memory. */
export type Keeping = 'new' | 'changed' | 'saved' | 'refused' | 'deleted';

interface Stored {
  readonly text: string | undefined;
  readonly earlierTexts: readonly string[];
}

/** A level while it is edited: its history, its problems, and its place in storage. */
export class Draft {
  readonly rules: BaseRules;
  readonly id: string;
  readonly history: Signal<History<Level>>;
  readonly level: ReadonlySignal<Level> = computed(() => this.history.value.present);
  readonly text: ReadonlySignal<string> = computed(() => writeLevel(this.level.value));
  readonly verdict: Signal<Verdict>;
  readonly keeping: Signal<Keeping>;
  /** What was wrong in the file that it came from, which the table cannot show. */
  readonly fileFault: Signal<string | null> = signal(null);
  readonly pack: Signal<string | null> = signal(null);
  /** What storage held when this tab last read or wrote it. */
  private storedText: string | undefined;
  private timer: number | undefined;
  /** Reads and writes go one at a time. */
  private queue: Promise<void> = Promise.resolve();

  constructor(rules: BaseRules, id: string, stored: Stored, author: string) {
    this.rules = rules;
    this.id = id;
    this.storedText = stored.text;
    this.keeping = signal(stored.text === undefined ? 'new' : 'saved');
    this.history = signal({
      ...historyOf(readLevel(stored.text ?? blankText(author)).level),
      past: stored.earlierTexts.map((text) => readLevel(text).level),
    });
    this.verdict = signal(checkLevel(this.rules, this.text.peek()));
  }

  get fault(): string | null {
    const verdict = this.verdict.value;
    return verdict.problems[0] ? describeProblem(verdict.problems[0], verdict) : null;
  }

  /** Changes of one `gesture` in a row are undone together. */
  change(change: Partial<Level>, gesture?: unknown): void {
    const before = this.level.peek();
    const level = { ...before, ...change };
    // Painting a brick over its like is no step. A space at a name's end is, though the text drops it.
    if (change.pieces && writeLevel(level) === this.text.peek()) return;
    this.moveTo(record(this.history.peek(), level, gesture));
  }

  undo(): void {
    this.moveTo(undo(this.history.peek()));
  }

  redo(): void {
    this.moveTo(redo(this.history.peek()));
  }

  /** Forgets every step since `history`, as if it had not been made. */
  revertTo(history: History<Level>): void {
    this.moveTo(history);
  }

  /** Checks the level at once, and resolves when it is stored. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    if (this.isChanged) this.check();
    return this.inTurn(() => this.write());
  }

  /** Takes over what another tab has stored, as a step that can be undone. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await findLevel(this.id);
      this.pack.value = stored?.pack ?? null;
      if (this.isChanged) return;
      if (!stored) {
        if (this.storedText !== undefined) this.keeping.value = 'deleted';
        return;
      }
      if (stored.text !== this.storedText) {
        this.storedText = stored.text;
        this.history.value = record(this.history.peek(), readLevel(stored.text).level);
        this.check();
      }
      this.fileFault.value = this.fault ? null : stored.fault;
      if (this.keeping.peek() !== 'refused' || !hasUnsaved.peek()) this.keeping.value = 'saved';
    });
  }

  /** For playing: what is stored must be what is shown, even if its file had unreadable letters. */
  saveAsShown(): Promise<void> {
    const isStored = this.keeping.peek() !== 'deleted' && this.text.peek() === this.storedText;
    if (!isStored || this.fileFault.peek()) this.keeping.value = 'changed';
    return this.save();
  }

  private get isChanged(): boolean {
    return this.keeping.peek() === 'changed';
  }

  private check(): void {
    this.verdict.value = checkLevel(this.rules, this.text.peek());
  }

  private moveTo(history: History<Level>): void {
    if (history === this.history.peek()) return;
    this.history.value = history;
    this.keeping.value = 'changed';
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.save(), REST_MS);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work);
    return this.queue;
  }

  private async write(): Promise<void> {
    if (!this.isChanged) return;
    const text = this.text.peek();
    const earlier = this.history
      .peek()
      .past.slice(-STORED_STEPS)
      .map((level) => writeLevel(level));
    const { fault } = this;
    const stored = await findLevel(this.id);
    if (stored && stored.text !== this.storedText && stored.text !== text) {
      await keepLevels({ ...stored, id: freshId(), order: Date.now() });
      notify({ text: 'Another tab changed this level too. Its version is kept as a copy.' });
    }
    const isCleared = stored?.text === text && stored.isCleared;
    const level = { ...(stored ?? newLevel(text, fault)), id: this.id, text, fault, isCleared };
    const isSaved = await keepEdited(level, earlier);
    this.storedText = text;
    this.fileFault.value = null;
    if (text === this.text.peek()) this.keeping.value = isSaved ? 'saved' : 'refused';
  }
}

/** The latest one stays, so that its history is still there after a trial run. */
let latest: Draft | undefined;

/** An id that is not stored yet is a new level by `author`, and is stored at its first change. */
export async function openDraft(id: string, author: string): Promise<Draft> {
  const rules = await loadBaseRules();
  const stored = await findLevel(id);
  if (latest?.id !== id || !stored) {
    const earlierTexts = await findEarlierTexts(id);
    latest = new Draft(rules, id, { text: stored?.text, earlierTexts }, author);
  }
  await latest.refresh();
  return latest;
}
