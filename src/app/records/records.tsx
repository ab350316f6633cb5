import './records.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findCabinet } from '../../games/cabinets.ts';
import { titleAddress } from '../../kit/cabinet.ts';
import { goBack, leaveFor, route, wayBack } from '../../kit/router.ts';
import { BackLink } from '../../kit/ui/back-link.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { Hint } from '../../kit/ui/prompts.tsx';
import { TabPanel, Tabs } from '../../kit/ui/tabs.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { Figures } from '../figures/figures.tsx';
import { emptyOutbox } from '../online/outbox.ts';
import { standing } from '../online/standing.ts';
import {
  BOARDS_ADDRESS,
  FIGURES_ADDRESS,
  LOBBY_ADDRESS,
  PLAYER_ADDRESS,
  RUNS_ADDRESS,
  SAVED_ADDRESS,
} from '../route.ts';
import { Boards } from './boards.tsx';
import { PlayerPage } from './player-page.tsx';
import { RunList } from './run-list.tsx';
import { SavedList } from './saved-list.tsx';

const PAGES: Readonly<Record<string, string>> = {
  [BOARDS_ADDRESS]: 'Leaderboards',
  [SAVED_ADDRESS]: 'Saved runs',
  [RUNS_ADDRESS]: 'My runs',
  [FIGURES_ADDRESS]: 'Figures',
  [PLAYER_ADDRESS]: 'Player',
};

const REFRESH_MS = 60_000;

function keepRanksPresent(): () => void {
  standing.value = undefined;
  void emptyOutbox();
  const timer = setInterval(() => document.hidden || emptyOutbox(), REFRESH_MS);
  addEventListener('focus', emptyOutbox);
  return (): void => {
    clearInterval(timer);
    removeEventListener('focus', emptyOutbox);
  };
}

/** The boards, the player's own runs, and the player's name and data. */
export function Records(): VNode {
  const [place, game = '', mode, period, ...rest] = route.value;
  const cabinet = findCabinet(game);
  const back = wayBack(LOBBY_ADDRESS);
  useShortcuts({ Escape: () => goBack(LOBBY_ADDRESS) });
  useEffect(keepRanksPresent, []);

  return (
    <main>
      <Menu label="Records" class="lobby records">
        <div class="sheet">
          <Tabs
            label="Records"
            class="records-tabs"
            panel="records"
            names={PAGES}
            chosen={`#/${place}`}
            onChoose={leaveFor}
          />
          <TabPanel id="records" label={PAGES[`#/${place}`]} class="records-panel">
            {place === 'boards' && (
              <Boards
                cabinet={cabinet}
                mode={mode}
                period={period}
                rules={rest[0]}
                level={rest.at(-1)}
              />
            )}
            {place === 'saved' && <SavedList />}
            {place === 'runs' && <RunList />}
            {place === 'figures' && <Figures cabinet={cabinet} mode={mode} />}
            {place === 'player' && <PlayerPage />}
          </TabPanel>
          <div class="button-row">
            {cabinet && (
              <a class="button button-bright" href={titleAddress(cabinet.id)}>
                Play {cabinet.title}
              </a>
            )}
            <BackLink to={back}>
              {back === LOBBY_ADDRESS ? 'Lobby' : 'Back'} <Hint of="Esc" />
            </BackLink>
          </div>
        </div>
      </Menu>
    </main>
  );
}
