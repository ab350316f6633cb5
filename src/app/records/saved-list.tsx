import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findCabinet } from '../../games/cabinets.ts';
import { modeNameOf } from '../../kit/cabinet.ts';
import { hasUnsaved } from '../../kit/storage/database.ts';
import { formatDay, formatNumber, formatTicks } from '../../kit/ui/format.ts';
import { catchUp } from '../data/catch-up.ts';
import { loadSaves, type Save, saves } from '../data/saves.ts';
import { deleteSave } from '../data/tails.ts';
import { continueAddress } from '../route.ts';
import { DeleteButton } from './deletion.tsx';
import { StorageNote } from './storage-note.tsx';

function modeOf({ setup }: Save): string {
  if (setup.options.custom !== undefined) return 'Custom level';
  return modeNameOf(findCabinet(setup.game), setup.mode);
}

function row(save: Save): VNode {
  const { id, setup, label, score, ticks, at } = save;
  const name = `${findCabinet(setup.game)?.title ?? setup.game} · ${label}`;
  return (
    <tr key={id}>
      <th scope="row">
        <a href={continueAddress(setup.game, id)} title="Continue this run">
          {name}
        </a>
        <small class="records-delivery">{`${modeOf(save)} · ${formatTicks(ticks)} played`}</small>
      </th>
      <td class="records-score">{formatNumber(score)}</td>
      <td class="records-day">{at === null ? 'Earlier' : formatDay(at)}</td>
      <td class="records-end">
        <DeleteButton
          what={name}
          warning="It can then not be continued."
          onDelete={() => deleteSave(id)}
        />
      </td>
    </tr>
  );
}

/** Every unfinished run, the one played last first. */
export function SavedList(): VNode {
  useEffect(() => void catchUp().then(loadSaves), []);
  const all = saves.value;
  return (
    <div class="records-page">
      {hasUnsaved.value && <StorageNote />}
      {all && (
        <p class="records-note">
          {all.length === 0
            ? 'Runs that you leave unfinished will wait here.'
            : 'Choose a run to continue it. Each stays until you finish or delete it.'}
        </p>
      )}
      {all && all.length > 0 && (
        <table class="records-table">
          <thead>
            <tr>
              <th>Run</th>
              <th class="records-score">Score</th>
              <th class="records-day">Last played</th>
              <th class="records-end">
                <span class="spoken">Delete</span>
              </th>
            </tr>
          </thead>
          <tbody>{all.map(row)}</tbody>
        </table>
      )}
    </div>
  );
}
