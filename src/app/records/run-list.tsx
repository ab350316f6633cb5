import type { VNode } from 'preact';
import { findCabinet } from '../../games/cabinets.ts';
import { goTo } from '../../kit/router.ts';
import { FileButton } from '../../kit/ui/file-button.tsx';
import { formatDay, formatNumber } from '../../kit/ui/format.ts';
import { useAttempt } from '../../kit/ui/use-attempt.ts';
import { history } from '../data/history.ts';
import type { PastRun } from '../data/past-run.ts';
import { deliveryText } from '../online/delivery-text.ts';
import { watchAddress } from '../route.ts';
import { openReplayFile } from '../watch/sources.ts';

function row({ id, game, label, score, at, delivery }: PastRun): VNode {
  return (
    <tr key={id}>
      <th scope="row">
        <a href={watchAddress(id)} title="Watch this run">
          {findCabinet(game)?.title ?? game} · {label}
        </a>
        <small class="records-delivery">{deliveryText(delivery)}</small>
      </th>
      <td class="records-score">{formatNumber(score)}</td>
      <td class="records-day">{formatDay(at)}</td>
    </tr>
  );
}

export function RunList(): VNode {
  const runs = history.value;
  const [fault, attempt] = useAttempt();
  const open = (file: File): void => attempt(async () => goTo(await openReplayFile(file)));

  return (
    <>
      <div class="records-choices">
        <FileButton onFile={open}>Open a replay file</FileButton>
        <p class="fault" role="alert">
          {fault}
        </p>
      </div>
      <div class="records-page">
        {runs?.length === 0 && (
          <p class="records-note">Runs that you finish will be here to watch.</p>
        )}
        {runs && runs.length > 0 && (
          <table class="records-table">
            <thead>
              <tr>
                <th>Run</th>
                <th class="records-score">Score</th>
                <th class="records-day">Date</th>
              </tr>
            </thead>
            <tbody>{runs.map(row)}</tbody>
          </table>
        )}
      </div>
    </>
  );
}
