import type { VNode } from 'preact';
import { keysOf } from '../../../../engine/lists.ts';
import type { Draft } from './draft.ts';
import { flip } from './drawing.ts';
import { isMirrored, isTall, type Tool, tool } from './hand.ts';

/** Strokes in a box of 24. */
const ICONS = {
  Paint: 'M20 3 11 12l2 2 8-10zM10 14c-4-1-3 5-7 5 4 3 10 2 9-3z',
  Fill: 'M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c-3 4-2 6 0 6s3-2 0-6z',
  Erase: 'M14 4l7 7-9 9H7l-4-4zM9 9l7 7M12 20h9',
  Pick: 'M13 6l5 5M15 8l3-4c2-1 3 0 2 2l-4 3M14 7 4 17v3h3l10-10',
  Mirror: 'M12 3v3m0 4v4m0 4v3M8 7v10H2zM16 7v10h6z',
  Flip: 'M4 8h16l-4-4M20 16H4l4 4',
  Undo: 'M8 4 3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4',
  Redo: 'M16 4l5 5-5 5M21 9H9a5 5 0 0 0 0 11h4',
  Clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  Tall: 'M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4',
};

export const TOOLS: Readonly<Record<Tool, { name: keyof typeof ICONS; key: string }>> = {
  paint: { name: 'Paint', key: 'B' },
  fill: { name: 'Fill', key: 'F' },
  erase: { name: 'Erase', key: 'E' },
  pick: { name: 'Pick', key: 'I' },
};

interface ToolButtonProps {
  readonly name: keyof typeof ICONS;
  readonly tip: string;
  readonly onPress: () => void;
  readonly isOn?: boolean;
  /** It stays focusable, so that undoing the first step does not lose the focus. */
  readonly isIdle?: boolean;
}

function ToolButton({ name, tip, onPress, isOn, isIdle }: ToolButtonProps): VNode {
  return (
    <button type="button" title={tip} aria-pressed={isOn} aria-disabled={isIdle} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {name}
    </button>
  );
}

export function ToolRow({ draft }: { readonly draft: Draft }): VNode {
  const { past, present, future } = draft.history.value;
  return (
    <div class="editor-tools" role="toolbar" aria-label="Tools">
      {keysOf(TOOLS).map((each) => (
        <ToolButton
          key={each}
          name={TOOLS[each].name}
          tip={`Key: ${TOOLS[each].key}`}
          isOn={tool.value === each}
          onPress={() => {
            tool.value = each;
          }}
        />
      ))}
      <ToolButton
        name="Mirror"
        tip="Draw on both sides at once. Key: M"
        isOn={isMirrored.value}
        onPress={() => {
          isMirrored.value = !isMirrored.value;
        }}
      />
      <ToolButton
        name="Undo"
        tip="Key: Ctrl+Z"
        isIdle={past.length === 0}
        onPress={() => draft.undo()}
      />
      <ToolButton
        name="Redo"
        tip="Key: Ctrl+Y"
        isIdle={future.length === 0}
        onPress={() => draft.redo()}
      />
      <ToolButton
        name="Flip"
        tip="Turn the level left for right"
        onPress={() => draft.change(flip(present))}
      />
      <ToolButton
        name="Clear"
        tip="Take every part away"
        onPress={() => draft.change({ pieces: [] })}
      />
      <ToolButton
        name="Tall"
        tip="Show the rows taller than they are"
        isOn={isTall.value}
        onPress={() => {
          isTall.value = !isTall.value;
        }}
      />
    </div>
  );
}
