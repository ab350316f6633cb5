import './world-map.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import {
  countStars,
  isUnlocked,
  type MapProps,
  type Progress,
  resultAt,
} from '../../../../kit/campaign.ts';
import { Button } from '../../../../kit/ui/button.tsx';
import { formatTicks } from '../../../../kit/ui/format.ts';
import { Menu } from '../../../../kit/ui/menu.tsx';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { Star, Stars } from '../../../../kit/ui/stars.tsx';
import { useShortcuts } from '../../../../kit/ui/use-shortcuts.ts';
import type { Rules } from '../../rules/index.ts';
import { BOSS_ART } from '../art/bosses/index.ts';
import { PALETTES } from '../art/palettes.ts';
import { previewOf } from '../art/preview.ts';
import { featuresOf } from './features.ts';
import { STAR_NAMES } from './lore.ts';

/** Worlds are counted from 0 here, and levels from 1. */
function worldOf({ levels }: Rules, level: number): number {
  return at(levels, level - 1).world - 1;
}

function levelsOf({ levels }: Rules, world: number): number[] {
  return levels.flatMap((level, index) => (level.world === world + 1 ? index + 1 : []));
}

interface StopProps extends Pick<MapProps<Rules>, 'rules' | 'progress'> {
  readonly world: number;
  readonly isShown: boolean;
  readonly show: () => void;
}

/** A world's place on the road. */
function Stop({ rules, world, progress, isShown, show }: StopProps): VNode {
  const { id, name } = at(rules.worlds, world);
  const levels = levelsOf(rules, world);
  const isOpen = isUnlocked(progress, at(levels, 0));
  const stars = countStars(progress.filter(({ level }) => levels.includes(level)));
  return (
    <button
      type="button"
      class={isOpen ? 'teddy-stop' : 'teddy-stop is-locked'}
      style={{ '--accent': PALETTES[id].accent, '--dusk': PALETTES[id].dusk }}
      aria-label={`World ${world + 1}: ${name}, ${isOpen ? `${stars} stars` : 'locked'}`}
      aria-pressed={isShown}
      onClick={show}
    >
      <Picture drawing={BOSS_ART[id].idle} />
      <span>
        {isOpen && <Star isEarned={stars > 0} />}
        {isOpen ? stars : `World ${world + 1}`}
      </span>
    </button>
  );
}

interface CardProps extends Pick<MapProps<Rules>, 'rules' | 'progress' | 'play'> {
  readonly number: number;
  readonly isDefault: boolean;
  readonly point: (number: number) => void;
}

function LevelCard({ rules, number, progress, isDefault, play, point }: CardProps): VNode {
  const level = at(rules.levels, number - 1);
  const preview = useMemo(() => previewOf(rules, level), [rules, level]);
  const isOpen = isUnlocked(progress, number);
  const stars = resultAt(progress, number)?.stars ?? STAR_NAMES.map(() => false);
  // A locked level can still take the focus, so that its features can be read.
  return (
    <button
      type="button"
      class="teddy-card"
      aria-disabled={!isOpen}
      data-default={isDefault || undefined}
      onClick={() => isOpen && play(number)}
      onFocus={() => point(number)}
      onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
    >
      <Picture drawing={preview} isWide />
      <strong>
        {number} · {level.name}
      </strong>
      {isOpen ? <Stars stars={stars} /> : <span>Locked</span>}
    </button>
  );
}

function details(rules: Rules, number: number, progress: Progress): string {
  const level = at(rules.levels, number - 1);
  const best = resultAt(progress, number);
  return [
    ...featuresOf(level),
    `par ${formatTicks(seconds(level.parSeconds))}`,
    ...(best ? [`your best ${formatTicks(best.ticks)}`] : []),
  ].join(' · ');
}

export function WorldMap({ rules, progress, level, play, close }: MapProps<Rules>): VNode {
  const [pointed, point] = useState(level);
  const shown = worldOf(rules, pointed);
  const { id, name } = at(rules.worlds, shown);
  const { accent, dusk, deep } = PALETTES[id];
  useShortcuts({ Escape: close });

  return (
    <Menu label="World map" class="teddy-map">
      <div class="sheet" style={{ '--accent': accent, '--dusk': dusk, '--deep': deep }}>
        <div class="teddy-road">
          {rules.worlds.map((world, index) => (
            <Stop
              key={world.id}
              rules={rules}
              world={index}
              progress={progress}
              isShown={index === shown}
              show={() => point(at(levelsOf(rules, index), 0))}
            />
          ))}
        </div>
        <h2>
          World {shown + 1}: {name}
        </h2>
        <div class="teddy-cards">
          {levelsOf(rules, shown).map((number) => (
            <LevelCard
              key={number}
              rules={rules}
              number={number}
              progress={progress}
              isDefault={number === level}
              play={play}
              point={point}
            />
          ))}
        </div>
        <div class="teddy-map-foot">
          <strong>
            <Star isEarned /> {countStars(progress)} of {rules.levels.length * STAR_NAMES.length}
          </strong>
          <p>
            <strong>{at(rules.levels, pointed - 1).name}:</strong>{' '}
            {details(rules, pointed, progress)}
          </p>
          <Button hint="Esc" onPress={close}>
            Back
          </Button>
        </div>
      </div>
    </Menu>
  );
}
