import { type Signal, signal } from '@preact/signals';

/** The modal dialog that is uppermost. The browser keeps the pointer from the rest, but not the keys. */
export const topModal: Signal<HTMLDialogElement | undefined> = signal(undefined);
