/** What the axes and buttons of a gamepad in the standard mapping mean. */
import type { Point } from '../../engine/collision.ts';

export const BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'],
  ...['up', 'down', 'left', 'right'],
] as const;

/** The left stick also counts as four buttons. */
const LEANS = {
  stickUp: { x: 0, y: -1 },
  stickDown: { x: 0, y: 1 },
  stickLeft: { x: -1, y: 0 },
  stickRight: { x: 1, y: 0 },
} as const;

export type PadButton = (typeof BUTTONS)[number] | keyof typeof LEANS;

export interface PadReading {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** As the player is told of it. */
export function padButtonName(button: string): string {
  const [, stick, way = ''] = /^(stick)?(up|down|left|right)$/i.exec(button) ?? [];
  return way ? `${stick ? 'Stick' : 'D-pad'} ${way.toLowerCase()}` : button;
}

export interface Sticks {
  readonly move: Point;
  readonly aim: Point;
}

export interface PadState extends Sticks {
  readonly held: ReadonlySet<PadButton>;
}

export const AT_REST: Point = { x: 0, y: 0 };

/** A worn stick rests as far out as this. */
const DEAD_ZONE = 0.22;
/** Few sticks reach the rim in every direction. */
const FULL_TILT = 0.9;
/** A lean holds until the stick is well back, so that one on the line does not chatter. */
const LEAN_ON = 0.4;
const LEAN_OFF = 0.25;

/** Keeps the direction, and grows from 0 at the dead zone's edge to 1 near the rim. */
export function withDeadZone(x: number, y: number): Point {
  const tilt = Math.hypot(x, y);
  if (tilt <= DEAD_ZONE) return AT_REST;
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}

export function isTilted({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

export function readPad(
  { axes, buttons }: PadReading,
  heldBefore?: ReadonlySet<PadButton>,
): PadState {
  const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = axes;
  const move = withDeadZone(moveX, moveY);
  const held = new Set<PadButton>(BUTTONS.filter((_, index) => buttons[index]?.pressed));
  for (const [name, { x, y }] of Object.entries(LEANS) as [PadButton, Point][]) {
    if (move.x * x + move.y * y > (heldBefore?.has(name) ? LEAN_OFF : LEAN_ON)) held.add(name);
  }
  return { move, aim: withDeadZone(aimX, aimY), held };
}
