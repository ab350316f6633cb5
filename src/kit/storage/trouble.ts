import { notify } from '../notices.ts';
import type { Trouble } from './stored.ts';

let toldUnavailable = false;

/** Tells the player what happened to `what`, such as "Your saved run". */
export function reportTrouble(what: string): (trouble: Trouble) => void {
  return (trouble: Trouble): void =>
    notify({
      text:
        trouble === 'damaged'
          ? `${what} was damaged, so it was set aside. The rest of your data is untouched.`
          : `${what} is from a newer Tricade, and nothing will be saved over it. Reload to update.`,
    });
}

export function reportUnavailable(): void {
  if (toldUnavailable) return;
  toldUnavailable = true;
  notify({
    text: 'This browser’s storage is blocked or full. You can play, but progress lasts only until the tab closes.',
  });
}
