import type { PowerId } from '../../powers.ts';
import type { Family, Upgrade } from '../../upgrades.ts';

/** Its id is that of the power which it brings, and `damage` is that power's figure. */
function evolution(
  id: PowerId,
  name: string,
  family: Family,
  evolvesFrom: readonly string[],
  damage: number,
): Upgrade {
  const powers = { [id]: damage };
  return { id, name, rarity: 'legendary', family, evolvesFrom, maxStacks: 1, effects: {}, powers };
}

export const EVOLUTIONS: readonly Upgrade[] = [
  evolution('supernova', 'Supernova', 'bare', ['lastStand', 'explosiveTips'], 1600),
  evolution('partingShot', 'Parting Shot', 'bare', ['lastQuills', 'vitalPoints'], 1100),
  evolution('briarCrown', 'Briar Crown', 'bristle', ['brambleCoat', 'extraQuills'], 200),
  evolution('earthshaker', 'Earthshaker', 'bristle', ['groundPound', 'strongLegs'], 700),
  evolution('boomerang', 'Boomerang', 'recall', ['homecoming', 'bouncingQuills'], 500),
  evolution('thunderRod', 'Thunder Rod', 'recall', ['barbs', 'quickDraw'], 520),
  evolution('hornetNest', 'Hornet Nest', 'venom', ['contagion', 'seekerQuills'], 260),
  evolution('deathCap', 'Death Cap', 'venom', ['puffball', 'thickQuills'], 190),
  evolution('blizzard', 'Blizzard', 'frost', ['frostTips', 'aerodynamicQuills'], 170),
  evolution('frostRay', 'Frost Ray', 'frost', ['shatter', 'piercingQuills'], 120),
  evolution('stampede', 'Stampede', 'pack', ['pounce', 'babyBuddy'], 380),
];
