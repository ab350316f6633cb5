/** Figures as the reports print them. */

import type { Estimate } from '../../engine/subject/curve.ts';
import type { Unit } from '../../engine/subject/subject.ts';

export function formatFigure(value: number | null, unit: Unit): string {
  if (value === null) return '–';
  const size = Math.abs(value);
  const sign = (text: string): string => (value < 0 && /[1-9]/.test(text) ? `−${text}` : text);
  if (unit === 'share') {
    // So that rare is not shown as never, nor nearly always as always.
    const isNearEnd = (size > 0 && size < 0.1) || (size > 0.99 && size < 1);
    return sign(`${(size * 100).toFixed(isNearEnd ? 1 : 0)}%`);
  }
  if (unit === 'seconds') return sign(`${size.toFixed(0)} s`);
  return sign(size.toFixed(size < 10 ? 2 : size < 100 ? 1 : 0));
}

export function formatInterval({ low, high }: Estimate, unit: Unit): string {
  return `${formatFigure(low, unit)} to ${formatFigure(high, unit)}`;
}

export function formatEstimate(estimate: Estimate, unit: Unit): string {
  return `${formatFigure(estimate.value, unit)} (${formatInterval(estimate, unit)})`;
}
