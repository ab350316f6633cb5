import { degrees } from '../../../engine/maths.ts';
import { seconds } from '../../../engine/time.ts';

export type BossKind = 'groundBoss' | 'flyingBoss';

export type EnemyKind =
  | 'scurrier'
  | 'spitter'
  | 'swooper'
  | 'shellback'
  | 'burrower'
  | 'splitter'
  | 'splitling'
  | 'healer'
  | BossKind;

/** What every enemy has, before scaling. */
export interface EnemyRow {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly health: number;
  /** On contact. */
  readonly damage: number;
  readonly speed: number;
  readonly points: number;
  readonly firstWave: number;
  /** Its weight among a wave's random arrivals; 0 for one that comes another way. */
  readonly weight: number;
  readonly flies: boolean;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface SpitterRow extends EnemyRow {
  readonly shotSpeed: number;
  readonly shotTicks: number;
  readonly windUpTicks: number;
  readonly preferredDistance: number;
  readonly retreatDistance: number;
  readonly strafeTicks: number;
}

export interface SwooperRow extends EnemyRow {
  readonly hoverHeight: number;
  readonly patrolRange: number;
  readonly diveSpeed: number;
  readonly hoverTicks: Range;
  readonly windUpTicks: number;
  /** Where it starts a low dive from, to get at a player beneath a platform. */
  readonly flankDistance: number;
  readonly flankHeight: number;
}

export interface ShellbackRow extends EnemyRow {
  readonly shellArc: number;
  readonly turnTicks: number;
  readonly windUpTicks: number;
  readonly rollTicks: number;
  readonly rollCooldownTicks: number;
  readonly firstRollTicks: number;
  readonly rollRange: Range;
  readonly rollSpeed: number;
  readonly rollDamage: number;
  readonly rollKnockback: number;
}

export interface BurrowerRow extends EnemyRow {
  readonly aboveTicks: number;
  /** The warning is the last part of this. */
  readonly burrowedTicks: number;
  readonly warningTicks: number;
  readonly burrowedSpeedShare: number;
  readonly surfaceOffset: Range;
  readonly blastRadius: number;
  readonly blastDamage: number;
}

export interface SplitterRow extends EnemyRow {
  readonly splitlings: number;
}

export interface HealerRow extends EnemyRow {
  readonly preferredDistance: number;
  readonly fleeDistance: number;
  readonly fleeSpeedShare: number;
  readonly healRange: number;
  readonly healShare: number;
  readonly healTicks: number;
}

export interface BossPhase {
  /** The phase begins when health is down to this share. */
  readonly fromHealthShare: number;
  readonly shotTicks: number;
  readonly shots: number;
}

export interface BossRow<Phase extends BossPhase = BossPhase> extends EnemyRow {
  readonly shotSpeed: number;
  /** Radians between the shots of a spread. */
  readonly spreadAngle: number;
  readonly windUpTicks: number;
  /** How long its entrance and each change of phase protect it. */
  readonly invulnerableTicks: number;
  readonly phases: readonly Phase[];
}

export interface GroundBossPhase extends BossPhase {
  /** At 0 it hunts the player down. */
  readonly preferredDistance: number;
  readonly strafeSpeedShare: number;
  /** Rolled once a second while a charge is possible. */
  readonly chargeChance: number;
}

export interface GroundBossRow extends BossRow<GroundBossPhase> {
  readonly chargeSpeed: number;
  readonly chargeTicks: number;
  readonly chargeRestTicks: number;
  readonly strafeTicks: number;
}

export interface FlyingBossPhase extends BossPhase {
  readonly diveCooldownTicks: number;
}

export interface FlyingBossRow extends BossRow<FlyingBossPhase> {
  readonly hoverHeight: number;
  readonly patrolRange: number;
  readonly diveSpeed: number;
}

export interface EnemyTable extends Readonly<Record<EnemyKind, EnemyRow>> {
  readonly spitter: SpitterRow;
  readonly swooper: SwooperRow;
  readonly shellback: ShellbackRow;
  readonly burrower: BurrowerRow;
  readonly splitter: SplitterRow;
  readonly healer: HealerRow;
  readonly groundBoss: GroundBossRow;
  readonly flyingBoss: FlyingBossRow;
}

export const ENEMIES: EnemyTable = {
  scurrier: {
    name: 'Scurrier',
    width: 38,
    height: 28,
    health: 30,
    damage: 10,
    speed: 120,
    points: 10,
    firstWave: 1,
    weight: 30,
    flies: false,
  },
  spitter: {
    name: 'Spitter',
    width: 36,
    height: 35,
    health: 25,
    damage: 15,
    speed: 60,
    points: 20,
    firstWave: 2,
    weight: 20,
    flies: false,
    shotSpeed: 250,
    shotTicks: seconds(3),
    windUpTicks: seconds(0.4),
    preferredDistance: 250,
    retreatDistance: 150,
    strafeTicks: seconds(1),
  },
  swooper: {
    name: 'Swooper',
    width: 40,
    height: 28,
    health: 15,
    damage: 20,
    speed: 200,
    points: 25,
    firstWave: 3,
    weight: 15,
    flies: true,
    hoverHeight: 150,
    patrolRange: 150,
    diveSpeed: 400,
    hoverTicks: { min: seconds(2), max: seconds(4) },
    windUpTicks: seconds(0.45),
    flankDistance: 190,
    flankHeight: 50,
  },
  shellback: {
    name: 'Shellback',
    width: 45,
    height: 35,
    health: 80,
    damage: 15,
    speed: 50,
    points: 40,
    firstWave: 5,
    weight: 12,
    flies: false,
    shellArc: degrees(90),
    turnTicks: seconds(0.6),
    windUpTicks: seconds(0.4),
    rollTicks: seconds(2),
    rollCooldownTicks: seconds(6),
    firstRollTicks: seconds(2),
    rollRange: { min: 100, max: 400 },
    rollSpeed: 100,
    rollDamage: 20,
    rollKnockback: 900,
  },
  burrower: {
    name: 'Burrower',
    width: 40,
    height: 30,
    health: 50,
    damage: 20,
    speed: 90,
    points: 35,
    firstWave: 8,
    weight: 10,
    flies: false,
    aboveTicks: seconds(4),
    burrowedTicks: seconds(3),
    warningTicks: seconds(0.6),
    burrowedSpeedShare: 1.5,
    surfaceOffset: { min: 50, max: 90 },
    blastRadius: 60,
    blastDamage: 20,
  },
  splitter: {
    name: 'Splitter',
    width: 44,
    height: 35,
    health: 60,
    damage: 12,
    speed: 80,
    points: 30,
    firstWave: 12,
    weight: 8,
    flies: false,
    splitlings: 2,
  },
  splitling: {
    name: 'Splitling',
    width: 30,
    height: 25,
    health: 20,
    damage: 8,
    speed: 160,
    points: 10,
    firstWave: 12,
    weight: 0,
    flies: false,
  },
  healer: {
    name: 'Healer',
    width: 32,
    height: 32,
    health: 35,
    damage: 5,
    speed: 70,
    points: 50,
    firstWave: 15,
    weight: 5,
    flies: true,
    preferredDistance: 350,
    fleeDistance: 300,
    fleeSpeedShare: 1.5,
    healRange: 200,
    healShare: 0.12,
    healTicks: seconds(3),
  },
  groundBoss: {
    name: 'Bramble Boar',
    width: 100,
    height: 80,
    health: 300,
    damage: 30,
    speed: 100,
    points: 500,
    firstWave: 5,
    weight: 0,
    flies: false,
    shotSpeed: 400,
    spreadAngle: 0.3,
    windUpTicks: seconds(0.5),
    invulnerableTicks: seconds(1.5),
    chargeSpeed: 350,
    chargeTicks: seconds(1.3),
    chargeRestTicks: seconds(2),
    strafeTicks: seconds(1.5),
    phases: [
      {
        fromHealthShare: 1,
        shotTicks: seconds(1.8),
        shots: 1,
        preferredDistance: 350,
        strafeSpeedShare: 0.5,
        chargeChance: 0.25,
      },
      {
        fromHealthShare: 0.5,
        shotTicks: seconds(1.2),
        shots: 3,
        preferredDistance: 250,
        strafeSpeedShare: 1,
        chargeChance: 0.25,
      },
      {
        fromHealthShare: 0.25,
        shotTicks: seconds(0.6),
        shots: 3,
        preferredDistance: 0,
        strafeSpeedShare: 1,
        chargeChance: 0.5,
      },
    ],
  },
  flyingBoss: {
    name: 'Dusk Bat',
    width: 90,
    height: 60,
    health: 250,
    damage: 35,
    speed: 150,
    points: 600,
    firstWave: 10,
    weight: 0,
    flies: true,
    shotSpeed: 350,
    spreadAngle: 0.3,
    windUpTicks: seconds(0.5),
    invulnerableTicks: seconds(1.5),
    hoverHeight: 180,
    patrolRange: 200,
    diveSpeed: 500,
    phases: [
      { fromHealthShare: 1, shotTicks: seconds(2), shots: 1, diveCooldownTicks: seconds(5) },
      { fromHealthShare: 0.5, shotTicks: seconds(1.4), shots: 2, diveCooldownTicks: seconds(3.5) },
      { fromHealthShare: 0.25, shotTicks: seconds(0.7), shots: 3, diveCooldownTicks: seconds(2) },
    ],
  },
};

/** What all kinds share. */
export interface EnemyCommonRules {
  /** Before scaling, for a spitter and a boss alike. */
  readonly shotDamage: number;
  readonly shotRadius: number;
  readonly jumpSpeed: number;
  /** A walker pauses this long on a platform before it jumps or drops again. */
  readonly jumpRestTicks: number;
  /** The top speed at which neighbours are pushed apart. */
  readonly separationSpeed: number;
  /** A dive ends this far past where the player stood. */
  readonly diveOvershoot: number;
}

export const ENEMY_COMMON: EnemyCommonRules = {
  shotDamage: 15,
  shotRadius: 7,
  jumpSpeed: 610,
  jumpRestTicks: seconds(0.4),
  separationSpeed: 260,
  diveOvershoot: 70,
};
