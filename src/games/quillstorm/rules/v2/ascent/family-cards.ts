/** The cards that act. rules/powers.ts says what each figure means. */
import type { Powers } from '../../powers.ts';
import type { Effects, Family, Rarity, Upgrade } from '../../upgrades.ts';
import { EVOLUTIONS } from './evolutions.ts';

const LEVELS = 5;
/** Or the chance to evolve would seldom come in time. */
const EVOLVING_LEVELS = 4;

interface Row {
  readonly id: string;
  readonly name: string;
  readonly rarity: Rarity;
  /** For each level. */
  readonly powers: Partial<Powers>;
  /** With the first level alone. It brings what the family needs, so that any card can start it. */
  readonly first?: Partial<Powers>;
}

function family(name: Family, rows: readonly Row[], firstEffects: Effects = {}): Upgrade[] {
  return rows.map(({ first = {}, ...row }) => ({
    ...row,
    family: name,
    maxStacks: EVOLUTIONS.some(({ evolvesFrom }) => evolvesFrom?.includes(row.id))
      ? EVOLVING_LEVELS
      : LEVELS,
    effects: {},
    once: { effects: firstEffects, powers: first },
  }));
}

const BARE: readonly Row[] = [
  {
    id: 'lastStand',
    name: 'Last Stand',
    rarity: 'uncommon',
    powers: { lastStand: 4 },
    first: { lastStand: 8 },
  },
  {
    id: 'lastQuills',
    name: 'Last Quills',
    rarity: 'uncommon',
    powers: { lastQuills: 32 },
    first: { lastQuills: 15 },
  },
  {
    id: 'secondGrowth',
    name: 'Second Growth',
    rarity: 'common',
    powers: { secondGrowth: 1 },
    first: { secondGrowth: 2 },
  },
  {
    id: 'shedSkin',
    name: 'Shed Skin',
    rarity: 'common',
    powers: { shedSkin: 15 },
    first: { shedSkin: 45 },
  },
  { id: 'wildShots', name: 'Wild Shots', rarity: 'rare', powers: { wildShots: 1 } },
];

const BRISTLE: readonly Row[] = [
  {
    id: 'brambleCoat',
    name: 'Bramble Coat',
    rarity: 'uncommon',
    powers: { brambles: 80 },
    first: { brambles: 80 },
  },
  { id: 'stomp', name: 'Stomp', rarity: 'common', powers: { stomp: 300 }, first: { stomp: 200 } },
  {
    id: 'quillMail',
    name: 'Quill Mail',
    rarity: 'rare',
    powers: { quillMail: 8 },
    first: { quillMail: 8 },
  },
  {
    id: 'riposte',
    name: 'Riposte',
    rarity: 'common',
    powers: { riposte: 5 },
    first: { riposte: 7 },
  },
  { id: 'hackles', name: 'Hackles', rarity: 'uncommon', powers: { hackles: 1 } },
  {
    id: 'groundPound',
    name: 'Ground Pound',
    rarity: 'uncommon',
    powers: { groundPound: 160 },
    first: { groundPound: 160 },
  },
];

const RECALL: readonly Row[] = [
  {
    id: 'homecoming',
    name: 'Homecoming',
    rarity: 'uncommon',
    powers: { recall: 19 },
    first: { recall: 14 },
  },
  { id: 'barbs', name: 'Barbs', rarity: 'uncommon', powers: { barbs: 14 }, first: { recall: 15 } },
  {
    id: 'caltrops',
    name: 'Caltrops',
    rarity: 'common',
    powers: { caltrops: 80 },
    first: { recall: 15 },
  },
  {
    id: 'pincushion',
    name: 'Pincushion',
    rarity: 'rare',
    powers: { pincushion: 90 },
    first: { recall: 15 },
  },
  {
    id: 'cleanCatch',
    name: 'Clean Catch',
    rarity: 'common',
    powers: { cleanCatch: 18 },
    first: { recall: 15 },
  },
];

const VENOM: readonly Row[] = [
  {
    id: 'venomTips',
    name: 'Venom Tips',
    rarity: 'common',
    powers: { poison: 18 },
    first: { poison: 10 },
  },
  {
    id: 'contagion',
    name: 'Contagion',
    rarity: 'uncommon',
    powers: { contagion: 100 },
    first: { poison: 15 },
  },
  {
    id: 'puffball',
    name: 'Puffball',
    rarity: 'uncommon',
    powers: { puffball: 35 },
    first: { poison: 15 },
  },
  { id: 'fester', name: 'Fester', rarity: 'rare', powers: { fester: 11 }, first: { poison: 15 } },
];

const FROST: readonly Row[] = [
  {
    id: 'frostTips',
    name: 'Frost Tips',
    rarity: 'common',
    powers: { chill: 10 },
    first: { chill: 10 },
  },
  { id: 'brittle', name: 'Brittle', rarity: 'rare', powers: { brittle: 11 }, first: { chill: 10 } },
  {
    id: 'deepFreeze',
    name: 'Deep Freeze',
    rarity: 'uncommon',
    powers: { freeze: 8 },
    first: { chill: 10 },
  },
  {
    id: 'shatter',
    name: 'Shatter',
    rarity: 'uncommon',
    powers: { shatter: 4 },
    first: { chill: 10 },
  },
];

const PACK: readonly Row[] = [
  { id: 'copycat', name: 'Copycat', rarity: 'rare', powers: { mimic: 15 } },
  { id: 'forager', name: 'Forager', rarity: 'common', powers: { fetch: 160 } },
  { id: 'braveOne', name: 'Brave Little One', rarity: 'rare', powers: { guard: 1 } },
  { id: 'pounce', name: 'Pounce', rarity: 'uncommon', powers: { pounce: 70 } },
  { id: 'rally', name: 'Rally', rarity: 'uncommon', powers: { rally: 6 } },
];

export const FAMILY_CARDS: readonly Upgrade[] = [
  ...family('bare', BARE),
  ...family('bristle', BRISTLE),
  ...family('recall', RECALL),
  ...family('venom', VENOM),
  ...family('frost', FROST),
  ...family('pack', PACK, { companions: 1 }),
];
