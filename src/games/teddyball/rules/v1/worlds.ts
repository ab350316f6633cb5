import type { World } from '../worlds.ts';

export const WORLDS: readonly World[] = [
  { id: 'goblin', name: 'Brick Goblin', spawnerHits: 3, twist: 'none' },
  { id: 'mage', name: 'Magnet Mage', spawnerHits: 3, twist: 'none' },
  { id: 'witch', name: 'Wind Witch', spawnerHits: 3, twist: 'none' },
  { id: 'smith', name: 'Shadow Smith', spawnerHits: 3, twist: 'none' },
  { id: 'phoenix', name: 'Fire Phoenix', spawnerHits: 4, twist: 'none' },
  { id: 'fairy', name: 'Frost Fairy', spawnerHits: 5, twist: 'freeze' },
  { id: 'tortoise', name: 'Time Tortoise', spawnerHits: 5, twist: 'slow-time' },
  { id: 'vampire', name: 'Void Vampire', spawnerHits: 5, twist: 'darkness' },
  { id: 'titan', name: 'Thunder Titan', spawnerHits: 5, twist: 'storm' },
  { id: 'champion', name: 'Chaos Champion', spawnerHits: 5, twist: 'chaos' },
];
