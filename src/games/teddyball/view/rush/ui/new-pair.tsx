import './new-pair.css';
import type { VNode } from 'preact';
import { Button } from '../../../../../kit/ui/button.tsx';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import type { Pair, PerkId } from '../../../rules/perks.ts';
import { perkOf } from '../../../sim/rush/queries.ts';
import type { RushState } from '../../../sim/rush/state.ts';
import { ICONS } from '../icons/index.ts';
import { RushMenu } from './menu.tsx';

interface NewPairProps {
  readonly state: RushState;
  readonly pair: Pair;
  readonly onDone: () => void;
}

function half({ rush }: RushState, id: PerkId): VNode {
  return (
    <strong class="rush-half">
      <Picture drawing={ICONS[id]} />
      {perkOf(rush.rules, id).name}
    </strong>
  );
}

/** The moment at which two perks make a pair. */
export function NewPair({ state, pair, onDone }: NewPairProps): VNode {
  return (
    <RushMenu state={state} label="A new pair" class="rush-new-pair">
      <strong>A new pair!</strong>
      <div class="rush-wedding">
        {half(state, pair.of[0])}
        <Picture drawing={ICONS[pair.id]} />
        {half(state, pair.of[1])}
      </div>
      <h2>{pair.name}</h2>
      <p>{pair.text}</p>
      <Button primary hint="Enter" onPress={onDone}>
        Go on
      </Button>
    </RushMenu>
  );
}
