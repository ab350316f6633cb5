/** The guide's pages of cards and evolutions. */
import './families.css';
import './slots.css';
import { Fragment, type VNode } from 'preact';
import { keysOf } from '../../../../../engine/lists.ts';
import { counted } from '../../../../../kit/ui/format.ts';
import type { Rules } from '../../../rules/index.ts';
import type { Upgrade } from '../../../rules/upgrades.ts';
import { cardOf, pairingOf } from '../../../sim/ascent/slots.ts';
import { powersWith } from '../../../sim/stats.ts';
import { describeEffects } from '../stat-labels.ts';
import { UpgradeIcon } from '../upgrade-icon.tsx';
import { powersOf, whatItDoes } from './card-words.ts';
import { FAMILY_WORDS, POWER_WORDS } from './power-words.ts';
import { ascentOf } from './rules.ts';
import { kindOf } from './slots.tsx';

/** Such as "Chill: 20% / 30% / 40%". */
function powerFigures(rules: Rules, card: Upgrade): string[] {
  const levels = Array.from({ length: card.maxStacks ?? 1 }, (_, below) =>
    powersWith(rules, { [card.id]: below + 1 }),
  );
  return powersOf(card).map((power) => {
    const { name, show } = POWER_WORDS[power];
    return `${name}: ${levels.map((powers) => show(powers[power])).join(' / ')}`;
  });
}

function pairingText(rules: Rules, card: Upgrade): string | undefined {
  if (card.evolvesFrom) return card.evolvesFrom.map((id) => cardOf(rules, id).name).join(' + ');
  const pairing = pairingOf(rules, card);
  return pairing && `With ${pairing.partner.name}: ${pairing.evolution.name}`;
}

function entry(rules: Rules, card: Upgrade): VNode {
  const pairing = pairingText(rules, card);
  const firstEffects = card.once ? describeEffects(card.once) : [];
  return (
    <li key={card.id} class={kindOf(card)}>
      <UpgradeIcon upgrade={card} />
      <div>
        <h3>{card.name}</h3>
        {!card.evolvesFrom && (
          <p class="guide-figures">
            {card.rarity} · {counted(card.maxStacks ?? 1, 'level')}
          </p>
        )}
        {card.powers && <p>{whatItDoes(rules, ascentOf(rules), card)}</p>}
        {[...powerFigures(rules, card), ...firstEffects.map(({ text }) => `At first, ${text}`)].map(
          (text) => (
            <p key={text} class="guide-figures">
              {text}
            </p>
          ),
        )}
        {describeEffects(card).map(({ text, isPenalty }) => (
          <p key={text} class={isPenalty ? 'guide-penalty' : undefined}>
            {text}
          </p>
        ))}
        {pairing && <p class="guide-pairing">{pairing}</p>}
      </div>
    </li>
  );
}

function list(rules: Rules, cards: readonly Upgrade[]): VNode {
  return (
    <ul class="guide-grid guide-upgrades guide-cards">{cards.map((card) => entry(rules, card))}</ul>
  );
}

export function cardsPage(rules: Rules): VNode {
  const cards = rules.upgrades.filter(({ evolvesFrom }) => !evolvesFrom);
  return (
    <>
      <p class="guide-figures">
        A percentage of damage is of the damage that one of your quills deals.
      </p>
      {keysOf(FAMILY_WORDS).map((family) => (
        <Fragment key={family}>
          <h3 class={`guide-section ${family}`}>
            {FAMILY_WORDS[family].name} <small>{FAMILY_WORDS[family].plays}</small>
          </h3>
          {list(
            rules,
            cards.filter((card) => card.family === family),
          )}
        </Fragment>
      ))}
      <h3 class="guide-section">
        Stats <small>Each level adds its figures again.</small>
      </h3>
      {list(
        rules,
        cards.filter(({ family }) => !family),
      )}
    </>
  );
}

export function evolutionsPage(rules: Rules): VNode {
  return (
    <>
      <p>
        Bring both cards to their full levels, and the next boss’s chest holds their evolution. It
        takes one slot in place of their two, and both go on working.
      </p>
      {list(
        rules,
        rules.upgrades.filter(({ evolvesFrom }) => evolvesFrom),
      )}
    </>
  );
}
