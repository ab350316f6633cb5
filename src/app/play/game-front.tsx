/** The play screen, opened for a game's own levels. */

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { boardOf, type Cabinet, modeNameOf, titleAddress } from '../../kit/cabinet.ts';
import type { Campaign, LevelBest } from '../../kit/campaign.ts';
import type { GameView } from '../../kit/game-view.ts';
import { leaveFor, route } from '../../kit/router.ts';
import { bestIn } from '../data/bests.ts';
import { catchUp } from '../data/catch-up.ts';
import { progressIn } from '../data/progress.ts';
import { loadSaves } from '../data/saves.ts';
import { Loader } from '../loader.tsx';
import { GameVisit, type OpenMap } from './game-visit.ts';
import { PlayScreen } from './play-screen.tsx';
import { Resuming } from './resuming.tsx';
import { ruleSetOf } from './runs.ts';
import { loadSetUp } from './set-up.tsx';
import { Title } from './title.tsx';
import type { Booth, Visit } from './visit.ts';

function levelBestOf(cabinet: Cabinet, { mode }: Campaign, level: number): LevelBest | undefined {
  for (const [age, rules] of boardOf(cabinet, mode)?.ruleSets.entries() ?? []) {
    const best = bestIn({ game: cabinet.id, mode, rules, level, players: 1 });
    if (best) return { score: best.score, isOfEarlierRules: age > 0 };
  }
  return undefined;
}

async function loadMap(
  visit: GameVisit,
  campaign: Campaign,
  { level, close }: OpenMap,
): Promise<VNode> {
  const { cabinet, ruleSets } = visit.booth;
  const { WorldMap } = await campaign.loadMap();
  return (
    <WorldMap
      rules={ruleSetOf(ruleSets, campaign.mode).rules}
      progress={progressIn(cabinet.id)}
      level={level}
      bestAt={(each) => levelBestOf(cabinet, campaign, each)}
      play={(chosen) => visit.start(campaign.mode, { level: chosen })}
      showBoard={(chosen) => visit.showBoard(campaign.mode, chosen)}
      close={close}
    />
  );
}

function GameFront({ visit }: { readonly visit: GameVisit }): ComponentChildren {
  const { cabinet, view, machine } = visit.booth;
  const [, place, id] = route.value;
  useLayoutEffect(() => {
    if (place !== 'continue') return;
    void leaveFor(titleAddress(cabinet.id));
    void visit.runs.resume(id);
  }, [visit, place, id, cabinet]);

  const share = visit.runs.resuming.value;
  if (machine.running.value) return null;
  if (share !== undefined) return <Resuming share={share} />;
  const inner = visit.inner.shown.value;
  if (inner && 'setUp' in inner) {
    const title = modeNameOf(cabinet, inner.mode);
    return <Loader title={title} load={() => loadSetUp(visit, inner)} onBack={inner.close} />;
  }
  const { campaign } = view;
  if (!inner || !campaign) return <Title visit={visit} />;
  return (
    <Loader title="World map" load={() => loadMap(visit, campaign, inner)} onBack={inner.close} />
  );
}

async function visitGame(booth: Booth): Promise<Visit> {
  await catchUp().then(loadSaves);
  const visit = new GameVisit(booth);
  return Object.assign(visit, { Front: () => <GameFront visit={visit} /> });
}

export function playGame(cabinet: Cabinet, view: GameView): VNode {
  return <PlayScreen cabinet={cabinet} view={view} open={visitGame} />;
}
