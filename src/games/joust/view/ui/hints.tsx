import type { ComponentChildren, VNode } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { isRiding } from '../../sim/queries.ts';
import type { Player, State } from '../../sim/state.ts';
import { RESULT_MARKS } from '../art/signs.ts';

const OPENING_TICKS = seconds(5);
const FLAPS_TO_LEARN = 6;
const EGGS_TO_LEARN = 2;

function keys({ players }: State): VNode {
  if (players.length === 1) {
    return (
      <>
        <kbd>←</kbd> <kbd>→</kbd> steer · tap <kbd>Space</kbd> to flap
      </>
    );
  }
  return (
    <>
      <b class="joust-gold">P1</b> <kbd>A</kbd> <kbd>D</kbd> flap <kbd>W</kbd> ·{' '}
      <b class="joust-azure">P2</b> <kbd>←</kbd> <kbd>→</kbd> flap <kbd>↑</kbd>
    </>
  );
}

/** While it is coming back or still shielded, and the last life went to the lava. */
function isBackFromLava({ lastDeath, status, safeTicks }: Player): boolean {
  return lastDeath === 'lava' && (status === 'away' || status === 'arriving' || safeTicks > 0);
}

function stayUp({ players }: State, { id }: Player): VNode {
  const key = players.length === 1 ? 'Space' : at(['W', '↑'], id);
  return (
    <>
      Keep tapping <kbd>{key}</kbd> to flap and stay above the lava
    </>
  );
}

/** The one thing that a newcomer most needs to know just now, if anything. */
export function hintFor(state: State): ComponentChildren {
  const { wave, tally, players, arena } = state;
  if (state.ending || wave.stage !== 'fighting') return null;
  if (players.some((player) => isRiding(player) && player.held)) return 'Flap fast to break free!';
  if (state.pterodactyls.some(({ action }) => action === 'announced')) {
    return 'Pterodactyl! Dodge it, or lance its open beak.';
  }
  const failing = arena.ledges.find((ledge) => ledge.collapseTicksLeft !== null);
  if (failing)
    return failing.kind === 'bridge' ? 'The bridge is burning!' : 'A ledge is crumbling!';

  const burned = players.find(isBackFromLava);
  if (burned) return stayUp(state, burned);
  if (wave.number === 1 && (state.clock < OPENING_TICKS || tally.flaps < FLAPS_TO_LEARN)) {
    return keys(state);
  }
  if (state.eggs.length > 0 && tally.eggsCollected < EGGS_TO_LEARN) {
    return 'Grab the egg before its clock runs out!';
  }
  if (!wave.showsHint) return null;
  return (
    <>
      <Picture drawing={RESULT_MARKS.win} /> you are higher ·{' '}
      <Picture drawing={RESULT_MARKS.lose} /> you are lower
    </>
  );
}
