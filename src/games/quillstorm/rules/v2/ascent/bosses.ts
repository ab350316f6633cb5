/** No boss is shielded at a change of phase. Damage is before the wave's scaling. */
import { seconds } from '../../../../../engine/time.ts';
import type {
  BossRow,
  EnemyTable,
  FlyingBossRow,
  GroundBossRow,
  LeapingBossRow,
  StormBossRow,
} from '../../enemies.ts';
import type { MovingMenaceRow, StillMenaceRow } from '../../menaces.ts';
import { rowOf } from '../../roles.ts';
import { STANDARD_RULES } from '../index.ts';

const EVERY_BOSS = { invulnerableTicks: 0, entranceTicks: seconds(0.8), mostSummoned: 4 };

const TREMOR: MovingMenaceRow = {
  id: 'tremor',
  width: 44,
  height: 34,
  warningTicks: seconds(0.6),
  speed: 400,
  damage: 14,
};

/** The design's fastest fire suits a fight of seconds, and not one of most of a minute. */
function paced<Row extends BossRow>(row: Row, leastShotTicks: number): Row {
  const phases = row.phases.map((phase) => ({
    ...phase,
    shotTicks: Math.max(phase.shotTicks, leastShotTicks),
  }));
  return { ...row, phases };
}

const BOAR: GroundBossRow = {
  ...paced(rowOf(STANDARD_RULES, 'groundBoss'), seconds(1)),
  ...EVERY_BOSS,
  health: 2400,
  damage: 17,
  shotSpeed: 330,
  spreadAngle: 0.42,
  escort: { kind: 'scurrier', count: 2, everyTicks: seconds(11) },
  tricks: [
    {
      name: 'Stamp',
      fromPhase: 0,
      restTicks: seconds(6),
      windUpTicks: seconds(0.2),
      beats: 1,
      beatTicks: seconds(0.9),
      pattern: { type: 'tremors', menace: TREMOR },
    },
    {
      name: 'Conker Fall',
      fromPhase: 0,
      isTaught: true,
      restTicks: seconds(1.5),
      windUpTicks: seconds(0.3),
      beats: 2,
      beatTicks: seconds(0.5),
      pattern: {
        type: 'rain',
        count: 5,
        spacing: 190,
        menace: {
          id: 'conker',
          width: 34,
          height: 34,
          warningTicks: seconds(0.6),
          speed: 750,
          damage: 14,
        },
      },
    },
  ],
};

const BAT: FlyingBossRow = {
  ...paced(rowOf(STANDARD_RULES, 'flyingBoss'), seconds(1.3)),
  ...EVERY_BOSS,
  health: 4100,
  damage: 15,
  shotSpeed: 300,
  spreadAngle: 0.42,
  settleTicks: seconds(0.7),
  escort: { kind: 'swooper', count: 2, everyTicks: seconds(11) },
  tricks: [
    {
      name: 'Shriek',
      fromPhase: 0,
      restTicks: seconds(6),
      windUpTicks: seconds(0.8),
      beats: 2,
      beatTicks: seconds(0.6),
      pattern: { type: 'ring', shots: 10, speed: 230 },
    },
    {
      name: 'Flock',
      fromPhase: 0,
      isTaught: true,
      restTicks: seconds(1.5),
      windUpTicks: seconds(0.3),
      beats: 1,
      beatTicks: seconds(0.4),
      pattern: {
        type: 'crossing',
        menace: {
          id: 'flock',
          width: 90,
          height: 44,
          warningTicks: seconds(0.8),
          speed: 560,
          damage: 14,
        },
      },
    },
  ],
};

