import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../engine/input.ts';
import { PICK } from './buttons.ts';
import { damageEnemy } from './enemy-damage.ts';
import { addDrop, addEnemy, addIdle, newRun, PLENTY, protect, scene } from './testing/scene.ts';
import {
  conquer,
  eventsOf,
  gapsBetween,
  measureSpeed,
  nextEvent,
  play,
  playUntil,
  SECOND,
} from './testing/script.ts';

const NO_CARDS = { loot: { xp: 0, chestChance: 0 } };

const TIERS = [
  { second: 0, bonus: 0, intervalMs: 600 },
  { second: 5, bonus: 0.15, intervalMs: 570 },
  { second: 10, bonus: 0.35, intervalMs: 540 },
  { second: 15, bonus: 0.6, intervalMs: 510 },
  { second: 20, bonus: 0.9, intervalMs: 480 },
  { second: 25, bonus: 1.25, intervalMs: 450 },
  { second: 30, bonus: 1.65, intervalMs: 420 },
  { second: 45, bonus: 3.15, intervalMs: 330 },
  { second: 60, bonus: 5.1, intervalMs: 240 },
  { second: 90, bonus: 10.35, intervalMs: 100 },
  { second: 120, bonus: 17.4, intervalMs: 100 },
];

function measureScurrier(mode: 'standard' | 'endless', wave: number, second: number) {
  const state = scene({ mode, wave });
  state.player.health = PLENTY;
  play(state, second * SECOND);
  const scurrier = addEnemy(state, 'scurrier', 900);
  play(state, 2);
  const speed = measureSpeed(state, scurrier);
  return { health: scurrier.health, speed, damage: nextEvent(state, 'hurt').amount };
}

describe('the swarm', () => {
  const state = newRun({ wave: 21, rules: NO_CARDS });
  const log = play(state, 125 * SECOND, conquer(state));

  it.each(TIERS)('after $second s sends an enemy every $intervalMs ms', (tier) => {
    const start = tier.second * SECOND;
    const marks = eventsOf(log, 'marked').filter(
      ({ clock }) => clock >= start && clock < start + 300,
    );
    const meanGap = (marks[marks.length - 1].clock - marks[0].clock) / (marks.length - 1);
    expect(Math.abs((meanGap * 1000) / SECOND - tier.intervalMs)).toBeLessThan(3);
  });

  it.each(TIERS)("after $second s adds $bonus to wave 20's health and damage", (tier) => {
    const { health, damage, speed } = measureScurrier('standard', 21, tier.second);
    expect(Math.abs(health - 119.1 * (1 + tier.bonus))).toBeLessThanOrEqual(0.5);
    expect(damage).toBeCloseTo(27.1 * (1 + tier.bonus));
    expect(speed).toBeCloseTo(Math.min(180, 152.4 * (1 + tier.bonus)));
  });

  it.each([
    { second: 0, wardSeconds: 0 },
    { second: 90, wardSeconds: 0 },
    { second: 95, wardSeconds: 1 },
    { second: 150, wardSeconds: 12 },
  ])('after $second s wards an arrival for $wardSeconds s', ({ second, wardSeconds }) => {
    const swarm = protect(scene({ wave: 21 }));
    play(swarm, second * SECOND);
    const scurrier = addIdle(swarm, 'scurrier', 900);
    const arrivedAt = swarm.clock;
    playUntil(swarm, () => {
      damageEnemy(swarm, scurrier, 1, false);
      return scurrier.health < scurrier.maxHealth;
    });
    expect(swarm.clock - arrivedAt).toBe(wardSeconds * SECOND);
  });

  it('sends no more while 60 are in the arena, but only once it is warded', () => {
    const arrivalsAfter = (second: number) => {
      const swarm = protect(scene({ wave: 21 }));
      play(swarm, second * SECOND);
      for (let count = 0; count < 55; count++) addIdle(swarm, 'scurrier', 100);
      swarm.wave.nextArrivalTicks = 1;
      play(swarm, 4 * SECOND);
      return swarm.enemies.length + swarm.arrivals.length - 55;
    };
    expect([arrivalsAfter(90), arrivalsAfter(95)]).toEqual([40, 5]);
  });

  it('rises a tier every five seconds', () => {
    const tiers = eventsOf(log, 'tierRose');
    expect(tiers[0]).toMatchObject({ tier: 1, clock: 300 });
    expect(new Set(gapsBetween(tiers))).toEqual(new Set([300]));
  });

  it('has all seven kinds and no boss', () => {
    expect(new Set(eventsOf(log, 'arrived').map(({ kind }) => kind))).toEqual(
      new Set(['scurrier', 'spitter', 'swooper', 'shellback', 'burrower', 'splitter', 'healer']),
    );
  });

  it('has no breaks and no cards of its own, even when the arena is empty', () => {
    expect(eventsOf(log, 'waveCleared')).toEqual([]);
    expect(eventsOf(log, 'offered')).toEqual([]);
  });

  it('still gives cards for levels', () => {
    const swarm = newRun({
      wave: 21,
      rules: { loot: { chestChance: 0, drops: { xp: { magnetRange: 2000 } } } },
    });
    playUntil(swarm, () => swarm.offer, conquer(swarm));
    expect(swarm.offer?.source).toBe('level');
  });

  it('saves up offers for ten seconds after one, and then gives them all', () => {
    const swarm = scene({ wave: 21 });
    const collectAndPick = () => {
      if (!swarm.offer && swarm.clock % 120 === 0) addDrop(swarm, 'chest');
      return { ...NO_INPUT, buttons: PICK[0] };
    };
    const offers = eventsOf(play(swarm, 11 * SECOND, collectAndPick), 'offered');
    expect(offers.map(({ clock }) => clock)).toEqual([1, 601, 601, 601, 601, 601]);
  });

  it('refills shields at its start, and never again', () => {
    const swarm = newRun({ wave: 20, upgrades: ['Fortress'], rules: NO_CARDS });
    swarm.player.shields = 0;
    nextEvent(swarm, 'waveStarted', conquer(swarm));
    expect(swarm.player.shields).toBeGreaterThanOrEqual(3);
    swarm.player.shields = 0;
    play(swarm, 30 * SECOND, conquer(swarm));
    expect(swarm.player.shields).toBe(0);
  });

  it("builds on wave 50's figures in the endless mode, past the 15× cap", () => {
    expect(measureScurrier('endless', 51, 0).health).toBe(450);
    expect(measureScurrier('endless', 51, 15)).toEqual({
      health: 720,
      damage: expect.closeTo(91.6 * 1.6),
      speed: expect.closeTo(180),
    });
  });
});
