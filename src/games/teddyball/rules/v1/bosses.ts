import type { Box } from '../../../../engine/collision.ts';
import { seconds } from '../../../../engine/time.ts';
import type { Attack } from '../attacks.ts';
import type { Bosses, BossFightRules, BossPhase, BossRules } from '../bosses.ts';
import { ATTACKS } from './attacks.ts';

export const BOSS_FIGHT: BossFightRules = {
  radius: 46,
  harm: 10,
  windupTicks: seconds(1.2),
  pauseTicks: seconds(1.5),
  rebirthTicks: seconds(4),
  immuneTicks: 30,
  openTicks: seconds(2),
  weaknessTicks: seconds(1),
  blastDamage: 2,
  laserDamage: 0.25,
  shotRadius: 11,
  beamTicks: 18,
  weaknessDamage: 2,
  phaseRestTicks: 1,
  climbSpeed: 1.5,
  swoopCount: 2,
  blinkShares: [0.35, 0.95],
  forceLean: 2,
};

/** Columns 3 to 10 of rows 1 to 5. */
const HALL: Box = { x: 450, y: 138, width: 572, height: 136 };
/** The middle of rows 3 to 6, so that bumpers can circle it. */
const CORE: Box = { x: 450, y: 180, width: 96, height: 96 };

function phase(hits: number, attacks: readonly Attack[], traits: Partial<BossPhase>): BossPhase {
  return {
    hits,
    attacks,
    gait: 'pace',
    strideTicks: seconds(12),
    guard: 'none',
    weakness: null,
    veiled: false,
    tempo: 1,
    restTicks: seconds(3.5),
    ...traits,
  };
}

function boss(name: string, phases: readonly BossPhase[], room = HALL): BossRules {
  return { name, room, isReborn: false, phases };
}

const HURRIED: Partial<BossPhase> = { strideTicks: seconds(8), restTicks: seconds(2.5) };

export const BOSSES: Bosses = {
  goblin: boss('Goblin King', [
    phase(6, [ATTACKS.rubble, ATTACKS.wall], {}),
    phase(8, [ATTACKS.kegs, ATTACKS.rockslide, ATTACKS.wall, ATTACKS.rubble], HURRIED),
  ]),

  mage: boss(
    'Magnet Mage',
    [
      phase(8, [ATTACKS.sparks, ATTACKS.repel], { gait: 'still' }),
      phase(8, [ATTACKS.magnetRay, ATTACKS.sparks, ATTACKS.repel], {
        ...HURRIED,
        gait: 'still',
        tempo: 1.8,
      }),
    ],
    CORE,
  ),

  witch: boss('Wind Witch', [
    phase(9, [ATTACKS.hex, ATTACKS.blink, ATTACKS.gust, ATTACKS.blink], {
      gait: 'still',
      weakness: 'portal',
      restTicks: seconds(2.5),
    }),
    phase(10, [ATTACKS.gust, ATTACKS.hexStorm, ATTACKS.blink], {
      gait: 'still',
      weakness: 'portal',
      restTicks: seconds(1.8),
    }),
  ]),

  smith: boss('Shadow Smith', [
    phase(8, [ATTACKS.hammer, ATTACKS.slag], { guard: 'spawners' }),
    phase(
      9,
      [ATTACKS.reforge, ATTACKS.twinHammers, ATTACKS.slag, ATTACKS.hammer, ATTACKS.twinHammers],
      { guard: 'spawners', strideTicks: seconds(9) },
    ),
  ]),

  phoenix: {
    ...boss('Fire Phoenix', [
      phase(12, [ATTACKS.embers, ATTACKS.clutch], { gait: 'swoop', strideTicks: seconds(9) }),
      phase(14, [ATTACKS.firestorm, ATTACKS.clutch, ATTACKS.embers], {
        ...HURRIED,
        gait: 'swoop',
        strideTicks: seconds(6),
      }),
    ]),
    isReborn: true,
  },

  fairy: boss('Fairy Queen', [
    phase(8, [ATTACKS.icicles, ATTACKS.iceWall], { gait: 'swoop', guard: 'ice' }),
    phase(10, [ATTACKS.coldSnap, ATTACKS.hail, ATTACKS.iceWall, ATTACKS.icicles], {
      gait: 'swoop',
      guard: 'ice',
      restTicks: seconds(3),
    }),
  ]),

  tortoise: boss('Time Tortoise', [
    phase(8, [ATTACKS.cogs, ATTACKS.standstill], { guard: 'shell', strideTicks: seconds(20) }),
    phase(9, [ATTACKS.rewind, ATTACKS.cogs, ATTACKS.standstill, ATTACKS.cogs], {
      ...HURRIED,
      guard: 'shell',
      strideTicks: seconds(16),
      tempo: 1.5,
    }),
  ]),

  vampire: boss('The Count', [
    phase(10, [ATTACKS.bats, ATTACKS.fangs, ATTACKS.drain], { veiled: true }),
    phase(12, [ATTACKS.eclipse, ATTACKS.blink, ATTACKS.drain, ATTACKS.fangs, ATTACKS.bats], {
      ...HURRIED,
      veiled: true,
    }),
  ]),

  titan: boss('Thunder Titan', [
    phase(10, [ATTACKS.bolt, ATTACKS.arcs], { weakness: 'bumper' }),
    phase(10, [ATTACKS.forkedBolt, ATTACKS.overcharge, ATTACKS.arcs], { weakness: 'bumper' }),
    phase(10, [ATTACKS.bolt, ATTACKS.forkedBolt, ATTACKS.arcs], { ...HURRIED, weakness: 'bumper' }),
  ]),

  champion: boss('Chaos Champion', [
    phase(8, [ATTACKS.rockslide, ATTACKS.wall, ATTACKS.repel], { weakness: 'bumper' }),
    phase(8, [ATTACKS.hexStorm, ATTACKS.blink, ATTACKS.hammer], {
      gait: 'still',
      weakness: 'portal',
    }),
    phase(7, [ATTACKS.hail, ATTACKS.rewind, ATTACKS.embers], { gait: 'swoop', guard: 'ice' }),
    phase(9, [ATTACKS.prism, ATTACKS.champions, ATTACKS.forkedBolt, ATTACKS.drain], {
      ...HURRIED,
      gait: 'swoop',
      veiled: true,
      tempo: 1.5,
    }),
  ]),
};
