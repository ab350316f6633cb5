/** What is printed on each key of the player's own keyboard. */
import { signal } from '@preact/signals';
import { lookUp } from '../../engine/lists.ts';

interface WithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
};

/** The keys that layouts differ on. Digits are left out, since all have them printed. */
const VARIES =
  /^(Key|Bracket|Intl|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash|Minus|Equal)/;

const layout = signal<Readonly<Record<string, string>>>({});

export function keyName(code: string): string {
  const printed = VARIES.test(code) ? layout.value[code] : undefined;
  const plain = code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  // Some letters, such as ß, have no single capital.
  const capital = printed?.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  return lookUp(NAMES, code) ?? capital ?? plain;
}

/** Asks the browser for the layout. Most will not tell, so it is also learned from each key press. */
export function learnKeyNames(): void {
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = { ...Object.fromEntries(map), ...layout.peek() };
    },
    // Refused inside a frame.
    () => undefined,
  );

  function learn({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (key?.length !== 1 || shiftKey || altKey || layout.peek()[code] === key) return;
    layout.value = { ...layout.peek(), [code]: key };
  }
  addEventListener('keydown', learn, { capture: true });
}
