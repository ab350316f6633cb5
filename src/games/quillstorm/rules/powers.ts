/** What Ascent's cards do, where a stat only makes a number larger. */

/**
 * How much of each power a build has, or 0. A figure "of damage" is a percentage of the player's
 * damage stat. A coat is thin when it is sparse or naked.
 */
export interface Powers {
  /** Quills in the ring that bursts out on going naked. */
  readonly lastStand: number;
  /** Percent more damage for a volley from a thin coat. */
  readonly lastQuills: number;
  /** Quills that a kill regrows on a thin coat. */
  readonly secondGrowth: number;
  /** Ticks of safety on going naked, which also wipes out the shots nearby. */
  readonly shedSkin: number;
  /** Free quills that stray from each volley of a thin coat. */
  readonly wildShots: number;

  /** Of damage, again and again, to whatever comes near a full coat. */
  readonly brambles: number;
  /** Of damage, to a foe that is landed on. */
  readonly stomp: number;
  /** Percent of each blow that costs quills instead of health. */
  readonly quillMail: number;
  /** Quills in the ring that answers a blow. */
  readonly riposte: number;
  /** Free quills that a full coat throws by itself, each time that it does. */
  readonly hackles: number;
  /** Of damage, all around a hard landing, unless the coat is thin. */
  readonly groundPound: number;

  /** Percent of its damage that a quill deals as it flies home. Above 0, quills stick. */
  readonly recall: number;
  /** Of damage, each second, for each quill that is stuck in a foe. */
  readonly barbs: number;
  /** Of damage, to a foe that treads on a stuck quill. */
  readonly caltrops: number;
  /** Percent of their damage with which a dying foe's stuck quills burst out. */
  readonly pincushion: number;
  /** Percent of a quill that each one brings back to the coat. */
  readonly cleanCatch: number;

  /** Percent of each hit that is dealt again, slowly, as poison. */
  readonly poison: number;
  /** Of damage, as poison, to those near a poisoned foe when it dies. */
  readonly contagion: number;
  /** Of damage, as poison at each pulse, in the cloud that a poisoned foe leaves. */
  readonly puffball: number;
  /** Percent more that a poisoned foe takes. */
  readonly fester: number;

  /** Percent by which a hit slows a foe. */
  readonly chill: number;
  /** Percent more that a chilled foe takes. Its shell stops nothing, either. */
  readonly brittle: number;
  /** Percent of hits that freeze a chilled foe solid. */
  readonly freeze: number;
  /** Shards that fly from a chilled foe when it dies. */
  readonly shatter: number;

  /** Percent more damage for companions, whose quills also get all the player's upgrades. */
  readonly mimic: number;
  /** The range in px from which companions fetch drops. Each orb then regrows a quill. */
  readonly fetch: number;
  /** Blows that a companion takes for the player in `guardTicks`. */
  readonly guard: number;
  /** Of damage, when a companion leaps at a foe nearby. */
  readonly pounce: number;
  /** Percent of volleys that each companion joins in. */
  readonly rally: number;

  /* The evolutions' weapons. Each figure is of damage. */

  /** A vast blast on going naked. */
  readonly supernova: number;
  /** Every few volleys of a thin coat, a lance that nothing stops. */
  readonly partingShot: number;
  /** Thorns that circle the player and cut down shots. */
  readonly briarCrown: number;
  /** A hard landing throws up rocks. */
  readonly earthshaker: number;
  /** A great curved quill that goes out and comes back while fire is held. */
  readonly boomerang: number;
  /** Lightning that leaps from one stuck quill to the next. */
  readonly thunderRod: number;
  /** Hornets that hunt by themselves. */
  readonly hornetNest: number;
  /** Every few volleys, a lobbed toadstool that leaves a wide cloud. */
  readonly deathCap: number;
  /** Snow around the player, which chills foes and slows their shots. */
  readonly blizzard: number;
  /** A beam along the aim while fire is held. */
  readonly frostRay: number;
  /** A herd of young that charges across the arena. */
  readonly stampede: number;
}

export type PowerId = keyof Powers;

export const NO_POWERS: Powers = {
  lastStand: 0,
  lastQuills: 0,
  secondGrowth: 0,
  shedSkin: 0,
  wildShots: 0,
  brambles: 0,
  stomp: 0,
  quillMail: 0,
  riposte: 0,
  hackles: 0,
  groundPound: 0,
  recall: 0,
  barbs: 0,
  caltrops: 0,
  pincushion: 0,
  cleanCatch: 0,
  poison: 0,
  contagion: 0,
  puffball: 0,
  fester: 0,
  chill: 0,
  brittle: 0,
  freeze: 0,
  shatter: 0,
  mimic: 0,
  fetch: 0,
  guard: 0,
  pounce: 0,
  rally: 0,
  supernova: 0,
  partingShot: 0,
  briarCrown: 0,
  earthshaker: 0,
  boomerang: 0,
  thunderRod: 0,
  hornetNest: 0,
  deathCap: 0,
  blizzard: 0,
  frostRay: 0,
  stampede: 0,
};

