import { InvalidArgumentError } from 'commander';
import { HEX_128 } from '../engine/hex.ts';

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text: string): number => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

export function secret(text: string): string {
  if (HEX_128.test(text)) return text;
  throw new InvalidArgumentError('It must be 32 hex digits.');
}
