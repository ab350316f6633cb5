import { TICKS_PER_SECOND } from '../../engine/time.ts';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** From a share: 0.125 gives "12.5%". */
export function formatPercent(share: number): string {
  return `${formatNumber(share * 100)}%`;
}

/** As minutes and seconds. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Such as "1.5 s". */
export function formatSeconds(ticks: number): string {
  return `${formatNumber(ticks / TICKS_PER_SECOND)} s`;
}

/** An error's message, which is written to follow a colon, standing on its own. */
export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.!?…]$/.test(clause) ? '' : '.'}`;
}

export function formatDay(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** Such as "1 level" or "2 levels". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
