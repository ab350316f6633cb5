/** The sound of each perk and pair as it acts. */

import type { Instrument, Layer, Sound } from '../../../../../kit/audio/sound.ts';
import type { Source } from '../../../sim/rush/state.ts';
import { CHIME, KAZOO, MUSIC_BOX, OCARINA, UKULELE, XYLOPHONE } from '../../sound/instruments.ts';
import {
  boing,
  boom,
  clack,
  knock,
  ratchet,
  ring,
  run,
  slide,
  squeak,
  whoosh,
} from '../../sound/timbres.ts';

/** For what may come with every hit: short, soft, and the first to give way. */
function accent(level: number, ...layers: Layer[]): Sound {
  return { level, layers, priority: 'low', minGap: 0.16 };
}

function deed(level: number, ...layers: Layer[]): Sound {
  return { level, layers, minGap: 0.14 };
}

function flourish(level: number, instrument: Instrument, notes: string, step: number): Sound {
  return { level, jingles: [run(instrument, notes, step)], minGap: 0.35, varyCents: 12 };
}

const BUZZ: Partial<Layer> = { wave: 'sawtooth', vibrato: { hz: 45, cents: 120 } };

export const ACT_SOUNDS: Readonly<Record<Source, Sound>> = {
  razorEdge: deed(0.25, whoosh(3000, 8000, 0.12), ring(3136, 0.25, { delay: 0.03 })),
  curveball: accent(0.13, slide(520, 900, 0.2, { attack: 0.04, vibrato: { hz: 11, cents: 150 } })),
  bankShot: accent(0.2, clack(2600, 0.03), knock(1250, 0.08)),
  sweetSpot: flourish(0.1, MUSIC_BOX, 'G5 C6 E6', 0.035),
  bullseye: { ...flourish(0.18, CHIME, 'C6 G6', 0.07), layers: [boing(300, 240, 0.25)] },
  backstab: accent(0.2, whoosh(6000, 1400, 0.09), knock(190, 0.1, { delay: 0.04 })),
  socks: accent(0.13, knock(700, 0.06), knock(940, 0.08, { delay: 0.05 })),
  topShelf: accent(0.13, ring(2093, 0.2), ring(3136, 0.1)),
  hotRail: accent(0.3, whoosh(5200, 3400, 0.15)),
  crescendo: flourish(0.26, KAZOO, 'G4 C5 E5 -', 0.05),
  encore: {
    ...flourish(0.15, XYLOPHONE, 'C6 G5 E6 C6 G6', 0.045),
    layers: [0, 0.07, 0.12, 0.2, 0.26].map((delay) => clack(1500, 0.05, { delay })),
  },
  safetyNet: {
    ...flourish(0.26, CHIME, '. G5 C6', 0.09),
    layers: [boing(110, 520, 0.5)],
    priority: 'high',
  },
  splitters: deed(
    0.2,
    slide(600, 1200, 0.12),
    slide(600, 400, 0.12),
    knock(900, 0.08, { delay: 0.1 }),
  ),
  popGuns: deed(
    0.25,
    slide(900, 260, 0.08),
    clack(1700, 0.03),
    slide(1100, 300, 0.08, { delay: 0.06 }),
  ),
  battery: deed(0.18, slide(160, 900, 0.3, { ...BUZZ, attack: 0.08 })),
  kickers: deed(0.2, boom(1400, 0.1), boing(200, 800, 0.22)),
  rampKit: accent(0.13, ...ratchet(620, 1.26, 3, 0.035)),
  cannon: deed(0.27, boom(1800, 0.4), knock(95, 0.3, { toHz: 45 })),
  shortFuse: accent(0.28, whoosh(7000, 4500, 0.14, { attack: 0.02 })),
  wildfire: { ...deed(0.81, whoosh(350, 1500, 0.4, { attack: 0.08 })), minGap: 0.4 },
  poppers: deed(0.26, clack(2400, 0.05), squeak(620, 700, 0.14, { delay: 0.04 })),
  kegs: deed(0.17, knock(150, 0.16), ...ratchet(420, 0.8, 3, 0.05)),
  cherryBomb: deed(0.32, slide(380, 1100, 0.07), whoosh(6500, 5000, 0.2, { delay: 0.05 })),
  shrapnel: accent(
    0.16,
    ring(2800, 0.08),
    ring(3500, 0.08, { delay: 0.04 }),
    ring(2300, 0.1, { delay: 0.09 }),
  ),
  twins: flourish(0.16, XYLOPHONE, 'E5 E5 G5 G5', 0.06),
  marbles: accent(
    0.23,
    ring(2500, 0.05),
    ring(2650, 0.05, { delay: 0.08 }),
    ring(2750, 0.05, { delay: 0.13 }),
  ),
  moons: deed(0.17, ring(784, 0.35, { vibrato: { hz: 7, cents: 50 } }), knock(392, 0.1)),
  mirror: deed(0.12, ring(2093, 0.35), ring(2111, 0.35), ring(3136, 0.15)),
  juggler: deed(0.17, slide(420, 1250, 0.16, { attack: 0.03 }), knock(1250, 0.08, { delay: 0.17 })),
  gang: accent(0.11, knock(330, 0.07), knock(415, 0.07, { delay: 0.03 })),
  needle: accent(0.22, ring(4186, 0.09), clack(7000, 0.02)),
  highWire: { ...flourish(0.16, CHIME, '. . . C6+E6', 0.08), layers: ratchet(300, 1, 6, 0.04) },
  splinters: accent(
    0.38,
    clack(1300, 0.03),
    clack(2100, 0.04, { delay: 0.03 }),
    clack(3000, 0.05, { delay: 0.06 }),
  ),
  feather: { ...accent(0.33, whoosh(1900, 700, 0.2, { attack: 0.07 })), minGap: 0.4 },
  stinger: accent(0.2, slide(420, 760, 0.14, BUZZ)),
  skewer: deed(0.31, whoosh(900, 6500, 0.2), slide(300, 1700, 0.18)),
  heavyBall: accent(0.15, knock(98, 0.14), boom(700, 0.06)),
  stuffing: flourish(0.24, OCARINA, '. . . . E5 G5 C6', 0.09),
  magnet: deed(0.15, slide(220, 330, 0.3, { attack: 0.05, vibrato: { hz: 14, cents: 200 } })),

  buzzSaw: deed(0.15, slide(700, 1500, 0.25, { ...BUZZ, hold: 0.05 }), whoosh(4000, 6000, 0.25)),
  comet: deed(0.14, whoosh(5000, 900, 0.4), slide(2100, 1050, 0.35, { wave: 'sine' })),
  crosshair: flourish(0.15, CHIME, '. . C6+G6 . C7', 0.06),
  pachinko: flourish(0.09, CHIME, 'E6 C6 G6 E6', 0.035),
  thunderGate: { ...deed(0.19, boom(900, 0.7, { attack: 0.04 }), knock(70, 0.5)), minGap: 0.5 },
  firewall: deed(0.22, whoosh(500, 3200, 0.3, { attack: 0.04 }), slide(196, 392, 0.25)),
  satellites: accent(0.18, ring(1568, 0.07), ring(2093, 0.09, { delay: 0.08 })),
  hallOfMirrors: flourish(0.1, MUSIC_BOX, '. . E6 C6 G5', 0.04),
  pinata: flourish(0.42, UKULELE, 'C5+E5 C5+E5 . E5+G5', 0.06),
  knitting: deed(0.14, ...ratchet(1900, 1.06, 5, 0.045)),
  wizard: flourish(0.11, MUSIC_BOX, 'C6 D6 E6 G6 A6 C7', 0.03),
};
