import { degrees } from '../../../../engine/maths.ts';
import { seconds } from '../../../../engine/time.ts';
import type { TwistRules } from '../twists.ts';

export const TWISTS: TwistRules = {
  spells: {
    freeze: { calmTicks: seconds(7), ticks: seconds(1) },
    'slow-time': { calmTicks: seconds(7), ticks: seconds(3) },
    darkness: { calmTicks: seconds(8), ticks: seconds(3) },
    storm: { calmTicks: seconds(7), ticks: seconds(2.5) },
  },
  warningTicks: seconds(1.25),
  calmScale: { gentle: 1.5, normal: 1, strong: 0.45 },
  thawGraceTicks: 50,
  thawSpareTicks: 10,
  slowTimePace: 0.5,
  slowTimeEaseTicks: 30,
  fieldPace: { slow: 0.5, fast: 1.35 },
  lightRadius: 150,
  blackoutRadius: 100,
  scatterAngle: degrees(25),
  surgePace: 1.25,
  rotation: {
    order: ['freeze', 'slow-time', 'darkness', 'storm'],
    turnTicks: seconds(13),
    noticeTicks: seconds(2.5),
    calmScale: 0.5,
  },
};
