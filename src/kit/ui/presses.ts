/**
 * The rule for all screens: a press that began before a screen appeared does nothing to it, and any
 * other works, whatever the other fingers do. A game adds the presses that are still steering it.
 */

interface Press {
  readonly down: PointerEvent;
  readonly screen: number;
  /** It was meant for an earlier screen, or has had its click. */
  isVoid: boolean;
  /** Browsers make no click for a finger that has company. */
  hasCompany: boolean;
  liftedAt: number;
}

/** How soon and how near a press must follow a lift to be the second half of one gesture. */
const DOUBLE_TAP = { ms: 300, pixels: 40 };
const DOUBLE_CLICK = { ms: 400, pixels: 4 };
/** A finger that strays further than this is not tapping. */
const TAP_PIXELS = 16;
/** A click that comes later than this after a lift is not its own, but a screen reader's. */
const CLICK_DELAY_MS = 500;

let screen = 0;

/** Called as a screen appears or goes. */
export function changeScreen(): void {
  screen++;
}

/** Differs from an earlier answer if the screen has changed since. */
export function currentScreen(): number {
  return screen;
}

/** Whether a menu has just come up in mid-fight. */
export function isGuarded(): boolean {
  return document.querySelector('[data-guarded="true"]') !== null;
}

function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The repeats of an old key are only prevented, so that a game can still have it held ready. */
function screenKeys(): void {
  const beganOn = new Map<string, number>();
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) beganOn.set(event.code, screen);
    else if (beganOn.get(event.code) !== screen) event.preventDefault();
  }
  addEventListener('keydown', onKeyDown, true);
}

function screenPointers(): void {
  const held = new Map<number, Press>();
  let last: Press | undefined;

  function continuesLast(event: PointerEvent): boolean {
    if (!last || last.screen === screen) return false;
    const { ms, pixels } = event.pointerType === 'mouse' ? DOUBLE_CLICK : DOUBLE_TAP;
    return event.timeStamp - last.liftedAt < ms && distance(event, last.down) < pixels;
  }

  function onDown(down: PointerEvent): void {
    const target = down.target as Element;
    const isSecondHalf = continuesLast(down);
    // A mouse's own count of clicks is surer, but comes only with `mousedown`.
    const isVoid =
      (isSecondHalf && down.pointerType !== 'mouse') || target.matches('[data-guarded="true"]');
    for (const [id, other] of held) {
      other.hasCompany = true;
      // The first finger down shows that no other is, even if its lift was never reported.
      if (down.isPrimary && other.down.pointerType === down.pointerType) held.delete(id);
    }
    const hasCompany = !down.isPrimary || held.size > 0;
    held.set(down.pointerId, { down, screen, isVoid, hasCompany, liftedAt: 0 });
    if (!isSecondHalf) return;
    // A thumb that lands on a game's controls may be there to steer, so they only hear of it.
    if (target.closest('.touch-zone')) down.preventDefault();
    else down.stopPropagation();
    // Sliders move at the touch, without waiting for a click.
    if (isVoid && target.matches('[type=range]')) {
      target.addEventListener('touchstart', drop, { once: true });
    }
  }

  function onMouseDown(event: MouseEvent): void {
    const press = [...held.values()].find(({ down }) => down.pointerType === 'mouse');
    if (!press || !last || event.detail < 2 || last.screen === screen) return;
    press.isVoid = true;
    drop(event);
  }

  function onUp(up: PointerEvent): void {
    const press = held.get(up.pointerId);
    held.delete(up.pointerId);
    if (!press || up.type === 'pointercancel') return;
    last = press;
    press.liftedAt = up.timeStamp;
    press.isVoid ||= press.screen !== screen;
    if (press.isVoid || !press.hasCompany || up.pointerType === 'mouse') return;

    const control = (press.down.target as Element).closest<HTMLElement>('button, a, label, input');
    if (!control || distance(up, press.down) > TAP_PIXELS) return;
    if (control.matches('input')) control.focus();
    control.click();
    press.isVoid = true;
  }

  function onClick(event: MouseEvent): void {
    // The clicks of keys and gamepads have no count.
    if (event.detail === 0 || !last?.isVoid) return;
    if (event.timeStamp - last.liftedAt < CLICK_DELAY_MS) drop(event);
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', onUp, true);
  addEventListener('click', onClick, true);
}

export function screenPresses(): void {
  screenKeys();
  screenPointers();
}
