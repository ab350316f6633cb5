import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openInner } from '../router.ts';

/** Which screen, if any, is open inside a page. The browser's Back closes it. */
export interface InnerScreen<Shown> {
  readonly shown: ReadonlySignal<Shown | undefined>;
  /** `onBack` is what the browser's Back does, if that is more than closing it. */
  open(shown: Shown, onBack?: () => void): void;
  close(): void;
}

export function createInnerScreen<Shown>(): InnerScreen<Shown> {
  const shown = signal<Shown | undefined>(undefined);
  let release: (() => void) | undefined;

  function close(): void {
    shown.value = undefined;
    release?.();
    release = undefined;
  }

  function open(next: Shown, onBack = close): void {
    release = openInner(onBack);
    shown.value = next;
  }

  return { shown, open, close };
}

export function useInnerScreen<Shown>(): InnerScreen<Shown> {
  const [inner] = useState(createInnerScreen<Shown>);
  useLayoutEffect(() => inner.close, [inner]);
  return inner;
}
