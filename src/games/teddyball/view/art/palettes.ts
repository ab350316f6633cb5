import type { WorldId } from '../../rules/worlds.ts';

/** A world's colours, each as #rrggbb. */
export interface WorldPalette {
  /** The backdrop's darkest and lightest ground. Both stay dim, so that play stands out. */
  readonly deep: string;
  readonly dusk: string;
  /** Of rails, bumpers and the world's card on the map. */
  readonly accent: string;
  /** Of its enemies. */
  readonly enemy: string;
  /** For bricks of one, two and three hits that their level gives no colour. */
  readonly bricks: readonly [string, string, string];
}

export const PALETTES: Readonly<Record<WorldId, WorldPalette>> = {
  goblin: {
    deep: '#0e1f1a',
    dusk: '#23483a',
    accent: '#9be15d',
    enemy: '#6fdc4f',
    bricks: ['#ffd166', '#ff9f5a', '#ef5d60'],
  },
  mage: {
    deep: '#130f30',
    dusk: '#30286b',
    accent: '#ff5f8f',
    enemy: '#b58cff',
    bricks: ['#7cc4ff', '#a98bff', '#ff6f91'],
  },
  witch: {
    deep: '#0b2030',
    dusk: '#1f5062',
    accent: '#5ff0d0',
    enemy: '#4fe0c0',
    bricks: ['#c5f5d8', '#6fd3e8', '#8f9bff'],
  },
  smith: {
    deep: '#15111c',
    dusk: '#3a2d45',
    accent: '#ff9d42',
    enemy: '#a48fd6',
    bricks: ['#e3c08d', '#d98a5b', '#9d7bd8'],
  },
  phoenix: {
    deep: '#240a10',
    dusk: '#5c1d1a',
    accent: '#ffc83d',
    enemy: '#ff7a33',
    bricks: ['#ffe066', '#ffa23e', '#ff5a4a'],
  },
  fairy: {
    deep: '#0a1733',
    dusk: '#22467a',
    accent: '#a8e8ff',
    enemy: '#7fd4ff',
    bricks: ['#e6f8ff', '#8fd8ff', '#7d9dff'],
  },
  tortoise: {
    deep: '#1a170c',
    dusk: '#45401f',
    accent: '#f0c860',
    enemy: '#b9d24f',
    bricks: ['#f5e2a8', '#7fd1a8', '#d9944a'],
  },
  vampire: {
    deep: '#0a0512',
    dusk: '#2a1030',
    accent: '#ff3d5e',
    enemy: '#e0457b',
    bricks: ['#d9c8f0', '#a86be0', '#e8456a'],
  },
  titan: {
    deep: '#0d1220',
    dusk: '#2c3652',
    accent: '#ffee55',
    enemy: '#ffe14a',
    bricks: ['#fff3a0', '#6fc3ff', '#9a86ff'],
  },
  champion: {
    deep: '#190826',
    dusk: '#481a5c',
    accent: '#ff6bf0',
    enemy: '#ff63d8',
    bricks: ['#6ff5e0', '#ffd24d', '#ff6bb5'],
  },
};
