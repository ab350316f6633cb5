import type { Sound } from '../../../../../kit/audio/sound.ts';
import type { Burst } from '../../../../../kit/effects/particles.ts';
import type { PowerId } from '../../../rules/powers.ts';
import type { AscentState } from '../../../sim/ascent/state.ts';
import type { GameEvent } from '../../../sim/events.ts';
import type { AscentPainting, Part } from '../../pack.ts';
import { CHIPS, DUST } from '../../scene/bursts.ts';
import type { Effects } from '../../scene/effects.ts';
import { rustle, wood } from '../../sound/textures.ts';
import { actIn } from './acts.ts';
import { CARD_SOUNDS } from './card-sounds.ts';
import { drawAilments, drawBolts, drawClouds, drawDefences, drawHeroAuras } from './draw-auras.ts';
import { drawLodgedQuills, drawMissiles, drawPlantedQuills } from './draw-missiles.ts';
import { MISSILE_ART } from './missile-art.ts';
import { POWER_ART } from './power-art.ts';
import { REACTIONS } from './reactions.ts';
import { WEAPON_SOUNDS } from './weapon-sounds.ts';

export const POWER_SOUNDS: Readonly<Record<PowerId, Sound>> = { ...CARD_SOUNDS, ...WEAPON_SOUNDS };

const CATCH: Sound = {
  level: 0.18,
  priority: 'low',
  minGap: 0.06,
  layers: [
    wood({ hz: 330, toHz: 660, level: 0.7, decay: 0.06 }),
    rustle({ hz: 2200, level: 0.6, decay: 0.04 }),
  ],
};

const HERD_DUST: Burst = { ...DUST, count: 1, startScale: 0.7, endScale: 1.2 };
const HERD_DUST_TICKS = 5;

function showEvent(effects: Effects, state: AscentState, event: GameEvent): void {
  const act = actIn(state, event);
  if (act) REACTIONS[act.power](effects, act, state);
  else if (event.type === 'caught') effects.ownSparks.emit(CHIPS, event);
}

function followState({ ownDebris }: Effects, { clock, quills }: AscentState): void {
  if (clock % HERD_DUST_TICKS !== 0) return;
  for (const { missile, x, y } of quills) {
    if (missile?.id === 'herd') ownDebris.emit(HERD_DUST, { x, y: y + 12 });
  }
}

function cueFor(state: AscentState, event: GameEvent): Sound | undefined {
  const act = actIn(state, event);
  if (act) return POWER_SOUNDS[act.power];
  return event.type === 'caught' ? CATCH : undefined;
}

export const POWERS: Part = {
  sprites: [...Object.values(MISSILE_ART).flat(), ...Object.values(POWER_ART)],
  steps: {
    behind(painting: AscentPainting, effects: Effects): void {
      drawClouds(painting);
      drawHeroAuras(painting, effects);
      drawPlantedQuills(painting);
      drawMissiles(painting);
    },
    among(painting: AscentPainting, effects: Effects): void {
      drawLodgedQuills(painting);
      drawAilments(painting);
      drawDefences(painting);
      drawBolts(painting, effects);
    },
  },
  showEvent,
  followState,
  sounds: [...Object.values(POWER_SOUNDS), CATCH],
  cueFor,
};
