import { type Signal, signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly hint: string; perform(): void };
}

const SHOWN_MS = 12_000;

export const notices: Signal<readonly Notice[]> = signal([]);

/** Replaces any notice with the same text. */
export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ text }) => text !== notice.text), notice];
  setTimeout(() => dismiss(notice), SHOWN_MS);
}

export function dismiss(notice: Notice | undefined): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
