/** A world goes by its boss. */
export type WorldId =
  | 'goblin'
  | 'mage'
  | 'witch'
  | 'smith'
  | 'phoenix'
  | 'fairy'
  | 'tortoise'
  | 'vampire'
  | 'titan'
  | 'champion';

export interface World {
  readonly id: WorldId;
  readonly name: string;
  readonly spawnerHits: number;
}

export const LEVELS_PER_WORLD = 10;

export const WORLDS: readonly World[] = [
  { id: 'goblin', name: 'Brick Goblin', spawnerHits: 3 },
  { id: 'mage', name: 'Magnet Mage', spawnerHits: 3 },
  { id: 'witch', name: 'Wind Witch', spawnerHits: 3 },
  { id: 'smith', name: 'Shadow Smith', spawnerHits: 3 },
  { id: 'phoenix', name: 'Fire Phoenix', spawnerHits: 4 },
  { id: 'fairy', name: 'Frost Fairy', spawnerHits: 5 },
  { id: 'tortoise', name: 'Time Tortoise', spawnerHits: 5 },
  { id: 'vampire', name: 'Void Vampire', spawnerHits: 5 },
  { id: 'titan', name: 'Thunder Titan', spawnerHits: 5 },
  { id: 'champion', name: 'Chaos Champion', spawnerHits: 5 },
];
