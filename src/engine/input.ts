import { clamp, TAU } from './maths.ts';

/** What one player does in one tick. It knows no device. */
export interface Input {
  /** From −1 (left) to 1 (right). */
  readonly moveX: number;
  /** From −1 (up) to 1 (down). */
  readonly moveY: number;
  /** Radians: 0 points right, and a quarter turn points down. */
  readonly aim: number;
  /** Eight bits, whose meaning each game declares. */
  readonly buttons: number;
}

export const NO_INPUT: Input = { moveX: 0, moveY: 0, aim: 0, buttons: 0 };

/** The recorded form: two signed axis bytes, a 16-bit aim and a byte of buttons. */
export const INPUT_BYTES = 5;
const AXIS_STEPS = 127;
const AIM_STEPS = 4096;

export function writeInput(tape: DataView, offset: number, input: Input): void {
  tape.setInt8(offset, Math.round(clamp(input.moveX, -1, 1) * AXIS_STEPS));
  tape.setInt8(offset + 1, Math.round(clamp(input.moveY, -1, 1) * AXIS_STEPS));
  tape.setUint16(offset + 2, Math.round((input.aim / TAU) * AIM_STEPS) & (AIM_STEPS - 1));
  tape.setUint8(offset + 4, input.buttons);
}

export function readInput(tape: DataView, offset: number): Input {
  return {
    moveX: tape.getInt8(offset) / AXIS_STEPS,
    moveY: tape.getInt8(offset + 1) / AXIS_STEPS,
    aim: (tape.getUint16(offset + 2) / AIM_STEPS) * TAU,
    buttons: tape.getUint8(offset + 4),
  };
}

/** As reading and writing it would. A file may hold values that no input has, and those are cut. */
export function copyInput(from: DataView, to: DataView, offset: number): void {
  to.setInt8(offset, Math.max(from.getInt8(offset), -AXIS_STEPS));
  to.setInt8(offset + 1, Math.max(from.getInt8(offset + 1), -AXIS_STEPS));
  to.setUint16(offset + 2, from.getUint16(offset + 2) & (AIM_STEPS - 1));
  to.setUint8(offset + 4, from.getUint8(offset + 4));
}

export function isHeld(input: Input, button: number): boolean {
  return (input.buttons & button) !== 0;
}

/** The place in `buttons` of the first that is held, or −1. */
export function firstHeld(input: Input, buttons: readonly number[]): number {
  return buttons.findIndex((button) => isHeld(input, button));
}
