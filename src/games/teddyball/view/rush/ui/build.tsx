import './build.css';
import type { VNode } from 'preact';
import { formatNumber } from '../../../../../kit/ui/format.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import type { Pair, Perk } from '../../../rules/perks.ts';
import { levelOf } from '../../../sim/rush/deck.ts';
import { ownedPerks } from '../../../sim/rush/queries.ts';
import type { Rush, RushState, Source } from '../../../sim/rush/state.ts';
import { FAMILY_LOOKS } from '../families.ts';
import { ICONS } from '../icons/index.ts';
import { isLit } from './firings.ts';
import { describePerkAt } from './words.ts';

export function ownedPairs({ rules, pairs }: Rush): Pair[] {
  return rules.pairs.filter(({ id }) => pairs.includes(id));
}

/** Those up to `coming` are the levels that a card would add. */
export function pips({ values }: Perk, owned: number, coming = owned): VNode {
  const classOf = (pip: number): string | undefined =>
    pip < owned ? 'is-owned' : pip < coming ? 'is-coming' : undefined;
  return (
    <span class="rush-pips">
      {values.map((_, pip) => (
        <i key={pip} class={classOf(pip)} />
      ))}
    </span>
  );
}

function dealtBy({ dealt }: Rush, source: Source): VNode {
  const hits = Math.round(dealt[source] ?? 0);
  return <small class="rush-dealt">{hits > 0 && formatNumber(hits)}</small>;
}

function perkSlot(state: RushState, perk: Perk): VNode {
  const level = levelOf(state.rush, perk);
  return (
    <li
      key={perk.id}
      style={{ '--family': FAMILY_LOOKS[perk.family].colour }}
      data-lit={isLit(state, perk.id)}
      title={`${perk.name}: ${describePerkAt(perk, level)}`}
      aria-label={`${perk.name}, level ${level}`}
    >
      <Picture drawing={ICONS[perk.id]} />
      <strong>{perk.name}</strong>
      {pips(perk, level)}
      {dealtBy(state.rush, perk.id)}
    </li>
  );
}

function pairSlot(state: RushState, { id, name, text }: Pair): VNode {
  return (
    <li
      key={id}
      class="is-pair"
      data-lit={isLit(state, id)}
      title={`${name}: ${text}`}
      aria-label={`${name}, a pair`}
    >
      <Picture drawing={ICONS[id]} />
      <strong>{name}</strong>
      {dealtBy(state.rush, id)}
    </li>
  );
}

/** The slots, full and empty, and then the pairs. It is a row of icons unless it has a column's room. */
export function build(state: RushState): VNode {
  const { rush } = state;
  const perks = ownedPerks(rush);
  return (
    <ul class="rush-build" aria-label="Your perks">
      {perks.map((perk) => perkSlot(state, perk))}
      {Array.from({ length: rush.rules.draft.slots - perks.length }, (_, slot) => (
        <li key={slot} class="is-empty" aria-label="Empty slot" />
      ))}
      {ownedPairs(rush).map((pair) => pairSlot(state, pair))}
    </ul>
  );
}
