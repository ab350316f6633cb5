import './fields.css';
import type { ComponentChildren, VNode } from 'preact';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** What it does, beneath the label. */
  readonly children?: ComponentChildren;
}

/** For a whole percentage. */
export function Slider({
  label,
  value,
  onChange,
  min = 0,
  children,
}: FieldProps<number> & { readonly min?: number }): VNode {
  return (
    <label class="field field-slider">
      <span>
        {label} <b aria-hidden="true">{value}%</b>
        {children && <small>{children}</small>}
      </span>
      <input
        type="range"
        min={min}
        max={100}
        step={5}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Switch({ label, value, onChange, children }: FieldProps<boolean>): VNode {
  return (
    <button
      type="button"
      role="switch"
      class="field"
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span>
        {label}
        {children && <small>{children}</small>}
      </span>
      <span class="field-switch" aria-hidden="true">
        {value ? 'On' : 'Off'}
      </span>
    </button>
  );
}
