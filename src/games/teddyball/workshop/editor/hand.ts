/** What the player draws with. It outlasts a trial run and a change of level. */
import { type Signal, signal } from '@preact/signals';
import type { Cell } from '../../level/level.ts';
import type { Draft } from './draft.ts';
import { type Brush, brushOf, FIRST_BRUSH, fill, paint, pieceAt } from './drawing.ts';

export type Tool = 'paint' | 'fill' | 'erase' | 'pick';

export const tool: Signal<Tool> = signal('paint');
export const brush: Signal<Brush> = signal(FIRST_BRUSH);
export const isMirrored: Signal<boolean> = signal(false);
/** A small table's rows are too low for a finger, so there they start out stretched. */
export const isTall: Signal<boolean> = signal(
  matchMedia('(pointer: coarse) and ((max-width: 600px) or (max-height: 480px))').matches,
);
/** As in editor.css. */
const upright = matchMedia('(max-aspect-ratio: 9 / 10)');
export const isUpright: Signal<boolean> = signal(upright.matches);
upright.addEventListener('change', ({ matches }) => {
  isUpright.value = matches;
});
/** Where keys and gamepads draw. */
export const cursor: Signal<Cell> = signal({ column: 5, row: 3 });

export function changeBrush(change: Partial<Brush>): void {
  brush.value = { ...brush.peek(), ...change };
  if (tool.peek() !== 'fill') tool.value = 'paint';
}

export function applyTool(
  draft: Draft,
  used: Tool,
  cells: readonly Cell[],
  gesture?: unknown,
): void {
  let level = draft.level.peek();
  for (const cell of cells) {
    const picked = used === 'pick' && pieceAt(level, cell);
    if (picked) changeBrush(brushOf(picked));
    else if (used === 'fill') level = fill(level, brush.peek(), cell, isMirrored.peek());
    else if (used !== 'pick')
      level = paint(level, used === 'erase' ? null : brush.peek(), cell, isMirrored.peek());
  }
  draft.change({ pieces: level.pieces }, gesture);
}
