/** Numbers that add up, where one for every hit or kill would bury the fight. */
import type { Point } from '../../../../engine/collision.ts';
import { removeWhere } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import type { FloatingNumbers, NumberStyle } from '../../../../kit/effects/floating-numbers.ts';

import { COLOURS } from './palette.ts';

/** A total is closed by this long a lull, and in any case at this age. */
const LULL_TICKS = seconds(0.3);
const LONGEST_TICKS = seconds(1);
const MOST_OPEN = 6;
/** Those this near share a total. When no other can be opened, those from farther off do too. */
const NEAR = 55;
const FAR = 200;

export interface TotalStyle extends NumberStyle {
  readonly prefix?: string;
  readonly suffix?: string;
}

export const PRIZE: NumberStyle = { colour: COLOURS.gold, scale: 1.15 };

export interface Addend extends Point {
  readonly amount: number;
  /** What comes from one enemy adds up, wherever it goes. */
  readonly enemyId?: number;
}

interface Total extends Point {
  readonly enemyId: number | undefined;
  readonly openedAt: number;
  addedAt: number;
  amount: number;
  /** The largest of its parts'. */
  style: TotalStyle;
  isShown: boolean;
}

export function brief(amount: number): string {
  return amount >= 10_000
    ? `${Math.round(amount / 1000)}k`
    : String(Math.max(1, Math.round(amount)));
}

export class Totals {
  private readonly open: Total[] = [];
  private readonly height: number;

  /** They stand this far above what they count. */
  constructor(height: number) {
    this.height = height;
  }

  add(addend: Addend, style: TotalStyle, clock: number): void {
    const total = this.totalFor(addend);
    if (total) {
      total.amount += addend.amount;
      total.addedAt = clock;
      total.isShown = false;
      if (style.scale > total.style.scale) total.style = style;
    } else if (this.open.length < MOST_OPEN) {
      const { x, y, amount, enemyId } = addend;
      this.open.push({
        x,
        y,
        amount,
        enemyId,
        style,
        openedAt: clock,
        addedAt: clock,
        isShown: false,
      });
    }
  }

  /** Called once a tick, after its events. */
  show(numbers: Pick<FloatingNumbers, 'show'>, clock: number): void {
    for (const total of this.open) {
      if (total.isShown) continue;
      total.isShown = true;
      const { x, y, amount, style } = total;
      const text = `${style.prefix ?? ''}${brief(amount)}${style.suffix ?? ''}`;
      numbers.show(text, { x, y: y - this.height }, style, total);
    }
    removeWhere(
      this.open,
      ({ openedAt, addedAt }) => clock - addedAt >= LULL_TICKS || clock - openedAt >= LONGEST_TICKS,
    );
  }

  private totalFor({ x, y, enemyId }: Addend): Total | undefined {
    let nearest: Total | undefined;
    let reach = this.open.length < MOST_OPEN ? NEAR : FAR;
    for (const total of this.open) {
      if (enemyId !== undefined && total.enemyId === enemyId) return total;
      const gap = Math.max(Math.abs(total.x - x), Math.abs(total.y - y));
      if (gap > reach) continue;
      nearest = total;
      reach = gap;
    }
    return nearest;
  }
}
