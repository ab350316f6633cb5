import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Costume } from '../../engine/costume.ts';
import type { TrophyCase } from '../../kit/trophy-case.ts';
import { Picture } from '../../kit/ui/picture.tsx';
import { TabPanel } from '../../kit/ui/tabs.tsx';
import type { Cosmetic, Slot, Wardrobe } from '../../kit/wardrobe.ts';
import { changeSettingsOf, settingsOf } from '../data/settings.ts';
import { RewardsSwitch } from '../settings/rewards-switch.tsx';
import { describeLock, isOpenedBy } from './locks.ts';
import { useReading } from './use-reading.ts';

interface WardrobePageProps {
  readonly trophyCase: TrophyCase;
  readonly wardrobe: Wardrobe;
}

/** With no cosmetic, it is the slot left plain. */
interface Piece {
  readonly slot: Slot;
  readonly cosmetic?: Cosmetic;
}

interface ModelProps {
  readonly wardrobe: Wardrobe;
  readonly costume: Costume;
}

function wearing(costume: Costume, { slot, cosmetic }: Piece): Costume {
  const { [slot.id]: _worn, ...others } = costume;
  return cosmetic ? { ...others, [slot.id]: cosmetic.id } : others;
}

function Model({ wardrobe, costume }: ModelProps): VNode {
  const drawing = useMemo(() => wardrobe.model(costume), [wardrobe, JSON.stringify(costume)]);
  return <Picture drawing={drawing} isWide />;
}

/** Anything can be tried on by pointing at it, and what is open is worn by a press. */
export function WardrobePage({ trophyCase, wardrobe }: WardrobePageProps): VNode {
  const game = trophyCase.game.id;
  const { note } = useReading(trophyCase);
  const [tried, setTried] = useState<Piece | undefined>(undefined);
  const { costume } = settingsOf(game);

  function lockOf(cosmetic: Cosmetic | undefined): string | undefined {
    const isOpen = !cosmetic || isOpenedBy(game, cosmetic.trophy);
    return isOpen ? undefined : describeLock(trophyCase, cosmetic.trophy);
  }

  function button(piece: Piece): VNode {
    const { slot, cosmetic } = piece;
    const isLocked = lockOf(cosmetic) !== undefined;
    function press(): void {
      setTried(piece);
      if (!isLocked) changeSettingsOf(game, { costume: wearing(costume, piece) });
    }
    return (
      <button
        key={cosmetic?.id}
        type="button"
        class={isLocked ? 'cosmetic is-locked' : 'cosmetic'}
        aria-pressed={costume[slot.id] === cosmetic?.id}
        onClick={press}
        onFocus={() => setTried(piece)}
        onBlur={() => setTried(undefined)}
        onMouseEnter={() => setTried(piece)}
        onMouseLeave={() => setTried(undefined)}
      >
        <Model wardrobe={wardrobe} costume={wearing({}, piece)} />
        {cosmetic?.name ?? slot.plain}
        {isLocked && <span class="spoken">, locked</span>}
      </button>
    );
  }

  return (
    <TabPanel id="collection" label="Wardrobe" class="wardrobe">
      <div class="wardrobe-mirror">
        <Model wardrobe={wardrobe} costume={tried ? wearing(costume, tried) : costume} />
        <p class="records-note" role="status">
          {lockOf(tried?.cosmetic) ?? (note || 'You wear this in new runs, and in their replays.')}
        </p>
      </div>
      <div class="records-page wardrobe-slots">
        {wardrobe.slots.map((slot) => (
          <fieldset key={slot.id}>
            <legend>{slot.name}</legend>
            {[undefined, ...slot.cosmetics].map((cosmetic) => button({ slot, cosmetic }))}
          </fieldset>
        ))}
        <RewardsSwitch />
      </div>
    </TabPanel>
  );
}