export type MissileId =
  | 'burst'
  | 'returning'
  | 'shard'
  | 'lance'
  | 'rock'
  | 'boomerang'
  | 'hornet'
  | 'toadstool'
  | 'herd';

/** Something that a power throws. It flies as a quill does, but takes nothing from the stats. */
export interface MissileRow {
  readonly id: MissileId;
  readonly speed: number;
  /** A plain quill's is 1. */
  readonly size: number;
  readonly pierces: number;
  readonly lifeTicks: number;
  /** Shells do not stop it, and it flies on past what it cannot hurt. */
  readonly isUnstoppable?: boolean;
  /** px/s². */
  readonly gravity?: number;
  /** It turns toward foes at this many radians a second, from any distance. */
  readonly turnRate?: number;
  /** At this age it makes for the player, and is caught. */
  readonly homeAfterTicks?: number;
}

export interface CloudRow {
  readonly radius: number;
  readonly lifeTicks: number;
}

/** The numbers of the powers that do not grow with a card's level. */
export interface PowerRules {
  readonly missiles: Readonly<Record<MissileId, MissileRow>>;
  /** What harms over time does so in pulses, this far apart. */
  readonly pulseTicks: number;

  readonly bare: {
    /** Of damage, for each quill of the ring. */
    readonly ringDamage: number;
    readonly wipeRadius: number;
    /** From the end of a shed skin's safety to the next, so that no build is safe for ever. */
    readonly newSkinTicks: number;
    /** Radians to either side of the aim. */
    readonly strayAngle: number;
    readonly strayDamage: number;
  };
  readonly bristle: {
    /** How far from the body a full coat reaches, and how far it shoves what it pricks. */
    readonly brambleReach: number;
    readonly brambleShove: number;
    readonly prickTicks: number;
    /** The feet may be this far above or below a foe's top. */
    readonly stompReach: number;
    readonly stompBounceSpeed: number;
    readonly stompSafeTicks: number;
    readonly healthPerQuill: number;
    readonly riposteDamage: number;
    readonly hacklesTicks: number;
    readonly hacklesRange: number;
    /** A landing is hard from this speed. */
    readonly poundSpeed: number;
    readonly poundRadius: number;
  };
  readonly recall: {
    /** Past this many, the oldest falls out. */
    readonly mostStuck: number;
    readonly stuckTicks: number;
    /** Only so many in one foe count for barbs. */
    readonly mostBarbs: number;
    readonly caltropReach: number;
  };
  readonly venom: {
    /** Each pulse deals this share of a foe's poison, and at least `leastDose`. */
    readonly doseShare: number;
    readonly leastDose: number;
    readonly contagionRadius: number;
    readonly puff: CloudRow;
    readonly mostClouds: number;
  };
  readonly frost: {
    readonly chillTicks: number;
    /** In percent. */
    readonly deepestChill: number;
    /** A boss is slowed by only this share as much, and never freezes. */
    readonly bossShare: number;
    readonly frozenTicks: number;
    readonly shardDamage: number;
  };
  readonly pack: {
    readonly quillsPerOrb: number;
    readonly guardTicks: number;
    /** How long the one that took a blow does nothing. */
    readonly guardDazeTicks: number;
    readonly pounceRange: number;
    readonly pounceTicks: number;
  };

  readonly supernova: { readonly radius: number };
  readonly partingShot: { readonly everyVolleys: number };
  readonly briarCrown: {
    readonly thorns: number;
    readonly orbit: number;
    readonly turnTicks: number;
    readonly thornRadius: number;
    readonly cutTicks: number;
  };
  /** `spread` is in radians, from one side to the other. */
  readonly earthshaker: { readonly rocks: number; readonly spread: number };
  readonly boomerang: { readonly everyTicks: number };
  readonly thunderRod: {
    readonly everyTicks: number;
    readonly leaps: number;
    readonly range: number;
  };
  readonly hornetNest: { readonly everyTicks: number };
  /** `lob` is in radians above the aim. */
  readonly deathCap: {
    readonly everyVolleys: number;
    readonly lob: number;
    readonly cloud: CloudRow;
  };
  /** `shotShare` is of a shot's speed, within the snow. */
  readonly blizzard: { readonly radius: number; readonly shotShare: number };
  readonly frostRay: {
    readonly range: number;
    readonly width: number;
    readonly everyTicks: number;
  };
  readonly stampede: {
    readonly everyTicks: number;
    readonly young: number;
    readonly spacing: number;
  };
}
