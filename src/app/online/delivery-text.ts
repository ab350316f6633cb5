import type { Ranks } from '../../protocol/wire.ts';
import { type Delivery, WAITING_DAYS } from '../data/past-run.ts';
import { ownName } from '../data/profile.ts';
import { type Holdup, holdup } from './outbox.ts';

const HOLDUPS: Readonly<Record<Holdup, string>> = {
  'no-server': 'Kept on this device’s board',
  unreachable: `The server is out of reach. This score will be tried again for ${WAITING_DAYS} days`,
  outdated: `The server has an older Tricade. This score will be tried again for ${WAITING_DAYS} days`,
};

function ranksText({ all, week }: Ranks): string {
  const places = [all && `#${all} of all time`, week && `#${week} this week`].filter(Boolean);
  return places.length > 0 ? `Your best ranks ${places.join(' and ')}` : 'Score sent';
}

/** How a run stands with the online boards. */
export function deliveryText(delivery: Delivery): string {
  switch (delivery.state) {
    case 'delivered':
      return ranksText(delivery.ranks);
    case 'unranked':
      return `Not ranked: ${delivery.reason}`;
    case 'refused':
      return `Refused: ${delivery.reason}`;
    case 'expired':
      return `Not sent within ${WAITING_DAYS} days`;
    case 'waiting':
      if (!ownName()) return 'Not sent: the boards need a name';
      return holdup.value ? HOLDUPS[holdup.value] : 'Sending your score…';
  }
}
