/** What is said of each hero. The figures come from its row. */
import {
  counted,
  formatNumber,
  formatPercent,
  formatSeconds,
} from '../../../../../kit/ui/format.ts';
import type { Hero, HeroId } from '../../../rules/heroes.ts';
import { describeEffects } from '../stat-labels.ts';

export interface HeroWords {
  readonly rule: string;
  readonly price: string;
}

export const EPITHETS: Readonly<Record<HeroId, string>> = {
  plain: 'the plain one',
  gleaner: 'the gleaner',
  roller: 'the roller',
  sniper: 'the sniper',
  mother: 'the mother',
  glider: 'the glider',
};

function ruleWords({
  gleaning,
  rolling,
  charging,
  brooding,
  gliding,
  volleyDamage,
}: Hero): HeroWords {
  if (gleaning) {
    return {
      rule: 'Every volley falls where it ends, to be picked up and fired again.',
      price: 'Quills never regrow.',
    };
  }
  if (rolling) {
    return {
      rule: `Fire is a roll along the aim, for ${rolling.damage}% damage. Nothing hurts you in it, and it sheds a volley as it ends.`,
      price: `You must go in close, and a roll costs ${counted(rolling.cost, 'quill')}.`,
    };
  }
  if (charging) {
    return {
      rule: `Hold fire to draw, and let go to loose. A full draw hits ${formatNumber(charging.damage)}× as hard, and goes through ${counted(charging.pierce, 'foe')}.`,
      price: `You move at ${formatPercent(charging.walkShare)} speed while you draw.`,
    };
  }
  if (brooding) {
    return {
      rule: 'The young fire your volleys from where they stand, at the foe that you point to.',
      price: `A foe’s touch dazes one for ${formatSeconds(brooding.dazeTicks)}.`,
    };
  }
  if (gliding) {
    return {
      rule: `Hold jump to glide, and press it in the air to flap. Volleys from the air deal ${formatPercent(gliding.airDamage * volleyDamage)}.`,
      price: 'A light body breaks easily.',
    };
  }
  return {
    rule: 'Shoots, runs and regrows as a porcupine should.',
    price: 'No trick to fall back on.',
  };
}

/** Its stats that differ, less those that its rule does away with. */
function figuresOf(hero: Hero): { text: string; isPenalty: boolean }[] {
  const { volleyDamage, extraRerolls, ignores } = hero;
  const figures = describeEffects(hero).filter(({ stat }) => !ignores?.includes(stat));
  const volley = {
    text: `${formatPercent(volleyDamage)} volley damage`,
    isPenalty: volleyDamage < 1,
  };
  return [
    ...figures,
    ...(volleyDamage === 1 ? [] : [volley]),
    ...(extraRerolls ? [{ text: `+${counted(extraRerolls, 'reroll')}`, isPenalty: false }] : []),
  ];
}

export function describeHero(hero: Hero): HeroWords {
  const { rule, price } = ruleWords(hero);
  const listed = (arePenalties: boolean): string => {
    const figures = figuresOf(hero).filter(({ isPenalty }) => isPenalty === arePenalties);
    return figures.length > 0 ? ` ${figures.map(({ text }) => text).join(', ')}.` : '';
  };
  return { rule: rule + listed(false), price: price + listed(true) };
}
