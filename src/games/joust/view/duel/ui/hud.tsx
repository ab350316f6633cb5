import './hud.css';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { at } from '../../../../../engine/lists.ts';
import type { StateProps } from '../../../../../kit/game-view.ts';
import { cssOf } from '../../../../../kit/picture/colour.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { SeatNames } from '../../../../../kit/ui/seat-names.ts';
import { sideOf } from '../../../sim/duel/queries.ts';
import type { DuelState } from '../../../sim/duel/state.ts';
import { lookOfSide } from '../art/badges.ts';
import { colourOfSeat } from '../art/seats.ts';
import { announcementFor, isAtMatchPoint, warningFor } from './announcements.tsx';
import { type Names, nameOfSeat } from './words.ts';

function sidePanel({ duel, players }: DuelState, names: Names, side: number): VNode {
  const { badge, colour } = lookOfSide(duel, side);
  const points = at(duel.points, side);
  const pips = Array.from({ length: Math.max(points, duel.rules.pointsToWin) }, (_, pip) => pip);
  const riders = players.filter(({ id }) => sideOf(duel, id) === side);
  return (
    <li
      key={side}
      style={{ color: cssOf(colour), '--riders': riders.length }}
      data-match-point={isAtMatchPoint(duel, side)}
    >
      <Picture drawing={badge} />
      {riders.map(({ id, status }) => (
        <bdi key={id} style={{ color: cssOf(colourOfSeat(id)) }} data-out={status === 'out'}>
          {nameOfSeat(names, id)}
        </bdi>
      ))}
      <span class="duel-pips" role="img" aria-label={`Points: ${points}`} data-testid="points">
        {pips.map((pip) => (
          <i key={pip} data-won={pip < points} />
        ))}
      </span>
    </li>
  );
}

export function DuelHud({ state }: StateProps<DuelState>): VNode {
  const names = useContext(SeatNames);
  const { duel } = state;
  return (
    <div class="joust-hud duel-hud">
      <ul class="duel-sides">{duel.points.map((_, side) => sidePanel(state, names, side))}</ul>
      {!state.ending && announcementFor(state, names)}
      {warningFor(state, names)}
    </div>
  );
}
