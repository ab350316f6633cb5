import { degrees } from '../../../../../engine/maths.ts';
import { seconds } from '../../../../../engine/time.ts';
import type { GearRules } from '../../perks.ts';

export const GEAR: GearRules = {
  pellets: {
    dart: { radius: 4, speed: 13, damage: 3, ticks: seconds(1.5), bounces: false },
    shard: { radius: 4, speed: 9, damage: 3, ticks: seconds(0.6), bounces: false },
    splinter: { radius: 3, speed: 12, damage: 1, ticks: seconds(1.5), bounces: false },
    sting: { radius: 3, speed: 15, damage: 5, ticks: seconds(1), bounces: false },
    marble: { radius: 6, speed: 6.5, damage: 2, ticks: seconds(7), bounces: true },
  },
  maxPellets: 48,
  spread: degrees(11),
  blast: { radius: 62, damage: 4, fuseTicks: 8, shortFuseShare: 0.25 },
  fire: { radius: 95, ticks: seconds(4), everyTicks: seconds(1) },
  lightningDamage: 3,
  cutDamage: 3,
  lineWidth: 20,

  aim: { edgeFrom: 0.6, sweetUpTo: 0.2, curveFrom: 1.5, curveRate: degrees(0.6), bankedHits: 3 },
  streak: { most: 30, perDamage: 6, scoreShare: 0.05, crescendoEvery: 6, perDart: 3 },
  pinball: { arcs: 2, pachinkoMarbles: 1, gateBolts: 3, wizardPierces: 2 },
  swarm: {
    moonRadius: 9,
    orbitReach: 34,
    orbitHeight: 30,
    orbitTicks: seconds(1.6),
    moonDamage: 5,
    satelliteTicks: seconds(2.5),
  },
  thin: {
    from: 180,
    perShield: 40,
    perSplinter: 30,
    perSkewer: 18,
    full: 110,
    stingTicks: seconds(0.9),
  },
  magnetSpeed: 3.5,
};
