/** What the cards and the guide say of each power. rules/powers.ts says what its figure means. */
import { formatNumber, formatSeconds } from '../../../../../kit/ui/format.ts';
import type { PowerId, PowerRules } from '../../../rules/powers.ts';
import type { Family } from '../../../rules/upgrades.ts';

interface PowerWords {
  /** Of its figure. */
  readonly name: string;
  show(value: number): string;
  /** One sentence. */
  does(rules: PowerRules): string;
}

type Sentence = string | PowerWords['does'];

function words(name: string, show: PowerWords['show'], does: Sentence): PowerWords {
  return { name, show, does: typeof does === 'string' ? (): string => does : does };
}

const count = formatNumber;
const percent = (value: number): string => `${formatNumber(value)}%`;
const pixels = (value: number): string => `${formatNumber(value)} px`;

export const POWER_WORDS: Readonly<Record<PowerId, PowerWords>> = {
  lastStand: words('Quills in the ring', count, 'A ring of quills bursts out as you go naked.'),
  lastQuills: words('Extra damage', percent, 'Volleys from a thin coat hit harder.'),
  secondGrowth: words('Quills a kill', count, 'Each kill regrows quills on a thin coat.'),
  shedSkin: words(
    'Safe for',
    formatSeconds,
    ({ bare }) =>
      `Going naked makes you safe, and wipes out the shots nearby. A new skin then takes ${formatSeconds(bare.newSkinTicks)}.`,
  ),
  wildShots: words('Stray quills', count, 'Free quills stray from each volley of a thin coat.'),

  brambles: words('Prick damage', percent, 'A full coat pricks and shoves whatever comes near.'),
  stomp: words('Stomp damage', percent, 'Land on a foe to hurt it, and bounce off unharmed.'),
  quillMail: words(
    'Paid in quills',
    percent,
    'A part of each blow costs quills instead of health.',
  ),
  riposte: words('Quills in the ring', count, 'A ring of quills answers each blow that you take.'),
  hackles: words(
    'Quills thrown',
    count,
    ({ bristle }) =>
      `A full coat throws free quills by itself, every ${formatSeconds(bristle.hacklesTicks)}.`,
  ),
  groundPound: words(
    'Pound damage',
    percent,
    'A hard landing hurts all around you, unless your coat is thin.',
  ),

  recall: words(
    'Damage coming home',
    percent,
    'Quills stick, and fly home through foes when you let go of fire.',
  ),
  barbs: words(
    'Damage a second',
    percent,
    ({ recall }) =>
      `Each quill that is stuck in a foe goes on hurting it, up to ${recall.mostBarbs} at once.`,
  ),
  caltrops: words('Tread damage', percent, 'Quills in the ground hurt foes that tread on them.'),
  pincushion: words('Burst damage', percent, 'The quills in a foe burst out as it dies.'),
  cleanCatch: words(
    'Quill regained',
    percent,
    'Each quill that flies home goes back into your coat, in part.',
  ),

  poison: words('Poison', percent, 'A part of each hit is dealt again, slowly, as poison.'),
  contagion: words('Poison spread', percent, 'A poisoned foe poisons those near it as it dies.'),
  puffball: words('Cloud damage', percent, 'A poisoned foe leaves a cloud of poison as it dies.'),
  fester: words('Extra damage', percent, 'Poisoned foes take more damage.'),

  chill: words(
    'Chill',
    percent,
    ({ frost }) =>
      `A hit slows a foe for ${formatSeconds(frost.chillTicks)}, by ${percent(frost.deepestChill)} at most.`,
  ),
  brittle: words(
    'Extra damage',
    percent,
    'Chilled foes take more damage, and their shells stop nothing.',
  ),
  freeze: words(
    'Chance to freeze',
    percent,
    ({ frost }) =>
      `A hit may freeze a chilled foe solid for ${formatSeconds(frost.frozenTicks)}, but not a boss.`,
  ),
  shatter: words('Shards', count, 'A chilled foe bursts into shards as it dies.'),

  mimic: words(
    'Extra damage',
    percent,
    'Companions hit harder, and their quills get all your upgrades.',
  ),
  fetch: words('Fetching range', pixels, 'Companions fetch drops, and each orb regrows quills.'),
  guard: words(
    'Blows taken',
    count,
    ({ pack }) =>
      `A companion takes a blow for you, at most this often in ${formatSeconds(pack.guardTicks)}.`,
  ),
  pounce: words('Pounce damage', percent, 'Companions leap at foes that come near.'),
  rally: words('Volleys joined', percent, 'Companions join in some of your volleys.'),

  supernova: words('Blast damage', percent, 'Going naked sets off a vast blast.'),
  partingShot: words(
    'Lance damage',
    percent,
    ({ partingShot }) =>
      `One volley in ${partingShot.everyVolleys} from a thin coat brings a lance that nothing stops.`,
  ),
  briarCrown: words(
    'Thorn damage',
    percent,
    ({ briarCrown }) => `${briarCrown.thorns} thorns circle you, cutting foes and their shots.`,
  ),
  earthshaker: words(
    'Rock damage',
    percent,
    ({ earthshaker }) => `A hard landing throws up ${earthshaker.rocks} rocks.`,
  ),
  boomerang: words(
    'Boomerang damage',
    percent,
    'While you hold fire, a great curved quill goes out and comes back.',
  ),
  thunderRod: words(
    'Lightning damage',
    percent,
    'Lightning strikes the foe with the most quills in it, and leaps on.',
  ),
  hornetNest: words('Sting damage', percent, 'Hornets pour out and hunt by themselves.'),
  deathCap: words(
    'Cloud damage',
    percent,
    ({ deathCap }) =>
      `One volley in ${deathCap.everyVolleys} lobs a toadstool, which leaves a wide cloud of poison.`,
  ),
  blizzard: words(
    'Snow damage',
    percent,
    'Snow whirls around you, chilling foes and slowing their shots.',
  ),
  frostRay: words('Beam damage', percent, 'While you hold fire, a beam of frost follows your aim.'),
  stampede: words(
    'Trample damage',
    percent,
    ({ stampede }) =>
      `A herd of young charges across the arena every ${formatSeconds(stampede.everyTicks)}.`,
  ),
};

export const FAMILY_WORDS: Readonly<Record<Family, { name: string; plays: string }>> = {
  bare: { name: 'Bare', plays: 'Spend your coat, and fight with it thin: sparse or naked.' },
  bristle: { name: 'Bristle', plays: 'Keep your coat full, and fight up close.' },
  recall: {
    name: 'Recall',
    plays: 'With any of these, quills stick, and fly home when you let go of fire.',
  },
  venom: { name: 'Venom', plays: 'With any of these, your hits poison.' },
  frost: { name: 'Frost', plays: 'With any of these, your hits chill.' },
  pack: { name: 'Pack', plays: 'Let your companions do the work.' },
};
