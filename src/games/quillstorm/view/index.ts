import type { GameView } from '../../../kit/game-view.ts';
import { quillstorm } from '../game.ts';
import type { Rules } from '../rules/index.ts';
import type { State } from '../sim/state.ts';
import { STAGE } from './art/sizes.ts';
import { type Action, CONTROLS } from './controls.ts';
import { ascentPack, prepare } from './pack.ts';
import { createScene } from './scene/scene.ts';
import { tuneFor } from './sound/cues.ts';
import { EFFECTS } from './sound/effects.ts';
import { Cards } from './ui/cards.tsx';
import { describeEnding, describeStage } from './ui/ending.ts';
import { Hud } from './ui/hud.tsx';
import { describeChoice } from './ui/offer-text.ts';
import { StatsPanel } from './ui/stats-panel.tsx';

export const view: GameView<State, Action, Rules> = {
  game: quillstorm,
  world: STAGE,
  modes: [
    { id: 'standard', name: 'Play', blurb: '20 waves, then the swarm', players: 1 },
    { id: 'endless', name: 'Endless', blurb: '50 waves, then the swarm', players: 1 },
  ],
  demoLevel: 3,

  controls: CONTROLS,

  prepare,
  createScene,
  sounds: Object.values(EFFECTS),
  preparedSounds: ({ ascent }: State) => (ascent ? ascentPack().SOUNDS : undefined),
  tuneFor,

  Hud,
  Choice: Cards,
  Panel: StatsPanel,
  loadGuide: () => import('./ui/guide.tsx'),
  describeStage,
  describeChoice,
  describeEnding,
};
