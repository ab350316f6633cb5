import { fraction, type Random } from '../../../engine/random.ts';

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: fraction(random) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
