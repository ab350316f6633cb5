import './lobby.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { CABINETS } from '../../games/cabinets.ts';
import { boardOf, type Cabinet, modeNameOf, titleAddress } from '../../kit/cabinet.ts';
import { formatNumber } from '../../kit/ui/format.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { type Best, bestOfGame } from '../data/bests.ts';
import { catchUp } from '../data/catch-up.ts';
import { loadSaves, saves, savesOf } from '../data/saves.ts';
import { FullscreenButton } from '../fullscreen-button.tsx';
import { useUpdates } from '../offline/updates.ts';
import {
  BOARDS_ADDRESS,
  continueAddress,
  PLAYER_ADDRESS,
  RUNS_ADDRESS,
  SAVED_ADDRESS,
  SETTINGS_ADDRESS,
} from '../route.ts';

function describeBest(cabinet: Cabinet, { score, mode, rules }: Best): string {
  const isEarlier = boardOf(cabinet, mode)?.ruleSets.slice(1).includes(rules);
  return `Best ${formatNumber(score)} · ${modeNameOf(cabinet, mode)}${isEarlier ? ', earlier rules' : ''}`;
}

function CabinetFront({ cabinet }: { readonly cabinet: Cabinet }): VNode {
  const { id, title, tagline, picture, colour } = cabinet;
  const best = bestOfGame(id);
  const [save] = savesOf(id);

  return (
    <li class="cabinet" style={{ '--accent': colour }}>
      <a class="cabinet-face" href={titleAddress(id)} aria-label={`Play ${title}`}>
        <h2 class="cabinet-marquee">{title}</h2>
        <div class="cabinet-screen">
          <img src={picture} alt="" width="640" height="400" />
        </div>
        <div class="cabinet-deck">
          <span class="cabinet-stick" />
          <span class="button button-bright">Play</span>
          <span class="cabinet-buttons" />
        </div>
      </a>
      <div class="cabinet-base">
        <p class="cabinet-tagline">{tagline}</p>
        <p class="cabinet-best">{best ? describeBest(cabinet, best) : 'No score yet'}</p>
        {save && (
          <a class="button" href={continueAddress(id)}>
            Continue · {save.label}
          </a>
        )}
      </div>
    </li>
  );
}

export function Lobby(): VNode {
  useUpdates();
  useEffect(() => void catchUp().then(loadSaves), []);
  return (
    <main>
      <Menu label="Lobby" class="lobby">
        <h1 class="lobby-sign">Tricade</h1>
        <ul class="cabinets">
          {CABINETS.map((cabinet) => (
            <CabinetFront key={cabinet.id} cabinet={cabinet} />
          ))}
        </ul>
        <nav class="button-row" aria-label="More">
          <a class="button" href={BOARDS_ADDRESS}>
            Leaderboards
          </a>
          {Boolean(saves.value?.length) && (
            <a class="button" href={SAVED_ADDRESS}>
              Saved runs
            </a>
          )}
          <a class="button" href={RUNS_ADDRESS}>
            My runs
          </a>
          <a class="button" href={PLAYER_ADDRESS}>
            Player
          </a>
          <a class="button" href={SETTINGS_ADDRESS}>
            Settings
          </a>
          <FullscreenButton />
        </nav>
      </Menu>
    </main>
  );
}
