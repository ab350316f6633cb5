/** What everything kept in the browser has in common: a version, a schema, and a way to fail. */
import * as z from 'zod/mini';

export type Trouble = 'damaged' | 'newer';

/** Turns a value of one version into one of the next. It may throw for a damaged one. */
export type Migration = (older: unknown) => unknown;

export interface Versions<Value> {
  /** The first takes version 1 to 2, and so on. Without any, the value is at version 1. */
  readonly migrations?: readonly Migration[];
  /** Of the present version. */
  readonly schema: z.ZodMiniType<Value>;
}

export interface Format<Value> extends Versions<Value> {
  readonly key: string;
  /** Told when a stored value cannot be used. */
  onTrouble(trouble: Trouble): void;
}

export interface Envelope {
  readonly version: number;
  readonly value: unknown;
}

const envelopeSchema: z.ZodMiniType<Envelope> = z.object({
  version: z.int().check(z.gte(1)),
  value: z.unknown(),
});

export function versionOf({ migrations = [] }: Pick<Versions<unknown>, 'migrations'>): number {
  return migrations.length + 1;
}

/** Brings a value up to the present version, to be checked by its schema. */
export function migrate(migrations: readonly Migration[], { version, value }: Envelope): unknown {
  return migrations.slice(version - 1).reduce((older, step) => step(older), value);
}

export function wrap<Value>(format: Versions<Value>, value: Value): Envelope {
  return { version: versionOf(format), value };
}

/** What is stored stays as it is until the next write, so a migration cannot be cut off half-way. */
export function unwrap<Value>(
  format: Versions<Value>,
  stored: unknown,
): { value: Value } | { trouble: Trouble } {
  try {
    const envelope = envelopeSchema.parse(stored);
    if (envelope.version > versionOf(format)) return { trouble: 'newer' };
    return { value: format.schema.parse(migrate(format.migrations ?? [], envelope)) };
  } catch {
    return { trouble: 'damaged' };
  }
}

/** What is damaged is kept under this key, never deleted. */
export function asideKey(key: string): string {
  return `tricade.set-aside.${key.replace(/^tricade\./, '')}.${Date.now()}`;
}
