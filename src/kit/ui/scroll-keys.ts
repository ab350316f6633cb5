const SCROLL_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -0.4,
  ArrowDown: 0.4,
  PageUp: -0.9,
  PageDown: 0.9,
};

/** Up and down scroll the box, for a gamepad too, and at its ends are left to move the focus. */
export function scrollByKey(box: HTMLElement | null, event: KeyboardEvent): void {
  const step = SCROLL_STEPS[event.code];
  if (!step || !box) return;
  const room = step < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
  if (room < 1) return;
  event.preventDefault();
  box.scrollBy({ top: step * box.clientHeight, behavior: 'smooth' });
}
