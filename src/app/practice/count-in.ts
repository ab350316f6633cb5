import { type Signal, signal } from '@preact/signals';
import type { Point } from '../../engine/collision.ts';
import type { Run } from '../../engine/run.ts';
import { type Driver, LONGEST_FRAME_MS } from '../../kit/session.ts';
import type { DeviceInputs, InputSource } from '../play/inputs.ts';

const BEATS = 3;
const BEAT_MS = 600;

/** The devices, once a count has given the player time to read the scene and place their hands. */
export class CountIn implements InputSource {
  /** The beats that are left. */
  readonly count: Signal<number> = signal(0);
  private readonly devices: DeviceInputs;

  constructor(devices: DeviceInputs) {
    this.devices = devices;
  }

  get pointer(): Point | undefined {
    return this.devices.pointer;
  }

  driverFor(run: Run): Driver<unknown> {
    let leftMs = BEATS * BEAT_MS;
    this.count.value = BEATS;
    const holds = (elapsedMs: number): boolean => {
      if (leftMs <= 0) return false;
      leftMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
      this.count.value = Math.max(0, Math.ceil(leftMs / BEAT_MS));
      // A key that is held acts at the first tick, but a tap on the way does not.
      this.devices.controls.forgetPresses();
      return true;
    };
    return { ...this.devices.driverFor(run), holds };
  }

  poll(isPlaying: () => boolean): void {
    this.devices.poll(isPlaying);
  }

  feel(state: unknown): void {
    this.devices.feel(state);
  }
}
