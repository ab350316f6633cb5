/** Gamepads send no events, so this asks them, and sends events for them. */
import { device } from './in-hand.ts';
import { isTilted, type PadButton, type PadState, readPad } from './pad-layout.ts';

export interface PadPress {
  readonly seat: number;
  readonly button: PadButton;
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
}

/** A pad keeps its seat while it is plugged in, and a new one takes the first that is free. */
const seats: (Seat | undefined)[] = [];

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

function update(seat: number, pad: Gamepad | undefined): void {
  const before = seats[seat]?.state;
  const state = pad && readPad(pad, before?.held);
  seats[seat] = pad && state && { pad, state };

  for (const button of before?.held ?? []) {
    if (!state?.held.has(button)) send('padrelease', { seat, button });
  }
  if (state && before && isTilted(state.aim) && !isTilted(before.aim)) device.value = 'gamepad';
  for (const button of state?.held ?? []) {
    if (before?.held.has(button)) continue;
    device.value = 'gamepad';
    send('padpress', { seat, button });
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
