export const MOVER_FIELDS: readonly string[] = ['x', 'y', 'previousX', 'previousY', 'vx', 'vy'];

/**
 * Readies a new record's number fields to hold fractions, and changes no value. V8 stores a field
 * as an integer until it first holds one, and then throws away all compiled code that reads such
 * records. Left to happen field by field, that recompiles the tick over and over in a single run.
 * Leave counts out of `keys` where they are read often: an integer is quicker to read and to divide.
 */
export function allowFractions<Fields extends object>(
  record: Fields,
  keys: readonly string[] = Object.keys(record),
): Fields {
  const fields = record as Record<string, unknown>;
  for (const key of keys) {
    const value = fields[key];
    if (typeof value !== 'number') continue;
    fields[key] = 0.5;
    fields[key] = value;
  }
  return record;
}
