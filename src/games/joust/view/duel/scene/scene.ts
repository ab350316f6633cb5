/** A duel's picture: the arena as it is, or in the interlude its last blow again, slow and close. */

import type { Point } from '../../../../../engine/collision.ts';
import { clamp } from '../../../../../engine/maths.ts';
import type { Frame, PlaySound, Scene } from '../../../../../kit/game-view.ts';
import type { Group } from '../../../../../kit/picture/group.ts';
import type { Stage } from '../../../../../kit/picture/stage.ts';
import { interludeOf } from '../../../sim/duel/queries.ts';
import type { DuelState } from '../../../sim/duel/state.ts';
import { STAGE } from '../../art/sizes.ts';
import type { Attire } from '../../attire.ts';
import { soundSlowly } from '../sounds.ts';
import { createArenaScene } from './arena-scene.ts';
import { Film, type Showing } from './film.ts';

const ZOOM = 2.4;

function silence(): void {}

/** The picture's edges never come into view. */
function aim(lens: Group, focus: Point | undefined): void {
  lens.scale = focus ? ZOOM : 1;
  const shift = (place: number, size: number): number =>
    focus ? clamp(size / 2 - place * ZOOM, size * (1 - ZOOM), 0) : 0;
  lens.x = shift(focus?.x ?? 0, STAGE.width);
  lens.y = shift(focus?.y ?? 0, STAGE.height);
}

export function createDuelScene(stage: Stage, lens: Group): Scene<DuelState, Attire> {
  const arena = createArenaScene(stage, lens);
  let film = new Film();
  /** The shot on show, by its first tick, and the last tick whose effects have been let off. */
  let played: { readonly from: number; tick: number } | undefined;

  function showingOf({ duel }: DuelState, blend: number): Showing | undefined {
    const interlude = interludeOf(duel);
    if (interlude?.stage !== 'replay') return undefined;
    const { blow, ticks, length } = interlude;
    return film.showing(blow, (ticks + blend) / length, length);
  }

  function replay({ shot, tick }: Showing, playSound: PlaySound): void {
    if (played?.from !== shot.from) {
      arena.reset();
      played = { from: shot.from, tick: shot.from };
    }
    while (played.tick < Math.floor(tick)) {
      const still = film.stillAt(++played.tick);
      if (!still) continue;
      arena.react(still, silence);
      for (const event of still.events) soundSlowly(event, playSound);
    }
  }

  return {
    ...arena,
    reset(): void {
      arena.reset();
      film = new Film();
      played = undefined;
    },
    remember: (state) => film.record(state),

    react(state, playSound): void {
      const showing = showingOf(state, 0);
      if (showing) {
        replay(showing, playSound);
        return;
      }
      if (played) arena.reset();
      played = undefined;
      arena.react(state, playSound);
    },

    draw(state, frame: Frame): void {
      const interlude = interludeOf(state.duel);
      const showing = showingOf(state, frame.blend);
      // With no film, as after a seek, the camera still closes in on where the blow fell.
      aim(
        lens,
        interlude?.stage === 'replay' ? (showing?.shot.focus ?? interlude.blow) : undefined,
      );
      if (!showing || !interlude) {
        arena.draw(state, frame);
        return;
      }

      // Past the last blow the world stands still, and only the effects go on.
      const tick = Math.min(showing.tick, interlude.blow.tick);
      const latest = Math.ceil(tick);
      arena.draw(film.stillAt(latest) ?? state, {
        ...frame,
        blend: 1 - (latest - tick),
        seconds: frame.seconds * showing.speed,
      });
    },
  };
}
