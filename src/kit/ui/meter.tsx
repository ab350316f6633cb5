import './meter.css';
import type { ComponentChildren, VNode } from 'preact';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly class?: string;
  /** Written across the bar. */
  readonly children?: ComponentChildren;
}

export function Meter({ label, value, max, class: className = '', children }: MeterProps): VNode {
  const transform = `scaleX(${Math.min(1, value / max).toFixed(3)})`;
  return (
    <div
      class={`meter ${className}`}
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(value)}
      aria-valuemax={max}
    >
      <div class="meter-fill" style={{ transform }} />
      <div class="meter-text">{children}</div>
    </div>
  );
}
