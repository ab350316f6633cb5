import { at } from '../../../../engine/lists.ts';
import type { Atlas } from '../../../../kit/picture/atlas.ts';
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { PIXEL } from '../../../../kit/picture/pixel-art.ts';
import { StillBackdrop } from '../../../../kit/picture/scenery.ts';
import type { Stage } from '../../../../kit/picture/stage.ts';
import { areTurnsTaken } from '../../../../kit/turns.ts';
import { cellSizeOf } from '../../level/layout.ts';
import type { Level } from '../../level/level.ts';
import type { WorldId } from '../../rules/worlds.ts';
import { isRush } from '../../sim/rush/state.ts';
import type { State } from '../../sim/state.ts';
import { type Attire, PLAIN_ATTIRE } from '../art/attire.ts';
import { type SpriteNeeds, TableSprites } from '../art/sprites.ts';
import { tableArt } from '../art/table.ts';
import { rushPack } from '../pack.ts';
import { bossArtOf, fetchWorldArtFor, hasScenery, sceneryOf } from '../world-art.ts';

export interface TablePlace {
  readonly world: WorldId;
  /** Its scenery has not been fetched yet. */
  readonly isBare: boolean;
}

/** The first frames of a cheer have its banner to make. */
const BUSY_FRAMES = 4;

function placeOf(world: WorldId): TablePlace {
  return { world, isBare: !hasScenery(world) };
}

/** Those that may follow a table that is cleared. There are none while it is in play. */
function comingLevels(state: State): Level[] {
  const { rules, rush, table, number } = state;
  if (rush?.choice?.kind === 'fork') return rush.choice.ways.map(({ level }) => level);
  if (table.cheerTicks === null && !rush?.choice) return [];
  if (isRush(state)) return rushPack().comingSources(state);
  const bonusStage = table.level.goal === 'boss' && rules.bonusStages[table.level.world - 1];
  return bonusStage ? [bonusStage] : rules.levels.slice(number, number + 1);
}

/** The backdrop and the sprites of the table on show. The next one's are baked as it is cheered. */
export class TableArt {
  readonly backdrop: StillBackdrop<TablePlace>;
  attire: Attire = PLAIN_ATTIRE;
  private readonly stage: Stage;
  private shown: TableSprites | undefined;
  /** Those of the coming tables, and all their drawings: one atlas serves whichever is chosen. */
  private coming: readonly TableSprites[] = [];
  private comingDrawings: readonly Drawing[] = [];
  private framesSinceClear = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.backdrop = new StillBackdrop(stage, {
      artOf: ({ world }) => [tableArt(sceneryOf(world))],
      startWorker: () =>
        new Worker(new URL('./scenery-worker.ts', import.meta.url), { type: 'module' }),
    });
  }

  /** Kept for as long as they suit the table, so that the atlas is not baked again. */
  spritesFor(state: State): TableSprites {
    this.shown = this.spritesThatSuit(this.needsOf(state, state.table.level));
    return this.shown;
  }

  bake(atlas: Atlas, state: State): void {
    const { stage, backdrop } = this;
    fetchWorldArtFor(state.table);
    // A whole number of texels for each pixel of the enemies' art.
    const spriteScale = Math.ceil(stage.bakeScale * PIXEL) / PIXEL;
    atlas.bake(this.spritesFor(state).all, spriteScale);
    backdrop.show(placeOf(state.table.world.id), stage.bakeScale);

    if (!areTurnsTaken()) this.lookAhead(atlas, state, spriteScale);
  }

  private lookAhead(atlas: Atlas, state: State, spriteScale: number): void {
    const { stage, backdrop } = this;
    const levels = comingLevels(state);
    this.framesSinceClear = levels.length > 0 ? this.framesSinceClear + 1 : 0;
    const needs = (this.framesSinceClear > BUSY_FRAMES ? levels : []).map((level) =>
      this.needsOf(state, level),
    );
    const places = needs.map(({ world }) => placeOf(world)).filter(({ isBare }) => !isBare);
    backdrop.expect(places, stage.bakeScale);
    this.listComing(needs);
    if (this.coming.length > 0) atlas.bakeAhead(this.comingDrawings, spriteScale, stage);
  }

  private listComing(needs: readonly SpriteNeeds[]): void {
    const coming: TableSprites[] = [];
    for (const each of needs) {
      const isListed = [this.shown, ...coming].some((sprites) => sprites?.suit(each));
      if (!isListed) coming.push(this.spritesThatSuit(each));
    }
    const isSame = coming.every((sprites, index) => sprites === this.coming[index]);
    if (isSame && coming.length === this.coming.length) return;
    this.coming = coming;
    this.comingDrawings = coming.flatMap(({ all }) => all);
  }

  private spritesThatSuit(needs: SpriteNeeds): TableSprites {
    const known = [this.shown, ...this.coming].find((sprites) => sprites?.suit(needs));
    return known ?? new TableSprites(needs);
  }

  private needsOf({ rules, rush }: State, level: Level): SpriteNeeds {
    const world = at(rules.worlds, level.world - 1).id;
    return {
      world,
      cell: cellSizeOf(rules.table, level),
      boss: level.goal === 'boss' ? bossArtOf(world) : undefined,
      attire: this.attire,
      extras: rush ? rushPack().SPRITES : undefined,
    };
  }
}
