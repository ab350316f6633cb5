import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { optionsOf } from '../../engine/rule-set.ts';
import { isOutOfTime, type Run } from '../../engine/run.ts';
import type { GameView } from '../../kit/game-view.ts';
import { leaveFor } from '../../kit/router.ts';
import { Button } from '../../kit/ui/button.tsx';
import { formatNumber, formatTicks } from '../../kit/ui/format.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { Star } from '../../kit/ui/stars.tsx';
import { bestIn } from '../data/bests.ts';
import { boardAddress, watchAddress } from '../route.ts';
import { CustomPlayContext } from './custom-play.ts';
import type { Machine, RunEnding } from './machine.ts';
import { saveReplayFile } from './past-runs.ts';
import { campaignOf, contestOf } from './runs.ts';
import { Standing } from './standing.tsx';
import { TakeBack } from './take-back.tsx';

interface GameOverProps {
  readonly view: GameView;
  readonly machine: Machine;
  readonly run: Run;
  readonly ending: RunEnding;
}

export function GameOver({ view, machine, run, ending }: GameOverProps): VNode {
  const { isNewBest, past } = ending;
  const { headline, cause, figures } = view.describeEnding(run.state);
  const custom = useContext(CustomPlayContext);
  const best = custom ? undefined : bestIn(contestOf(run.setup));
  const timedOut = isOutOfTime(run);
  const { mode, options } = run.setup;
  const campaign = campaignOf(view, run);
  const result = campaign?.resultOf(run.state);
  const hasNext = campaign && result && options.level < optionsOf(run.ruleSet).level.most;
  const nextLevel = hasNext ? options.level + 1 : options.level;
  const nextAddress = custom?.next;
  const goesOn = hasNext || (nextAddress && run.game.outcome(run.state) === 'won');

  return (
    <Menu label="Game over" class="game-over" interrupts>
      <div class="sheet">
        <h2>{timedOut ? 'Time!' : headline}</h2>
        <p>
          {timedOut ? `You lasted the longest run there is: ${formatTicks(run.ticks)}.` : cause}
        </p>
        {campaign && result && (
          <ul class="final-stars">
            {campaign.starNames.map((name, star) => (
              <li key={name} aria-label={`${name}: ${result.stars[star] ? 'earned' : 'missed'}`}>
                <Star isEarned={result.stars[star] === true} />
                {name}
              </li>
            ))}
          </ul>
        )}
        <div>
          <p class="final-score">
            <strong>{formatNumber(run.game.score(run.state))}</strong> points
          </p>
          <p class={isNewBest ? 'final-best is-new' : 'final-best'}>
            {isNewBest ? 'New best!' : best && `Best ${formatNumber(best.score)}`}
          </p>
        </div>
        <dl class="figures">
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Standing run={past} playAgain={() => machine.restart()} />
        <div class="button-row">
          {goesOn && (
            <Button
              primary
              hint="Enter"
              onPress={() =>
                nextAddress
                  ? leaveFor(nextAddress)
                  : machine.start(mode, { ...options, level: nextLevel })
              }
            >
              Next level
            </Button>
          )}
          <Button
            primary={!goesOn}
            hint={goesOn ? 'restart' : 'Enter'}
            onPress={() => machine.restart()}
          >
            Play again
          </Button>
          {campaign && <Button onPress={() => machine.showMap(nextLevel)}>World map</Button>}
          {custom && <Button onPress={() => machine.showTitle()}>{custom.quitLabel}</Button>}
          <TakeBack machine={machine} />
        </div>
        <div class="button-row button-row-small">
          {past.delivery.state !== 'unranked' && (
            <a class="button" href={boardAddress(past.game, mode)}>
              Leaderboard
            </a>
          )}
          <a class="button" href={watchAddress(past.id)}>
            Watch
          </a>
          <Button onPress={() => saveReplayFile(`${past.game}-${past.score}`, past.file)}>
            Save replay
          </Button>
          {!custom && <Button onPress={() => machine.showTitle()}>Title</Button>}
        </div>
      </div>
    </Menu>
  );
}
