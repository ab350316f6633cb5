/** What each kind of touch control makes of a finger. Places are CSS pixels. */
import type { Point } from '../../engine/collision.ts';
import { type Controls, touchCode } from './controls.ts';
import { AT_REST, withDeadZone } from './pad-layout.ts';
import type { TouchControl } from './touch-layout.ts';

export interface Finger {
  move(to: Point): void;
  /** `isCancelled` if it was taken away, and did not lift. */
  lift(isCancelled: boolean): void;
}

export interface Touchdown {
  readonly at: Point;
  /** Where the control is drawn at rest. */
  readonly home: Point;
  /** How far a stick's knob travels. */
  readonly reach: number;
  readonly worldPixelsEach: number;
  /** Another finger is already on this control. */
  readonly isSecond: boolean;
  /** It ends a double tap that began on a menu. */
  readonly isLeftOver: boolean;
  /** Draws the control away from its home, and its knob at a tilt. */
  show(shift: Point, tilt: Point): void;
}

type Of<Kind> = Extract<TouchControl, { kind: Kind }>;

/** A thumb covers the table in less than the table's width. */
const DRAG_GAIN = 1.25;
/** A touch that strays no further than this is a tap. */
const TAP_PIXELS = 12;

const IDLE: Finger = { move: () => undefined, lift: () => undefined };

function tap(controls: Controls, action: string): void {
  controls.press(touchCode(action));
  controls.release(touchCode(action));
}

function onStick(controls: Controls, { stick, action }: Of<'stick'>, down: Touchdown): Finger {
  const { home, reach, show } = down;
  let centre = down.at;

  function move({ x, y }: Point): void {
    // The stick follows a thumb that overshoots, so that turning back acts at once.
    const share = Math.min(1, reach / Math.hypot(x - centre.x, y - centre.y));
    const tilt = { x: ((x - centre.x) * share) / reach, y: ((y - centre.y) * share) / reach };
    centre = { x: x - tilt.x * reach, y: y - tilt.y * reach };
    controls.touchSticks = { ...controls.touchSticks, [stick]: withDeadZone(tilt.x, tilt.y) };
    show({ x: centre.x - home.x, y: centre.y - home.y }, tilt);
  }

  function lift(): void {
    controls.touchSticks = { ...controls.touchSticks, [stick]: AT_REST };
    if (action) controls.release(touchCode(action));
    show(AT_REST, AT_REST);
  }

  if (action) controls.press(touchCode(action));
  move(down.at);
  return { move, lift };
}

function onRocker(controls: Controls, { left, right }: Of<'rocker'>, down: Touchdown): Finger {
  function move({ x }: Point): void {
    const isLeft = x < down.home.x;
    controls.release(touchCode(isLeft ? right : left));
    controls.press(touchCode(isLeft ? left : right));
    down.show(AT_REST, { x: isLeft ? -1 : 1, y: 0 });
  }

  function lift(): void {
    controls.release(touchCode(left));
    controls.release(touchCode(right));
    down.show(AT_REST, AT_REST);
  }

  move(down.at);
  return { move, lift };
}

/** Each finger is a new press, so two can drum on it. */
function onButton(controls: Controls, { action }: Of<'button'>): Finger {
  const lift = (): void => controls.release(touchCode(action));
  lift();
  controls.press(touchCode(action));
  return { ...IDLE, lift };
}

function onDrag(controls: Controls, { action }: Of<'drag'>, down: Touchdown): Finger {
  if (down.isSecond) tap(controls, action);
  let lastX = down.at.x;
  let isTap = !down.isSecond && !down.isLeftOver;

  return {
    move({ x, y }: Point): void {
      controls.drag((x - lastX) * down.worldPixelsEach * DRAG_GAIN);
      lastX = x;
      isTap &&= Math.hypot(x - down.at.x, y - down.at.y) <= TAP_PIXELS;
    },
    lift(isCancelled: boolean): void {
      if (isTap && !isCancelled) tap(controls, action);
    },
  };
}

export function putFingerOn(controls: Controls, control: TouchControl, down: Touchdown): Finger {
  switch (control.kind) {
    case 'stick':
      return down.isSecond ? IDLE : onStick(controls, control, down);
    case 'rocker':
      return onRocker(controls, control, down);
    case 'button':
      return onButton(controls, control);
    case 'drag':
      return onDrag(controls, control, down);
  }
}
