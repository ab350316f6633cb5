/** Gamepads send no events, so this asks them, and sends events for them. */

import { device } from './in-hand.ts';
import { type Standardiser, standardiserFor } from './odd-pads.ts';
import { isTilted, type PadButton, type PadState, readPad } from './pad-layout.ts';

export interface PadPress {
  readonly seat: number;
  readonly button: PadButton;
  /** Another pad has just reported the same. One pad can be listed twice, as under Steam Input. */
  readonly isEcho?: boolean;
}

declare global {
  interface GlobalEventHandlersEventMap {
    /** Sent to the document. A game cancels those that it takes, and menus get the rest. */
    padpress: CustomEvent<PadPress>;
    padrelease: CustomEvent<PadPress>;
    padunplug: CustomEvent<undefined>;
  }
}

export interface Seat {
  readonly pad: Gamepad;
  readonly state: PadState;
  readonly standardise: Standardiser;
}

/** A pad keeps its seat while it is plugged in, and a new one takes the first that is free. */
const seats: (Seat | undefined)[] = [];

const ECHO_MS = 80;
const latestPresses = new Map<PadButton, { readonly seat: number; readonly at: number }>();

function pressOf(seat: number, button: PadButton): PadPress {
  const latest = latestPresses.get(button);
  const isEcho = latest && latest.seat !== seat && performance.now() - latest.at < ECHO_MS;
  return { seat, button, isEcho };
}

function pluggedIn(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some frames, and some browsers on plain HTTP, have no gamepads.
    return [];
  }
}

function send(type: 'padpress' | 'padrelease' | 'padunplug', detail?: PadPress): void {
  document.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
}

function read(pad: Gamepad, before: Seat | undefined): Seat {
  const standardise = before?.standardise ?? standardiserFor(pad);
  return { pad, standardise, state: readPad(standardise(pad), before?.state.held) };
}

function update(seat: number, pad: Gamepad | undefined): void {
  const before = seats[seat]?.state;
  seats[seat] = pad && read(pad, seats[seat]);
  const state = seats[seat]?.state;

  for (const button of before?.held ?? []) {
    if (!state?.held.has(button)) send('padrelease', { seat, button });
  }
  if (state && before && isTilted(state.aim) && !isTilted(before.aim)) device.value = 'gamepad';
  for (const button of state?.held ?? []) {
    if (before?.held.has(button)) continue;
    device.value = 'gamepad';
    const press = pressOf(seat, button);
    send('padpress', press);
    // Timed from here, since the screen that a press opens can be slow to come.
    if (!press.isEcho) latestPresses.set(button, { seat, at: performance.now() });
  }
  if (before && !state) send('padunplug');
}

/** It can be called as often as anyone likes: each press is sent once. */
export function pollPads(): readonly (Seat | undefined)[] {
  const pads = pluggedIn();
  for (const [seat, seated] of seats.entries()) {
    update(seat, seated && pads.find(({ index }) => index === seated.pad.index));
  }
  for (const pad of pads) {
    if (seats.some((seated) => seated?.pad.index === pad.index)) continue;
    const free = seats.indexOf(undefined);
    update(free < 0 ? seats.length : free, pad);
  }
  return seats;
}

export interface Rumble {
  /** From 0 to 1. */
  readonly strength: number;
  /** Every pad, if left out. */
  readonly seat?: number;
}

const LONGEST_RUMBLE_MS = 320;

export function rumble({ strength, seat }: Rumble): void {
  const effect = {
    duration: LONGEST_RUMBLE_MS * strength,
    strongMagnitude: strength * strength,
    weakMagnitude: strength,
  };
  for (const seated of seat === undefined ? seats : [seats[seat]]) {
    // A pad that cannot rumble plays as well without.
    seated?.pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }
}
