import type { VNode } from 'preact';
import { counted } from '../../../../kit/ui/format.ts';
import { isTarget } from '../../level/level.ts';
import { MAX_PROBLEMS } from '../../level/limits.ts';
import { describeProblem } from '../words.ts';
import type { Draft } from './draft.ts';
import { focusCell } from './table-grid.tsx';

function standingOf({ verdict, fileFault }: Draft): string {
  if (fileFault.value) return 'Not playable as its file has it';
  const { level, problems } = verdict.value;
  if (problems.length >= MAX_PROBLEMS) return `${MAX_PROBLEMS} problems or more`;
  if (problems.length > 0) return counted(problems.length, 'problem');
  const targets = level.pieces.filter(({ kind }) => isTarget(kind)).length;
  return `Ready to play, with ${counted(targets, 'thing')} to break`;
}

/** What stands between the level on the table and the one in My levels. */
function noteOn({ fileFault, keeping }: Draft): { text: string; remedy?: string } | undefined {
  if (keeping.value === 'deleted') {
    return { text: 'Another tab has deleted this level.', remedy: 'Keep it after all' };
  }
  if (keeping.value === 'refused') {
    return { text: 'Storage is blocked or full. Use Share to keep the level as a file or a link.' };
  }
  if (!fileFault.value) return undefined;
  return { text: fileFault.value, remedy: 'Keep it as it is shown here' };
}

/** What the checker says. A problem that has a place leads to it. */
export function Problems({ draft }: { readonly draft: Draft }): VNode {
  const verdict = draft.verdict.value;
  const note = noteOn(draft);
  const isFaulty = verdict.problems.length > 0 || note !== undefined;
  return (
    <section
      class={isFaulty ? 'editor-problems is-faulty' : 'editor-problems'}
      aria-label="Problems"
    >
      <p role="status">
        <strong>{standingOf(draft)}</strong>
      </p>
      <ul>
        {note && <li>{note.text}</li>}
        {note?.remedy && (
          <li>
            <button type="button" onClick={() => draft.saveAsShown()}>
              {note.remedy}
            </button>
          </li>
        )}
        {verdict.problems.map((problem) => {
          const text = describeProblem(problem, verdict);
          const { cell } = problem;
          return (
            <li key={text}>
              {cell ? (
                <button type="button" onClick={() => focusCell(cell)}>
                  {text}
                </button>
              ) : (
                text
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
