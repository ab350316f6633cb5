import type { LevelResult } from '../../../kit/campaign.ts';
import type { GameView } from '../../../kit/game-view.ts';
import { teddyball } from '../game.ts';
import type { Rules } from '../rules/index.ts';
import { isRush } from '../sim/rush/state.ts';
import type { State } from '../sim/state.ts';
import { STAGE } from './art/design.ts';
import { type Action, CONTROLS } from './controls.ts';
import { prepare, rushPack } from './pack.ts';
import { createScene } from './scene/scene.ts';
import { tuneFor } from './sound/cues.ts';
import { EFFECTS } from './sound/effects.ts';
import { describeEnding } from './ui/ending.ts';
import { Hud } from './ui/hud.tsx';
import { STAR_NAMES, starsOf } from './ui/lore.ts';

export const view: GameView<State, Action, Rules> = {
  game: teddyball,
  world: STAGE,
  modes: [
    { id: 'campaign', name: 'Play', blurb: '100 levels, one at a time', players: 1 },
    { id: 'marathon', name: 'Marathon', blurb: 'From level 1 on one paddle; no stars', players: 1 },
  ],
  campaign: {
    mode: 'campaign',
    starNames: STAR_NAMES,
    resultOf: ({ clear }: State): LevelResult | undefined =>
      clear ? { level: clear.level, ticks: clear.ticks, stars: starsOf(clear) } : undefined,
    loadMap: () => import('./ui/world-map.tsx'),
  },
  demoLevel: 25,

  controls: CONTROLS,

  prepare,
  createScene,
  sounds: Object.values(EFFECTS),
  preparedSounds: ({ rush }: State) => (rush ? rushPack().SOUNDS : undefined),
  tuneFor: (state: State) => (isRush(state) ? rushPack().tuneFor(state) : tuneFor(state)),

  Hud,
  loadGuide: () => import('./ui/guide.tsx'),
  describeStage: ({ rules, table, number }: State): string =>
    rules.isCustom ? `“${table.level.name}”` : `level ${number}`,
  describeEnding,
};
