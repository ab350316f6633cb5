import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../engine/collision.ts';
import { cheapest } from '../../engine/lists.ts';
import { Button } from '../../kit/ui/button.tsx';
import { controlsOf } from '../../kit/ui/focus.ts';
import { Menu } from '../../kit/ui/menu.tsx';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Against distance ahead: what is in line is taken before what is merely near. */
const SIDEWAYS_COST = 3;

/** A grid counts as one control, wherever its cursor is. */
function boxOf(control: Element): DOMRect {
  return (control.closest('[role=grid]') ?? control).getBoundingClientRect();
}

function nearestToward(page: HTMLElement, from: Element, { x, y }: Point): HTMLElement | undefined {
  const start = boxOf(from);
  return cheapest(controlsOf(page), (control) => {
    const box = boxOf(control);
    const gaps = {
      left: start.left - box.right,
      right: box.left - start.right,
      up: start.top - box.bottom,
      down: box.top - start.bottom,
    };
    const ahead = x === 0 ? gaps[y < 0 ? 'up' : 'down'] : gaps[x < 0 ? 'left' : 'right'];
    const aside = x === 0 ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
    return ahead < -1 ? Infinity : ahead + SIDEWAYS_COST * Math.max(aside, -1);
  });
}

export interface Dialog {
  readonly title: string;
  readonly content: ComponentChildren;
}

interface PageProps {
  readonly class: string;
  /** Where Escape leads. */
  readonly back: string;
  /** Laid over the page, which rests meanwhile. */
  readonly dialog: Dialog | undefined;
  readonly closeDialog: () => void;
  readonly children: ComponentChildren;
}

/** A page of many controls, which the arrow keys cross as they are laid out. */
export function Page(props: PageProps): VNode {
  const { dialog, closeDialog } = props;
  const element = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  const isCovered = dialog !== undefined;
  useLayoutEffect(() => {
    if (isCovered) return;
    const last = lastFocused.current;
    (last?.isConnected
      ? last
      : element.current?.querySelector<HTMLElement>('[data-default]')
    )?.focus();
  }, [isCovered]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const page = element.current;
      if (!page || event.defaultPrevented || event.isComposing || event.altKey) return;
      const { dialog, closeDialog, back } = latest.current;
      if (event.code === 'Escape' && !event.repeat) {
        event.preventDefault();
        if (dialog) closeDialog();
        else location.assign(back);
      }

      const direction = ARROWS[event.code];
      const focused = document.activeElement;
      if (!direction || page.closest('[inert]')) return;
      // Left and right belong to a text box, a slider or a list of choices.
      if (direction.y === 0 && focused?.matches('input, select')) return;
      event.preventDefault();
      (focused && page.contains(focused)
        ? nearestToward(page, focused, direction)
        : controlsOf(page)[0]
      )?.focus();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <main class="workshop">
      <div
        ref={element}
        class={props.class}
        inert={isCovered}
        onFocusIn={({ target }) => {
          lastFocused.current = target as HTMLElement;
        }}
      >
        {props.children}
      </div>
      {dialog && (
        <Menu key={dialog.title} label={dialog.title}>
          <div class="sheet workshop-dialog">
            <h1>{dialog.title}</h1>
            {dialog.content}
            <div class="button-row">
              <Button hint="Esc" onPress={closeDialog}>
                Close
              </Button>
            </div>
          </div>
        </Menu>
      )}
    </main>
  );
}
