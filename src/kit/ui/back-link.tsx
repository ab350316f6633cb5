import type { ComponentChildren, VNode } from 'preact';
import { leaveFor } from '../router.ts';

interface BackLinkProps {
  readonly to: string;
  readonly children: ComponentChildren;
}

/** A link out of a page. Unlike a plain one, it adds nothing to the browser's history. */
export function BackLink({ to, children }: BackLinkProps): VNode {
  function leave(event: MouseEvent): void {
    // These ask for another tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void leaveFor(to);
  }

  return (
    <a class="button" href={to} onClick={leave}>
      {children}
    </a>
  );
}
