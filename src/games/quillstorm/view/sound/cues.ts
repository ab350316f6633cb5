/** Which sound goes with which moment. */

import type { Sound } from '../../../../kit/audio/sound.ts';
import type { Tune } from '../../../../kit/audio/tune.ts';
import type { PlaySound } from '../../../../kit/game-view.ts';
import type { DropKind } from '../../rules/loot.ts';
import { isBoss, rowOf } from '../../rules/roles.ts';
import { isAscent } from '../../sim/ascent/state.ts';
import type { EventType, GameEvent } from '../../sim/events.ts';
import { isBossWave, isSwarm } from '../../sim/scaling.ts';
import type { EnemyAction, State } from '../../sim/state.ts';
import { ascentPack } from '../pack.ts';
import { foeOf } from '../scene/foes.ts';
import { EFFECTS, type EffectId } from './effects.ts';
import { TUNES } from './tunes.ts';

const PLAIN_CUES: Partial<Record<EventType, EffectId>> = {
  jumped: 'jump',
  landed: 'land',
  fired: 'shoot',
  dryFired: 'dryFire',
  companionFired: 'companionShoot',
  hurt: 'hurt',
  shieldBroke: 'shieldBreak',
  died: 'death',
  blocked: 'blocked',
  bounced: 'bounce',
  blast: 'blast',
  marked: 'arrival',
  enemyHealed: 'enemyHeal',
  surfaced: 'surface',
  bossEnraged: 'bossRoar',
  chestDropped: 'chestDrop',
  levelledUp: 'levelUp',
  offered: 'offer',
  chose: 'choose',
  waveCleared: 'waveClear',
  offerPaid: 'paid',
  tierRose: 'swarmTier',
};

const ACTION_CUES: Partial<Record<EnemyAction, EffectId>> = {
  enter: 'bossRoar',
  windUp: 'windUp',
  dive: 'dive',
  roll: 'roll',
  charge: 'charge',
  burrowed: 'burrow',
  warning: 'rumble',
};

const PICKUP_CUES: Record<DropKind, EffectId> = {
  quills: 'pickupQuill',
  xp: 'pickupXp',
  chest: 'chestOpen',
};

/** Lifesteal's trickle is silent. */
const LEAST_AUDIBLE_HEAL = 8;
/** A sound at the arena's edge is this far to one side. */
const WIDEST_PAN = 0.6;

function commonCueFor({ rules, wave }: State, event: GameEvent): EffectId | undefined {
  switch (event.type) {
    case 'hit':
      return event.crit ? 'crit' : 'hit';
    case 'killed':
      return isBoss(rowOf(rules, event.kind)) ? 'bossKill' : 'kill';
    case 'healed':
      return event.amount >= LEAST_AUDIBLE_HEAL ? 'heal' : undefined;
    case 'collected':
      return PICKUP_CUES[event.kind];
    case 'enemyActed':
      return ACTION_CUES[event.action];
    case 'enemyFired':
      return isBoss(rowOf(rules, event.kind)) ? 'bossShot' : 'spit';
    case 'enemyLanded':
      return isBoss(rowOf(rules, event.kind)) ? 'bossLand' : undefined;
    case 'waveStarted':
      return isSwarm(rules, wave.number) ? 'swarmStart' : 'waveStart';
    default:
      return PLAIN_CUES[event.type];
  }
}

function cueFor(state: State, event: GameEvent): Sound | null | undefined {
  const ascents = isAscent(state) ? ascentPack().cueFor(state, event) : undefined;
  if (ascents !== undefined) return ascents;
  const dying = event.type === 'killed' ? foeOf(state.rules, event.kind).deathSound : undefined;
  const id = commonCueFor(state, event);
  return dying ?? (id && EFFECTS[id]);
}

export function soundEvent(state: State, event: GameEvent, playSound: PlaySound): void {
  const cue = cueFor(state, event);
  if (cue) playSound(cue, { pan: ((event.x / state.rules.world.width) * 2 - 1) * WIDEST_PAN });
}

export function tuneFor(state: State): Tune {
  const ascents = isAscent(state) && ascentPack().tuneFor(state);
  if (ascents) return ascents;
  const { rules, wave } = state;
  if (isSwarm(rules, wave.number)) return TUNES.swarm;
  return isBossWave(rules, wave.number) && wave.stage === 'fighting' ? TUNES.boss : TUNES.forest;
}
