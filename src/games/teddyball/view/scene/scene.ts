import type { Frame, PlaySound, Scene } from '../../../../kit/game-view.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import type { State } from '../../sim/state.ts';
import { PALETTES } from '../art/palettes.ts';
import { soundEvent } from '../sound/cues.ts';
import { drawAttacks } from './draw-attacks.ts';
import { drawBalls } from './draw-balls.ts';
import { drawBoss, drawFallenBoss } from './draw-boss.ts';
import { drawDrops, drawEnemies } from './draw-creatures.ts';
import { drawPaddle } from './draw-paddle.ts';
import { drawParts } from './draw-parts.ts';
import { drawTable } from './draw-table.ts';
import { drawTeddy } from './draw-teddy.ts';
import { drawDarkness, drawTwist } from './draw-twists.ts';
import { Effects } from './effects.ts';
import type { Painting } from './painting.ts';
import { showEvent, showWakes } from './reactions.ts';
import { setKeyOf, TableSet } from './table-set.ts';

function clockOf({ rules, table }: State, blend: number): number {
  const cheered = table.cheerTicks === null ? 0 : rules.flow.cheerTicks - table.cheerTicks;
  return table.clock + cheered + blend;
}

export function createScene(stage: Stage): Scene<State> {
  let set: TableSet | undefined;
  let effects = new Effects();

  function setFor({ table }: State): TableSet {
    if (set?.key !== setKeyOf(table, stage.bakeScale)) {
      set?.dispose();
      set = new TableSet(table, stage.bakeScale);
      stage.root.addChild(set.container);
    }
    return set;
  }

  return {
    reset(): void {
      effects = new Effects();
    },

    react(state: State, playSound: PlaySound): void {
      for (const event of state.events) {
        showEvent(effects, state, event);
        soundEvent(state, event, playSound);
      }
      effects.trails.follow(state.table.balls);
      showWakes(effects, state);
    },

    draw(state: State, { blend, seconds }: Frame): void {
      const shown = setFor(state);
      shown.clear();
      effects.advance(state, seconds);

      const painting: Painting = {
        ...shown.layers,
        state,
        blend,
        sprites: shown.sprites,
        palette: PALETTES[state.table.world.id],
        time: effects.time,
        clock: clockOf(state, blend),
        darkness: effects.darkness,
      };
      drawDarkness(painting);
      drawTable(painting, effects);
      drawBoss(painting, effects);
      drawFallenBoss(painting, effects);
      drawParts(painting);
      drawEnemies(painting);
      drawTeddy(painting, effects);
      drawPaddle(painting, effects);
      drawTwist(painting, effects.spell);
      shown.container.position.copyFrom(effects.draw(shown.layers, seconds));
      drawDrops(painting);
      drawAttacks(painting);
      drawBalls(painting, effects.trails);
    },

    dispose(): void {
      set?.dispose();
      set = undefined;
    },
  };
}
