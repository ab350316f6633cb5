import type { VNode } from 'preact';
import { type Assists, changesDifficulty, SLOWEST_SPEED } from '../../engine/assists.ts';
import type { GameView } from '../../kit/game-view.ts';
import { Slider, Switch } from '../../kit/ui/fields.tsx';
import { changeSettingsOf, settingsOf } from '../data/settings.ts';

export function AssistControls({ view }: { readonly view: GameView }): VNode {
  const { id } = view.game;
  const { assists } = settingsOf(id);
  const { assistHelp } = view.controls;
  const change = (changes: Partial<Assists>): void =>
    changeSettingsOf(id, { assists: { ...assists, ...changes } });

  return (
    <>
      <Slider
        label="Game speed"
        min={SLOWEST_SPEED}
        value={assists.speed}
        onChange={(speed) => change({ speed })}
      >
        Under 100%, a run stays off the online boards.
      </Slider>
      <Switch label="Toughness" value={assists.tough} onChange={(tough) => change({ tough })}>
        {assistHelp.tough} The run stays off the online boards.
      </Switch>
      <Switch
        label="Auto-fire"
        value={assists.autoFire}
        onChange={(autoFire) => change({ autoFire })}
      >
        {assistHelp.autoFire} The run still ranks.
      </Switch>
      <p class="settings-note" role="status">
        Assists begin with your next run, which {changesDifficulty(assists) ? 'will not' : 'can'} go
        on the online boards.
      </p>
    </>
  );
}
