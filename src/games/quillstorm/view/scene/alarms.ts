import { seconds } from '../../../../engine/time.ts';
import type { PlaySound } from '../../../../kit/game-view.ts';
import type { State } from '../../sim/state.ts';
import { canShoot } from '../../sim/stats.ts';
import { EFFECTS } from '../sound/effects.ts';
import { isInPeril } from '../ui/peril.ts';

const HEARTBEAT_TICKS = seconds(1.1);
/** Someone who fires each quill as it grows hears the alarm only this often. */
const ALARM_REST_TICKS = seconds(4);

/** The sounds of running out of quills, or of health. */
export class Alarms {
  private couldShoot = true;
  private alarmedAt = -Infinity;

  /** Called once a tick. */
  sound(state: State, playSound: PlaySound): void {
    if (canShoot(state) !== this.couldShoot) {
      this.couldShoot = !this.couldShoot;
      const isRested = state.clock - this.alarmedAt >= ALARM_REST_TICKS;
      if (this.couldShoot) playSound(EFFECTS.quillsBack);
      else playSound(isRested ? EFFECTS.outOfQuills : EFFECTS.dryFire);
      if (!this.couldShoot && isRested) this.alarmedAt = state.clock;
    }
    if (isInPeril(state) && state.clock % HEARTBEAT_TICKS === 0) playSound(EFFECTS.heartbeat);
  }
}
