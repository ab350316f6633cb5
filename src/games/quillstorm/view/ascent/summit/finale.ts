import { at } from '../../../../../engine/lists.ts';
import { Atlas } from '../../../../../kit/picture/atlas.ts';
import type { Drawing } from '../../../../../kit/picture/drawing.ts';
import { Group } from '../../../../../kit/picture/group.ts';
import { BakedScenery } from '../../../../../kit/picture/scenery.ts';
import { SpriteLayer } from '../../../../../kit/picture/sprite-layer.ts';
import type { Stage } from '../../../../../kit/picture/stage.ts';
import type { HeroId } from '../../../rules/heroes.ts';
import type { State } from '../../../sim/state.ts';
import type { Attire } from '../../attire.ts';
import { startSceneryWorker } from '../../scene/start-worker.ts';
import { DAWN_PLANES } from './dawn.ts';
import { sunriseFor, type Tableau } from './sunrise.ts';

const FADE_IN_SECONDS = 1;

interface Cast {
  readonly hero: HeroId;
  readonly attire: Attire | undefined;
  readonly tableau: Tableau;
}

/** From the moment that the last wave's last foe has come. */
function isNearSummit({ ascent, wave, rules }: State): boolean {
  if (!ascent) return false;
  return ascent.isWon || (wave.number === rules.waves.lastWave && wave.waiting.length === 0);
}

/** The ending, which covers the arena. The world stands still then, so it keeps real time. */
export class Finale {
  private readonly stage: Stage;
  private readonly group: Group;
  private readonly planes: BakedScenery<'dawn'>;
  private readonly atlas = new Atlas();
  private readonly figures = new SpriteLayer(this.atlas, 'normal');
  private cast: Cast | undefined;
  private beganAtMs: number | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    const artOf = (): readonly Drawing[] => DAWN_PLANES;
    this.planes = new BakedScenery(stage, { artOf, startWorker: startSceneryWorker });
    this.group = stage.root.add(new Group([this.planes.group, this.figures]));
  }

  draw(state: State, attire: Attire | undefined): void {
    const { ascent, wave, rules } = state;
    const isAtSummit = ascent !== null && (ascent.hasStopped || ascent.fork?.kind === 'summit');
    this.group.isVisible = isAtSummit;
    if (isAtSummit) {
      this.show(this.tableauOf(ascent.hero.id, attire));
      return;
    }
    this.beganAtMs = undefined;
    if (ascent && isNearSummit(state) && wave.number <= rules.waves.lastWave) {
      this.bakeAhead(this.tableauOf(ascent.hero.id, attire));
    } else {
      this.release();
    }
  }

  dispose(): void {
    this.release();
    this.stage.root.remove(this.group);
  }

  private show(tableau: Tableau): void {
    const scale = this.stage.bakeScale;
    const planes = this.planes.show('dawn', scale);
    this.atlas.bake(tableau.figures, scale * tableau.figureScale);
    this.beganAtMs ??= performance.now();
    const seconds = (performance.now() - this.beganAtMs) / 1000;
    this.group.alpha = Math.min(1, seconds / FADE_IN_SECONDS);
    this.figures.clear();
    tableau.draw((art) => at(planes, DAWN_PLANES.indexOf(art)), this.figures, seconds);
  }

  private bakeAhead({ figures, figureScale }: Tableau): void {
    const { stage } = this;
    this.planes.expect(['dawn'], stage.bakeScale);
    this.atlas.bakeAhead(figures, stage.bakeScale * figureScale, stage);
  }

  private tableauOf(hero: HeroId, attire: Attire | undefined): Tableau {
    if (this.cast?.hero !== hero || this.cast.attire !== attire) {
      this.cast = { hero, attire, tableau: sunriseFor(hero, attire?.breedOf(hero)) };
    }
    return this.cast.tableau;
  }

  private release(): void {
    this.planes.dispose();
    this.atlas.dispose();
  }
}
