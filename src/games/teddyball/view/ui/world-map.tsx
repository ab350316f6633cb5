import './world-map.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { seconds } from '../../../../engine/time.ts';
import {
  countStars,
  isUnlocked,
  type LevelBest,
  type MapProps,
  resultAt,
} from '../../../../kit/campaign.ts';
import { device } from '../../../../kit/devices/in-hand.ts';
import { keyName } from '../../../../kit/devices/key-names.ts';
import { Button } from '../../../../kit/ui/button.tsx';
import { formatNumber, formatTicks } from '../../../../kit/ui/format.ts';
import { Menu } from '../../../../kit/ui/menu.tsx';
import { Picture } from '../../../../kit/ui/picture.tsx';
import { PadKey } from '../../../../kit/ui/prompts.tsx';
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

/** What opens the board of the level that is pointed at. */
const BOARD_KEY = 'KeyL';
const BOARD_BUTTON = 'Y';

const CUP = (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d="M4 1h8v5a4 4 0 0 1-3 3.9V13h3v2H4v-2h3V9.9A4 4 0 0 1 4 6z" fill="currentColor" />
    <path
      d="M4 3H1.5v1.5A3 3 0 0 0 4.5 7.5M12 3h2.5v1.5a3 3 0 0 1-3 3"
      fill="none"
      stroke="currentColor"
    />
  </svg>
);

interface CardProps extends Pick<MapProps<Rules>, 'rules' | 'progress' | 'play' | 'showBoard'> {
  readonly number: number;
  readonly best: LevelBest | undefined;
  readonly isDefault: boolean;
  readonly point: (number: number) => void;
}

function LevelCard(props: CardProps): VNode {
  const { rules, number, progress, best, isDefault, play, showBoard, point } = props;
  const level = at(rules.levels, number - 1);
  const preview = useMemo(() => previewOf(rules, level), [rules, level]);
  const isOpen = isUnlocked(progress, number);
  const stars = resultAt(progress, number)?.stars ?? STAR_NAMES.map(() => false);
  const score = best && !best.isOfEarlierRules ? formatNumber(best.score) : '';
  // A locked level can still take the focus, so that its features can be read. The cup is for
  // pointers alone, so that one arrow still moves one card.
  return (
    <div class="teddy-level">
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
      {isOpen && (
        <button
          type="button"
          class="teddy-cup"
          tabIndex={-1}
          aria-keyshortcuts={keyName(BOARD_KEY)}
          title={`Leaderboard of level ${number}`}
          aria-label={`Leaderboard of level ${number}${score && `, your best ${score}`}`}
          onClick={() => showBoard(number)}
        >
          <span>
            {CUP}
            {score}
          </span>
        </button>
      )}
    </div>
  );
}

function details({ rules, progress, bestAt }: MapProps<Rules>, number: number): string {
  const level = at(rules.levels, number - 1);
  const result = resultAt(progress, number);
  const best = bestAt(number);
  return [
    ...featuresOf(level),
    `par ${formatTicks(seconds(level.parSeconds))}`,
    result && `your best ${formatTicks(result.ticks)}`,
    best && `${formatNumber(best.score)} points${best.isOfEarlierRules ? ', earlier rules' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function WorldMap(props: MapProps<Rules>): VNode {
  const { rules, progress, level, bestAt, play, showBoard, close } = props;
  const [pointed, point] = useState(level);
  const shown = worldOf(rules, pointed);
  const { id, name } = at(rules.worlds, shown);
  const { accent, dusk, deep } = PALETTES[id];
  const showPointedBoard = (): void => showBoard(pointed);
  useShortcuts({
    Escape: close,
    [BOARD_KEY]: showPointedBoard,
    [`Pad${BOARD_BUTTON}`]: showPointedBoard,
  });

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
              best={bestAt(number)}
              play={play}
              showBoard={showBoard}
              point={point}
            />
          ))}
        </div>
        <div class="teddy-map-foot">
          <strong>
            <Star isEarned /> {countStars(progress)} of {rules.levels.length * STAR_NAMES.length}
          </strong>
          <p>
            <strong>{at(rules.levels, pointed - 1).name}:</strong> {details(props, pointed)}
          </p>
          {device.value !== 'touch' && (
            <button type="button" class="button" onClick={showPointedBoard}>
              <span>Leaderboard</span>
              {device.value === 'gamepad' ? (
                <PadKey>{BOARD_BUTTON}</PadKey>
              ) : (
                <kbd>{keyName(BOARD_KEY)}</kbd>
              )}
            </button>
          )}
          <Button hint="Esc" onPress={close}>
            Back
          </Button>
        </div>
      </div>
    </Menu>
  );
}
