import type { VNode } from 'preact';
import type { Run } from '../../engine/run.ts';
import type { GameView } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { formatNumber } from '../../kit/ui/format.ts';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import type { Visit } from '../play/visit.ts';

interface PracticeOverProps {
  readonly view: GameView;
  readonly visit: Omit<Visit, 'Front'>;
  readonly run: Run;
}

/** In place of the game over, which offers a run's board, file and replay. This run has none. */
export function PracticeOver({ view, visit, run }: PracticeOverProps): VNode {
  const { headline, cause, figures } = view.describeEnding(run.state);
  useShortcuts({ Escape: visit.quit.go });
  return (
    <Menu label="Practice over" class="game-over" interrupts>
      <div class="sheet">
        <section class="results" aria-label="Results">
          <h2>{headline}</h2>
          <p>{cause}</p>
          <p class="final-best">{formatNumber(run.game.score(run.state))} points in practice</p>
          <dl class="figures">
            {figures.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
        <div class="ways-on">
          <div class="button-row">
            <Button primary hint="Enter" onPress={() => visit.restart(run)}>
              Try again
            </Button>
            {visit.waysOnFrom(run).main.map(({ label, go }) => (
              <Button key={label} onPress={go}>
                {label}
              </Button>
            ))}
            <Button hint="Esc" onPress={visit.quit.go}>
              {visit.quit.label}
            </Button>
          </div>
        </div>
      </div>
    </Menu>
  );
}