const KING: LeapingBossRow = {
  ...EVERY_BOSS,
  name: 'Toadstool King',
  width: 96,
  height: 104,
  health: 4700,
  damage: 12,
  speed: 55,
  points: 800,
  firstWave: 15,
  weight: 0,
  flies: false,
  tactic: 'chase',
  isBoss: true,
  shotSpeed: 300,
  spreadAngle: 0.38,
  windUpTicks: seconds(0.45),
  slam: {
    id: 'slam',
    width: 190,
    height: 104,
    warningTicks: seconds(1.3),
    lifeTicks: seconds(0.12),
    damage: 17,
  },
  leapHeight: 260,
  recoverTicks: seconds(0.9),
  tremor: { ...TREMOR, warningTicks: seconds(0.25), damage: 12 },
  escort: { kind: 'spitter', count: 2, everyTicks: seconds(11) },
  phases: [
    {
      fromHealthShare: 1,
      shotTicks: seconds(2.4),
      shots: 1,
      leapCooldownTicks: seconds(3.4),
      shakesGround: false,
    },
    {
      fromHealthShare: 0.6,
      shotTicks: seconds(2.2),
      shots: 3,
      leapCooldownTicks: seconds(2.8),
      shakesGround: true,
      pace: 1.2,
    },
    {
      fromHealthShare: 0.25,
      shotTicks: seconds(1.7),
      shots: 3,
      leapCooldownTicks: seconds(1.6),
      shakesGround: true,
      pace: 1.4,
    },
  ],
  tricks: [
    {
      name: 'Fairy Ring',
      fromPhase: 0,
      restTicks: seconds(4.5),
      windUpTicks: seconds(0.4),
      beats: 2,
      beatTicks: seconds(0.9),
      pattern: {
        type: 'sprouts',
        count: 3,
        spacing: 230,
        menace: {
          id: 'toadstool',
          width: 56,
          height: 62,
          warningTicks: seconds(0.85),
          lifeTicks: seconds(0.6),
          damage: 13,
        },
      },
    },
    {
      name: 'Spore Fall',
      fromPhase: 0,
      isTaught: true,
      restTicks: seconds(1.5),
      windUpTicks: seconds(0.3),
      beats: 1,
      beatTicks: seconds(0.4),
      pattern: {
        type: 'rain',
        count: 7,
        spacing: 200,
        menace: {
          id: 'spores',
          width: 54,
          height: 54,
          warningTicks: seconds(0.6),
          speed: 240,
          damage: 12,
        },
      },
    },
    {
      name: 'Courtiers',
      fromPhase: 1,
      restTicks: seconds(3),
      windUpTicks: seconds(0.5),
      beats: 1,
      beatTicks: seconds(0.4),
      pattern: { type: 'summons', kind: 'splitling', count: 3 },
    },
  ],
};

const BOLT: StillMenaceRow = {
  id: 'bolt',
  width: 52,
  height: 0,
  warningTicks: seconds(0.9),
  lifeTicks: seconds(0.2),
  damage: 14,
};

const EAGLE: StormBossRow = {
  ...EVERY_BOSS,
  name: 'Storm Eagle',
  width: 110,
  height: 66,
  health: 5400,
  damage: 15,
  speed: 170,
  points: 1500,
  firstWave: 20,
  weight: 0,
  flies: true,
  tactic: 'dive',
  isBoss: true,
  shotSpeed: 340,
  spreadAngle: 0.34,
  windUpTicks: seconds(0.75),
  hoverHeight: 165,
  preferredDistance: 230,
  passDistance: 480,
  flankSpeed: 480,
  longestFlankTicks: seconds(1.4),
  diveSpeed: 760,
  recoverTicks: seconds(1.1),
  settleTicks: seconds(0.8),
  escort: { kind: 'swooper', count: 2, everyTicks: seconds(11) },
  phases: [
    { fromHealthShare: 1, shotTicks: seconds(2.2), shots: 1, diveCooldownTicks: seconds(6.5) },
    {
      fromHealthShare: 0.67,
      shotTicks: seconds(2.2),
      shots: 3,
      diveCooldownTicks: seconds(6),
      pace: 1.15,
    },
    {
      fromHealthShare: 0.33,
      shotTicks: seconds(1.7),
      shots: 3,
      diveCooldownTicks: seconds(5),
      pace: 1.5,
    },
  ],
  tricks: [
    {
      name: 'Lightning',
      fromPhase: 0,
      restTicks: seconds(3.5),
      windUpTicks: seconds(0.4),
      beats: 3,
      beatTicks: seconds(0.6),
      pattern: { type: 'columns', count: 1, spacing: 0, menace: BOLT },
    },
    {
      name: 'Moult',
      fromPhase: 0,
      isTaught: true,
      restTicks: seconds(1.2),
      windUpTicks: seconds(0.7),
      beats: 2,
      beatTicks: seconds(0.5),
      pattern: { type: 'ring', shots: 11, speed: 250 },
    },
    {
      name: 'Whirlwinds',
      fromPhase: 1,
      restTicks: seconds(3),
      windUpTicks: seconds(0.4),
      beats: 2,
      beatTicks: seconds(1.3),
      pattern: {
        type: 'crossing',
        menace: {
          id: 'whirlwind',
          width: 50,
          height: 64,
          warningTicks: seconds(0.7),
          speed: 460,
          damage: 13,
        },
      },
    },
    {
      name: 'Thunderhead',
      fromPhase: 2,
      restTicks: seconds(3),
      windUpTicks: seconds(0.5),
      beats: 2,
      beatTicks: seconds(1.2),
      pattern: { type: 'columns', count: 13, spacing: 230, menace: BOLT },
    },
  ],
};

export const BOSSES: EnemyTable = {
  groundBoss: BOAR,
  flyingBoss: BAT,
  leapingBoss: KING,
  stormBoss: EAGLE,
};
