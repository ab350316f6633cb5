import type { VNode } from 'preact';
import { counted } from '../../../../kit/ui/format.ts';
import { isTarget } from '../../level/level.ts';
import { MAX_PROBLEMS } from '../../level/limits.ts';
import { describeProblem } from '../words.ts';
import type { Draft } from './draft.ts';
import { focusCell } from './table-grid.tsx';

function standingOf({ verdict }: Draft): string {
  const { level, problems } = verdict.value;
  if (problems.length >= MAX_PROBLEMS) return `${MAX_PROBLEMS} problems or more`;
  if (problems.length > 0) return counted(problems.length, 'problem');
  const targets = level.pieces.filter(({ kind }) => isTarget(kind)).length;
  return `Ready to play, with ${counted(targets, 'thing')} to break`;
}

/** What the checker says. A problem that has a place leads to it. */
export function Problems({ draft }: { readonly draft: Draft }): VNode {
  const verdict = draft.verdict.value;
  return (
    <section
      class={verdict.problems.length > 0 ? 'editor-problems is-faulty' : 'editor-problems'}
      aria-label="Problems"
    >
      <p role="status">
        <strong>{standingOf(draft)}</strong>
      </p>
      <ul>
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
