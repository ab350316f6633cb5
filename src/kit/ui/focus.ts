/** Which control of a menu an arrow key leads to. */
import type { Point } from '../../engine/collision.ts';
import { cheapest } from '../../engine/lists.ts';

/** Against distance ahead. It is small, so that no row is skipped for one that lines up better. */
const SIDEWAYS_COST = 0.1;

const CONTROLS = 'button, a[href], input, select, textarea, [tabindex="0"]';

/** Those that can take the focus now. */
export function controlsOf(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.getClientRects().length > 0 &&
      !control.matches(':disabled, [tabindex="-1"], [inert] *'),
  );
}

/** In the order of the page, and round again from its end. */
export function nextInOrder(
  controls: readonly HTMLElement[],
  from: Element | null,
  { x, y }: Point,
): HTMLElement | undefined {
  return controls.at((controls.indexOf(from as HTMLElement) + x + y) % controls.length);
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** For controls in rows: left and right go in order, and up and down to the nearest that way. */
export function nextInGrid(
  controls: readonly HTMLElement[],
  from: Element | null,
  direction: Point,
): HTMLElement | undefined {
  if (direction.y === 0 || !from || !controls.includes(from as HTMLElement)) {
    return nextInOrder(controls, from, direction);
  }
  const start = middleOf(from);
  const rowHeight = from.getBoundingClientRect().height;
  return cheapest(controls, (control) => {
    const { x, y } = middleOf(control);
    const ahead = (y - start.y) * direction.y;
    return ahead < rowHeight / 2 ? Infinity : ahead + SIDEWAYS_COST * Math.abs(x - start.x);
  });
}
