/** The editor's letters: those of its tools, and of undoing. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keysOf } from '../../../../engine/lists.ts';
import { topModal } from '../../../../kit/ui/top-modal.ts';
import type { Draft } from './draft.ts';
import { isMirrored, tool } from './hand.ts';
import { TOOLS } from './tool-row.tsx';

/** A list of choices takes letters too, to find one by its name. */
const TAKES_LETTERS = 'select, textarea, input:not([type=range], [type=checkbox], [type=radio])';

/** The letter on the key, in capitals. A layout without Latin letters has them where QWERTY does. */
function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

function actionOf(event: KeyboardEvent, draft: Draft, play: () => void): (() => void) | undefined {
  const letter = letterOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'Y' || (letter === 'Z' && event.shiftKey)) return () => draft.redo();
    return letter === 'Z' ? (): void => draft.undo() : undefined;
  }
  if (event.repeat || (event.target as Element).matches?.(TAKES_LETTERS)) return undefined;
  if (letter === 'P') return play;
  if (letter === 'M') {
    return () => {
      isMirrored.value = !isMirrored.peek();
    };
  }
  const chosen = keysOf(TOOLS).find((each) => TOOLS[each].key === letter);
  if (!chosen) return undefined;
  return () => {
    tool.value = chosen;
  };
}

export function useEditorKeys(draft: Draft, play: () => void): void {
  const latestPlay = useRef(play);
  latestPlay.current = play;

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || topModal.peek()) return;
      const action = actionOf(event, draft, latestPlay.current);
      if (!action) return;
      event.preventDefault();
      action();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, [draft]);
}
