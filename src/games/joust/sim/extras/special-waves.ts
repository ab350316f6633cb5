/** Survival, team, gladiator, egg and pterodactyl waves. */
import type { Point } from '../../../../engine/collision.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { wholeBetween } from '../../../../engine/random.ts';
import type { SpecialWave } from '../../rules/extras.ts';
import type { Rules } from '../../rules/index.ts';
import { isNearAPlayer } from '../arrivals.ts';
import { addEgg } from '../eggs.ts';
import { topOf } from '../queries.ts';
import { award } from '../rewards.ts';
import type { Player, State } from '../state.ts';

/** The room that an egg wave gives each egg along a ledge. */
const NEST_WIDTH = 64;

export function specialOfWave(
  { extras }: Rules,
  wave: number,
  players: number,
): SpecialWave | null {
  if (!extras) return null;
  const { firstWaves, period } = extras.specialWaves;
  const special = keysOf(firstWaves).find(
    (name) => wave >= firstWaves[name] && (wave - firstWaves[name]) % period === 0,
  );
  if (players === 1 && special === 'team') return 'survival';
  if (players === 1 && special === 'gladiator') return null;
  return special ?? null;
}

export function beginSpecialWave(state: State): void {
  const { wave, rules } = state;
  if (!rules.extras) return;
  if (wave.special === 'pterodactyl') wave.ticksToPterodactyl = rules.waves.introTicks;
  if (wave.special === 'egg') scatterEggs(state, rules.extras.specialWaves.eggStaggerTicks);
}

/** The wave's riders begin in the shell, and the weakest hatch first. */
function scatterEggs(state: State, staggerTicks: number): void {
  const nests = findNests(state);
  const kinds = state.wave.queue.splice(0).reverse();
  kinds.forEach((kind, order) => {
    const [nest] = nests.splice(wholeBetween(state.random, 0, nests.length - 1), 1) as [Point];
    const egg = addEgg(state, { kind, speedScale: 1, defeats: 0 }, nest, order * staggerTicks);
    egg.grounded = true;
    egg.hasBounced = true;
  });
}

function findNests(state: State): Point[] {
  const { world, eggs, arrivals } = state.rules;
  const nests = state.arena.ledges.flatMap((ledge) => {
    const count = Math.floor(ledge.width / NEST_WIDTH);
    return Array.from({ length: count }, (_, place) => ({
      x: (ledge.x + (place - (count - 1) / 2) * NEST_WIDTH + world.width) % world.width,
      y: topOf(ledge) - eggs.height / 2,
    }));
  });
  return nests.filter((nest) => !isNearAPlayer(state, nest, arrivals.appearDistance));
}

/** The bonus is settled when the wave is cleared, and nothing after that changes it. */
export function noteDeath({ wave }: State): void {
  if (wave.stage === 'fighting' && wave.special === 'survival') wave.bonusOpen = false;
}

export function noteDuel(state: State, winner: Player): void {
  const { wave } = state;
  if (wave.stage !== 'fighting') return;
  if (wave.special === 'gladiator' && wave.bonusOpen) payBonus(state, winner, wave.special);
  wave.bonusOpen = false;
}

export function paySpecialWave(state: State): void {
  const { special, bonusOpen } = state.wave;
  if (!bonusOpen || (special !== 'survival' && special !== 'team')) return;
  for (const player of state.players) {
    if (player.status !== 'out') payBonus(state, player, special);
  }
}

function payBonus(state: State, player: Player, special: SpecialWave): void {
  const points = state.rules.extras?.specialWaves.bonus ?? 0;
  const { x, y, id } = player;
  state.events.push({ type: 'bonusPaid', x, y, player: id, special, points });
  award(state, player, points);
}
