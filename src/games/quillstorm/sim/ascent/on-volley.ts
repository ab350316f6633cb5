/** What heroes and powers add to a volley. */
import type { Point } from '../../../../engine/collision.ts';
import { cos, signOf } from '../../../../engine/maths.ts';
import { between, chance } from '../../../../engine/random.ts';
import { companionShoots } from '../companions.ts';
import { AIRBORNE } from '../physics.ts';
import { isCoatThin } from '../stats.ts';
import { launch, ofDamage, showPower } from './missiles.ts';
import type { AscentState } from './state.ts';

export function heroDamageFactor({ ascent, player }: AscentState): number {
  const { volleyDamage, gliding } = ascent.hero;
  return volleyDamage * (gliding && player.surface === AIRBORNE ? gliding.airDamage : 1);
}

export function lastQuillsFactor(state: AscentState): number {
  return isCoatThin(state) ? 1 + state.powers.lastQuills / 100 : 1;
}

/** Before the volley is paid for. One that is worth several, as a drawn shot is, counts as several. */
export function addToVolley(state: AscentState, from: Point, aim: number, worth: number): void {
  for (let count = 0; count < Math.floor(worth); count++) {
    const volleys = ++state.ascent.volleys;
    if (isCoatThin(state)) addToThinVolley(state, from, aim, volleys);
    lobToadstool(state, from, aim, volleys);
    rally(state);
  }
}

function addToThinVolley(state: AscentState, from: Point, aim: number, volleys: number): void {
  const { powers, random } = state;
  const { bare, partingShot } = state.ascent.rules.powers;
  for (let stray = 0; stray < powers.wildShots; stray++) {
    const damage = ofDamage(state, bare.strayDamage);
    const angle = aim + between(random, -bare.strayAngle, bare.strayAngle);
    launch(state, { missile: 'burst', power: 'wildShots', damage }, from, angle);
  }

  if (powers.partingShot === 0 || volleys % partingShot.everyVolleys !== 0) return;
  const damage = ofDamage(state, powers.partingShot);
  launch(state, { missile: 'lance', power: 'partingShot', damage }, from, aim);
  showPower(state, 'partingShot', from);
}

function lobToadstool(state: AscentState, from: Point, aim: number, volleys: number): void {
  const { everyVolleys, lob } = state.ascent.rules.powers.deathCap;
  if (state.powers.deathCap === 0 || volleys % everyVolleys !== 0) return;
  const damage = ofDamage(state, state.powers.deathCap);
  const angle = aim - signOf(cos(aim)) * lob;
  launch(state, { missile: 'toadstool', power: 'deathCap', damage }, from, angle);
}

function rally(state: AscentState): void {
  if (state.powers.rally === 0) return;
  for (const companion of state.companions) {
    if (companion.dazedTicks > 0 || !chance(state.random, state.powers.rally / 100)) continue;
    if (companionShoots(state, companion, 'rally')) showPower(state, 'rally', companion);
  }
}
