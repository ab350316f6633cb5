/**
 * A hash of a run's whole state, for two copies of one version to compare. A replay's hashes cover
 * only the game's fingerprint, so that they outlive a renamed field; this one is never stored.
 */
import { indexOfRules } from './rule-index.ts';
import type { Run } from './run.ts';

/** Each value is led by its kind, so that 0, false, null and an empty list all differ. */
const KIND = { number: 1, text: 2, word: 3, list: 4, table: 5, end: 6, rule: 7 } as const;

/** The prime of MurmurHash2. It is odd, so a step never brings two hashes together. */
const MULTIPLIER = 0x5bd1e995;

const numberBits = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));

/** It runs on every tick, where SHA-256 over the state as text would cost far more than the tick. */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, MULTIPLIER);
  return product ^ (product >>> 15);
}

function mixText(hash: number, text: string): number {
  let mixed = mix(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

function mixNumber(hash: number, value: number): number {
  numberBits.setFloat64(0, value);
  return mix(mix(hash, numberBits.getInt32(0)), numberBits.getInt32(4));
}

type RulePlaces = ReadonlyMap<object, number>;

function mixObject(hash: number, value: object, rulePlaces: RulePlaces): number {
  const place = rulePlaces.get(value);
  if (place !== undefined) return mix(mix(hash, KIND.rule), place);

  let mixed = mix(hash, Array.isArray(value) ? KIND.list : KIND.table);
  if (Array.isArray(value)) {
    for (const item of value) mixed = mixValue(mixed, item, rulePlaces);
  } else {
    const fields = value as Readonly<Record<string, unknown>>;
    for (const key in fields) mixed = mixValue(mixText(mixed, key), fields[key], rulePlaces);
  }
  return mix(mixed, KIND.end);
}

function mixValue(hash: number, value: unknown, rulePlaces: RulePlaces): number {
  if (typeof value === 'object' && value !== null) return mixObject(hash, value, rulePlaces);
  if (typeof value === 'string') return mixText(mix(hash, KIND.text), value);
  // Engines disagree on the bits of NaN, so it goes by its name, as true and null do.
  if (typeof value === 'number' && !Number.isNaN(value)) {
    return mixNumber(mix(hash, KIND.number), value);
  }
  return mixText(mix(hash, KIND.word), String(value));
}

/** 32 bits. A part of the rules counts by which part it is, and not by its values. */
export function syncHashOf({ game, state, ticks }: Run): number {
  return mixValue(mix(0, ticks), state, indexOfRules(game.rules(state)).places) >>> 0;
}
