/** A listed run's hero, danger and build. */
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunDetails } from '../../engine/details.ts';
import { lookUp } from '../../engine/lists.ts';
import { findCabinet } from '../../games/cabinets.ts';
import { type BoardLabel, boardOf, type DetailNames } from '../../kit/cabinet.ts';

interface DetailsProps {
  readonly game: string;
  readonly mode: string;
  readonly details: RunDetails;
}

/** Each id then stands for itself, as does one from a newer server. */
const NO_NAMES: DetailNames = { heroes: {}, build: {} };

function useNames(board: BoardLabel | undefined): DetailNames | undefined {
  const [names, setNames] = useState<DetailNames | undefined>(undefined);
  useEffect(() => {
    const loading = board?.loadNames?.() ?? Promise.resolve(NO_NAMES);
    loading.then(setNames, () => setNames(NO_NAMES));
  }, [board]);
  return names;
}

export function Details({ game, mode, details }: DetailsProps): ComponentChildren {
  const { hero, danger, won, build } = details;
  const names = useNames(boardOf(findCabinet(game), mode));
  if (!names) return null;

  return (
    <div class="records-details">
      <p>
        {hero !== undefined && `${lookUp(names.heroes, hero) ?? hero} · `}Danger {danger}
        {won && <b> · Won</b>}
      </p>
      <ul aria-label="Build">
        {build.map(({ id, level }) => (
          <li key={id}>
            {lookUp(names.build, id) ?? id}
            {level > 1 && <b> {level}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
