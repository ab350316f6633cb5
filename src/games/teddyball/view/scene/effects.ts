import type { Point } from '../../../../engine/collision.ts';
import { approach, clamp, lerp } from '../../../../engine/maths.ts';
import { rgbOf } from '../../../../kit/picture/colour.ts';
import { freshness } from '../../../../kit/picture/motion.ts';
import { SceneEffects } from '../../../../kit/scene/scene-effects.ts';
import type { Side } from '../../level/level.ts';
import { isBossVeiled, isDark } from '../../sim/queries.ts';
import type { State } from '../../sim/state.ts';
import { STAGE } from '../art/design.ts';
import type { Spray } from './bursts.ts';
import { Flash } from './flash.ts';
import { type Painting, shine } from './painting.ts';
import { Trails } from './trails.ts';

/** Something brief that the state does not remember. */
export type Moment = 'bounce' | 'joy' | 'pain' | 'recoil' | 'bossHit' | 'bossFell' | `${Side}Kick`;

export const TABLE_MIDDLE: Point = { x: STAGE.width / 2, y: STAGE.height / 2 };
/** Of full darkness, between blackouts. */
const DUSK = 0.52;
/** Shares of the way, in a second. */
const EASING = 3;
const FULL_SWAY_SPEED = 16;

/** All that the picture remembers of a run. None of it touches play. */
export class Effects extends SceneEffects {
  readonly trails = new Trails();
  readonly flash = new Flash();
  time = 0;
  /** These three follow the state, smoothly, from 0 to 1. */
  darkness = 0;
  spell = 0;
  veil = 0;
  /** Follows the paddle's speed, from -1 to 1, so that the teddy leans and does not jerk. */
  sway = 0;
  /** Where the boss was beaten. */
  bossGrave: Point = TABLE_MIDDLE;
  private readonly moments = new Map<Moment, number>();

  constructor() {
    super({ debris: 320, sparks: 260 });
  }

  /** Colours are #rrggbb. */
  spray(spray: Spray, place: Point, ...colours: string[]): void {
    const particles = spray.isLight ? this.sparks : this.debris;
    particles.emit({ ...spray, colours: colours.map(rgbOf) }, place);
  }

  write(text: string, { x, y }: Point, colour: string, scale: number): void {
    // It rises, and must stay clear of the HUD and the rails.
    const margin = STAGE.left + text.length * 10 * scale;
    const place = { x: clamp(x, margin, STAGE.width - margin), y: Math.max(y, 100) };
    this.numbers.show(text, place, { colour: rgbOf(colour), scale });
  }

  mark(moment: Moment): void {
    this.moments.set(moment, this.time);
  }

  /** Falls from 1, when it was marked, to 0 after this many seconds. */
  freshness(moment: Moment, seconds: number): number {
    return freshness(this.time, this.moments.get(moment) ?? -Infinity, seconds);
  }

  advance(state: State, seconds: number): void {
    const { table, paddle } = state;
    const veil = Number(table.boss !== null && isBossVeiled(state, table.boss));
    const spell = Number(table.twist?.stage === 'spell');
    const darkness = isDark(table) && table.cheerTicks === null ? Math.max(DUSK, spell) : 0;
    // A run that opens paused begins as dark as it should be.
    const step = this.time === 0 ? 1 : EASING * seconds;
    this.darkness = approach(this.darkness, darkness, step);
    this.spell = approach(this.spell, spell, step);
    this.veil = approach(this.veil, veil, 2 * step);
    const sway = state.ending ? 0 : clamp(paddle.vx / FULL_SWAY_SPEED, -1, 1);
    this.sway = lerp(this.sway, sway, Math.min(1, 12 * seconds));
    this.time += seconds;
  }

  draw({ lights, signs, seconds }: Painting): void {
    this.drawOn(signs, lights, signs, seconds);
    const alpha = this.flash.advance(seconds);
    if (alpha > 0) {
      shine(lights, 'block', TABLE_MIDDLE, {
        reach: STAGE.width,
        colour: this.flash.colour,
        alpha,
      });
    }
  }
}
