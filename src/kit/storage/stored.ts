/** What everything kept in the browser has in common: a version, a schema, and a way to fail. */
import * as z from 'zod/mini';

export type Trouble = 'damaged' | 'newer' | 'unavailable';

export interface Format<Value> {
  readonly key: string;
  readonly version: number;
  readonly schema: z.ZodMiniType<Value>;
  /** Told when a stored value cannot be used, or when storage does not work. */
  onTrouble(trouble: Trouble): void;
}

export interface Envelope {
  readonly version: number;
  readonly value: unknown;
}

const envelopeSchema: z.ZodMiniType<Envelope> = z.object({ version: z.int(), value: z.unknown() });

export function wrap<Value>(format: Format<Value>, value: Value): Envelope {
  return { version: format.version, value };
}

export function unwrap<Value>(
  format: Format<Value>,
  stored: unknown,
): { value: Value } | { trouble: Trouble } {
  const envelope = envelopeSchema.safeParse(stored);
  if (!envelope.success) return { trouble: 'damaged' };
  if (envelope.data.version > format.version) return { trouble: 'newer' };
  const value = format.schema.safeParse(envelope.data.value);
  return value.success ? { value: value.data } : { trouble: 'damaged' };
}

/** What is damaged is kept under this key, never deleted. */
export function asideKey(key: string): string {
  return `${key}.set-aside.${Date.now()}`;
}
