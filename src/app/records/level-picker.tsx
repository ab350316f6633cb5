import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardLabel } from '../../kit/cabinet.ts';

interface LevelPickerProps {
  readonly label: BoardLabel;
  readonly rules: string;
  readonly level: number;
  readonly onChoose: (level: number) => void;
}

/** Until the names come, or if they cannot be fetched, the numbers do. */
function useLevelNames(label: BoardLabel, rules: string): readonly string[] {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    let isWanted = true;
    label.loadLevelNames?.(rules).then(
      (loaded) => isWanted && setNames(loaded),
      () => undefined,
    );
    return (): void => {
      isWanted = false;
    };
  }, [label, rules]);
  return names;
}

/** Chooses whose board is shown. Its steps go round, so neither is ever a dead button. */
export function LevelPicker({ label, rules, level, onChoose }: LevelPickerProps): VNode {
  const names = useLevelNames(label, rules);
  const last = label.levelBoards ?? 1;
  return (
    <div class="records-levels">
      <button type="button" aria-label="Previous level" onClick={() => onChoose(level - 1 || last)}>
        ‹
      </button>
      <select
        aria-label="Level"
        value={level}
        onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
      >
        {Array.from({ length: last }, (_, index) => (
          <option key={index} value={index + 1}>
            {names[index] ? `${index + 1} · ${names[index]}` : `Level ${index + 1}`}
          </option>
        ))}
      </select>
      <button type="button" aria-label="Next level" onClick={() => onChoose((level % last) + 1)}>
        ›
      </button>
    </div>
  );
}
