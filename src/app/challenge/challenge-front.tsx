/** What a challenge's link opens: whose run it is, what is to be beaten, and the board. */
import '../records/records.css';
import './challenge.css';
import type { VNode } from 'preact';
import { changesDifficulty } from '../../engine/assists.ts';
import type { Cabinet } from '../../kit/cabinet.ts';
import { goBack } from '../../kit/router.ts';
import { Button } from '../../kit/ui/button.tsx';
import { counted, formatNumber } from '../../kit/ui/format.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { useKeysOf } from '../../kit/ui/prompts.tsx';
import { useAttempt } from '../../kit/ui/use-attempt.ts';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { challengeIdOf } from '../../protocol/challenge.ts';
import type { Save } from '../data/saves.ts';
import { settingsOf } from '../data/settings.ts';
import { Details } from '../records/run-details.tsx';
import { stageNameOf } from '../records/stage-name.ts';
import { LOBBY_ADDRESS, watchAddress } from '../route.ts';
import { ChallengeBoard } from './challenge-board.tsx';
import { type Contest, rivalOfRow } from './contest.ts';
import { GhostSwitch } from './ghost-race.tsx';
import { isOwn, type Rival } from './rivals.ts';

interface ChallengeFrontProps {
  readonly cabinet: Cabinet;
  readonly contest: Contest;
  readonly facts: string;
  readonly promise: string;
  /** An unfinished run of it. */
  readonly save: Save | undefined;
  play(rival: Rival | undefined): Promise<void>;
  resume(id: string): Promise<void>;
}

function heading(rival: Rival | undefined): VNode {
  if (!rival) return <h1>A challenge</h1>;
  const whose = rival.name ? <bdi>{`${rival.name}’s`}</bdi> : 'this';
  return <h1>Beat {isOwn(rival) ? 'your own' : whose} run</h1>;
}

export function ChallengeFront(props: ChallengeFrontProps): VNode {
  const { cabinet, contest, facts, promise, save, play, resume } = props;
  const { terms, rival, isOpenRace } = contest;
  const [fault, attempt] = useAttempt();
  const leave = (): void => goBack(LOBBY_ADDRESS);
  const continueSaved = save && ((): Promise<void> => resume(save.id));
  useShortcuts({ ...useKeysOf({ continue: continueSaved }), Escape: leave });

  return (
    <Menu label="Challenge" class="records challenge">
      <div class="sheet" style={{ '--accent': cabinet.colour }}>
        <section class="challenge-head" aria-label="To beat">
          <p class="challenge-note">{facts}</p>
          {heading(rival)}
          {rival && (
            <p class="challenge-goal">
              {counted(rival.score, 'point')}
              <small>{` · ${stageNameOf(cabinet, terms.mode).toLowerCase()} ${rival.stage}`}</small>
            </p>
          )}
          {rival?.details && (
            <Details
              game={terms.game}
              mode={terms.mode}
              details={{ ...rival.details, build: [] }}
            />
          )}
          <p class="challenge-note">{promise}</p>
          {changesDifficulty(settingsOf(cabinet.id).assists) && (
            <p class="title-warning">Assists are on: new runs stay off the board.</p>
          )}
          <div class="button-row">
            <Button primary hint="Enter" onPress={() => play(rival)}>
              Play
            </Button>
            {continueSaved && (
              <Button hint="continue" onPress={continueSaved}>
                Continue
                <small>{`${formatNumber(save.score)} points`}</small>
              </Button>
            )}
            {rival && (
              <a class="button" href={watchAddress(rival.id)}>
                Watch
              </a>
            )}
            <GhostSwitch />
            <Button hint="Esc" onPress={leave}>
              Back
            </Button>
          </div>
          <p class="fault" role="alert">
            {fault}
          </p>
        </section>
        {!isOpenRace && (
          <ChallengeBoard
            cabinet={cabinet}
            terms={terms}
            rival={rival}
            onRace={(row) => attempt(async () => play(await rivalOfRow(challengeIdOf(terms), row)))}
          />
        )}
      </div>
    </Menu>
  );
}
