/** The picture that goes with each of the threats' events. */
import type { Burst } from '../../../../../kit/effects/particles.ts';
import type { MenaceId } from '../../../rules/menaces.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { EventOf, GameEvent } from '../../../sim/events.ts';
import { feetOf } from '../../../sim/physics.ts';
import { CRUMBS, DIRT, LEAVES, ring, SPARKS, STOMP, smoke, starBurst } from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { showFlare } from '../../scene/flares.ts';
import { COLOURS } from '../../scene/palette.ts';

const SHARDS: Burst = { ...DIRT, count: 6, speed: 300, startScale: 1, endScale: 0.5 };
const TRAIL_TICKS = 5;
/** Along a branch, there is a burst each time this far. */
const BRANCH_STEP = 80;

const REMAINS: Partial<Record<MenaceId, Burst>> = {
  icicle: { ...SHARDS, colours: [COLOURS.frost, COLOURS.white] },
  conker: SHARDS,
  spores: smoke(0xc070e8, 1),
  toadstool: smoke(COLOURS.danger, 0.6),
};

function along(
  { debris }: Effects,
  burst: Burst,
  { x, y, width }: EventOf<'branchRegrew' | 'menaceEnded'>,
): void {
  for (let offset = (BRANCH_STEP - width) / 2; offset < width / 2; offset += BRANCH_STEP) {
    debris.emit(burst, { x: x + offset, y });
  }
}

function showOnset(effects: Effects, state: AscentState, event: EventOf<'menaceBegan'>): void {
  const { debris, sparks, shake } = effects;
  switch (event.menace) {
    case 'thorns':
    case 'toadstool':
      debris.emit(SHARDS, event);
      break;
    case 'tremor':
      debris.emit({ ...STOMP, count: 4 }, event);
      shake.jolt(3);
      break;
    case 'slam':
      debris.emit(DIRT, event);
      debris.emit(STOMP, event);
      sparks.emit(ring(event.width / 2, COLOURS.peril), event);
      shake.jolt(10);
      break;
    case 'burst':
      debris.emit(smoke(COLOURS.fire, 3), event);
      sparks.emit(ring(event.width / 2, COLOURS.peril), event);
      showFlare(effects, event, event.width / 2, COLOURS.fire, 0.9);
      shake.jolt(8);
      break;
    case 'bolt':
      sparks.emit(SPARKS, { x: event.x, y: state.rules.world.floorY });
      shake.jolt(5);
      break;
  }
}

export function showEvent(effects: Effects, state: AscentState, event: GameEvent): void {
  const { debris, sparks, shake } = effects;
  switch (event.type) {
    case 'menaceBegan':
      showOnset(effects, state, event);
      break;
    case 'menaceEnded': {
      const remains = REMAINS[event.menace];
      if (remains) debris.emit(remains, event);
      if (event.menace !== 'branch') break;
      along(effects, { ...DIRT, count: 6 }, event);
      shake.jolt(6);
      break;
    }
    case 'branchRegrew':
      along(effects, { ...LEAVES, count: 3 }, event);
      break;
    case 'eliteArrived':
      sparks.emit(ring(130, COLOURS.gold), event);
      sparks.emit(starBurst(COLOURS.gold, 10, 360), event);
      shake.jolt(4);
      break;
    case 'reflected':
      sparks.emit(starBurst(COLOURS.frost, 4, 260), event);
      break;
    case 'swallowed':
      sparks.emit(ring(30, COLOURS.invincible), event);
      break;
    case 'dismissed':
      debris.emit(smoke(COLOURS.ink, 1), event);
      break;
  }
}

export function showTrails({ debris }: Effects, { clock, menaces }: AscentState): void {
  if (clock % TRAIL_TICKS !== 0) return;
  for (const menace of menaces) {
    if (menace.row.id !== 'tremor' || menace.warningTicks > 0) continue;
    debris.emit({ ...CRUMBS, count: 1 }, { x: menace.x, y: feetOf(menace) });
  }
}
