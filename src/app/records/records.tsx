import './records.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Menu } from '../../kit/ui/menu.tsx';
import { Hint } from '../../kit/ui/prompts.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { findCabinet } from '../cabinets.ts';
import { emptyOutbox } from '../online/outbox.ts';
import {
  BOARDS_ADDRESS,
  LOBBY_ADDRESS,
  PLAYER_ADDRESS,
  RUNS_ADDRESS,
  route,
  titleAddress,
} from '../route.ts';
import { Boards } from './boards.tsx';
import { LinkTabs } from './link-tabs.tsx';
import { PlayerPage } from './player-page.tsx';
import { RunList } from './run-list.tsx';

/** The boards, the player's own runs, and the player's name and data. */
export function Records(): VNode {
  const [place, game = '', mode, period] = route.value;
  const cabinet = findCabinet(game);
  useShortcuts({ Escape: () => location.assign(LOBBY_ADDRESS) });
  useEffect(() => void emptyOutbox(), []);

  return (
    <main>
      <Menu label="Records" class="lobby records" isGrid>
        <div class="sheet">
          <LinkTabs
            label="Records"
            links={[
              { name: 'Leaderboards', href: BOARDS_ADDRESS, isCurrent: place === 'boards' },
              { name: 'My runs', href: RUNS_ADDRESS, isCurrent: place === 'runs' },
              { name: 'Player', href: PLAYER_ADDRESS, isCurrent: place === 'player' },
            ]}
          />
          {place === 'boards' && <Boards cabinet={cabinet} mode={mode} period={period} />}
          {place === 'runs' && <RunList />}
          {place === 'player' && <PlayerPage />}
          <div class="button-row">
            {cabinet && (
              <a class="button button-bright" href={titleAddress(cabinet.id)}>
                Play {cabinet.title}
              </a>
            )}
            <a class="button" href={LOBBY_ADDRESS}>
              Lobby <Hint of="Esc" />
            </a>
          </div>
        </div>
      </Menu>
    </main>
  );
}
