import { h } from 'preact';
import type { GameView, PlaySound, Scene } from '../../../kit/game-view.ts';
import type { Stage } from '../../../kit/picture/stage.ts';
import { quillstorm } from '../game.ts';
import type { Rules } from '../rules/index.ts';
import type { State } from '../sim/state.ts';
import { STAGE } from './art/sizes.ts';
import { type Action, CONTROLS } from './controls.ts';
import { ascentPack, prepare as preparePack } from './pack.ts';
import { createScene } from './scene/scene.ts';
import { tuneFor } from './sound/cues.ts';
import { EFFECTS } from './sound/effects.ts';
import { describeBuild } from './ui/build.tsx';
import { describeStage } from './ui/ending.ts';
import { noteNews } from './ui/news.tsx';
import { loadAscentScreens, screensOf } from './ui/screens.ts';
import { StatsPanel } from './ui/stats-panel.tsx';

async function prepare(rules: Rules): Promise<void> {
  if (rules.ascent) await Promise.all([preparePack(rules), loadAscentScreens()]);
}

/** Only the scene is told of every tick, so the HUD hears of bonuses through it. */
function createSceneWithNews(stage: Stage): Scene<State> {
  const scene = createScene(stage);
  function react(state: State, playSound: PlaySound): void {
    scene.react(state, playSound);
    noteNews(state);
  }
  return { ...scene, react };
}

export const view: GameView<State, Action, Rules> = {
  game: quillstorm,
  world: STAGE,
  modes: [
    { id: 'standard', name: 'Play', blurb: '20 waves, then the swarm', players: 1 },
    { id: 'endless', name: 'Endless', blurb: '50 waves, then the swarm', players: 1 },
    {
      id: 'ascent',
      name: 'Ascent',
      blurb: '20 waves, six heroes, one summit',
      players: 1,
      setUp: { label: 'Hero and danger', load: () => import('./ui/ascent/set-up.tsx') },
    },
  ],
  demoLevel: 3,

  controls: CONTROLS,

  prepare,
  createScene: createSceneWithNews,
  sounds: Object.values(EFFECTS),
  preparedSounds: ({ ascent }: State) => (ascent ? ascentPack().SOUNDS : undefined),
  tuneFor,

  Hud: (props) => h(screensOf(props.state).Hud, props),
  Choice: (props) => h(screensOf(props.state).Choice, props),
  Panel: StatsPanel,
  loadGhost: () => import('./ghost.ts'),
  loadGuide: ({ ascent }) => (ascent ? import('./ui/ascent/guide.tsx') : import('./ui/guide.tsx')),
  describeStage,
  describeChoice: (state) => screensOf(state).describeChoice(state),
  describeEnding: (state) => screensOf(state).describeEnding(state),
  describeBuild,
};
