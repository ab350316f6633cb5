/** The play screen, opened for a game's own levels. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Cabinet, titleAddress } from '../../kit/cabinet.ts';
import type { Campaign } from '../../kit/campaign.ts';
import type { GameView } from '../../kit/game-view.ts';
import { leaveFor, route } from '../../kit/router.ts';
import { Meter } from '../../kit/ui/meter.tsx';
import { progressIn } from '../data/progress.ts';
import { Loader } from '../loader.tsx';
import { GameVisit } from './game-visit.ts';
import { PlayScreen } from './play-screen.tsx';
import { RunKeeper } from './run-keeper.ts';
import { ruleSetOf } from './runs.ts';
import { Title } from './title.tsx';
import type { Booth, Visit } from './visit.ts';

async function loadMap(visit: GameVisit, campaign: Campaign, level: number): Promise<VNode> {
  const { cabinet, ruleSets } = visit.booth;
  const { WorldMap } = await campaign.loadMap();
  return (
    <WorldMap
      rules={ruleSetOf(ruleSets, campaign.mode).rules}
      progress={progressIn(cabinet.id)}
      level={level}
      play={(chosen) => visit.start(campaign.mode, { level: chosen })}
      close={() => visit.showTitle()}
    />
  );
}

function GameFront({ visit }: { readonly visit: GameVisit }): ComponentChildren {
  const { cabinet, view, machine } = visit.booth;
  const continues = route.value[1] === 'continue';
  useLayoutEffect(() => {
    if (!continues) return;
    void leaveFor(titleAddress(cabinet.id));
    void visit.continueSaved();
  }, [visit, continues, cabinet]);

  if (machine.running.value) return null;
  const front = visit.front.value;
  const { campaign } = view;
  if (front.name === 'map' && campaign) {
    return <Loader title="World map" load={() => loadMap(visit, campaign, front.level)} />;
  }
  if (front.name !== 'resuming') return <Title visit={visit} />;
  return (
    <div class="menu">
      <h2>Finding your place…</h2>
      <Meter class="resume-progress" label="Progress" value={front.progress * 100} max={100} />
    </div>
  );
}

async function visitGame(booth: Booth): Promise<Visit> {
  const keeper = new RunKeeper(booth.view);
  await keeper.load();
  const visit = new GameVisit(booth, keeper);
  return Object.assign(visit, { Front: () => <GameFront visit={visit} /> });
}

export function playGame(cabinet: Cabinet, view: GameView): VNode {
  return <PlayScreen cabinet={cabinet} view={view} open={visitGame} />;
}
