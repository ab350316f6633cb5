import { LAYOUTS as FIRST_LAYOUTS, ground, pad, shelf } from '../v1/world.ts';
import { findLayout, type Layouts } from '../world.ts';

/** The journey's four caverns. Each has less ground than the one before. */
export const LAYOUTS: Layouts = {
  cavern: findLayout(FIRST_LAYOUTS, 'cavern'),
  /** Small steps that climb from left to right. */
  grove: {
    ledges: [
      ground(144, 752),
      shelf(64, 208, 344),
      shelf(256, 400, 272),
      shelf(480, 624, 208),
      shelf(704, 848, 152),
      shelf(672, 816, 344),
    ],
    pads: [pad(336), pad(560), pad(328, 272), pad(136, 344), pad(744, 344)],
  },
  /** Two shores, with lava down the middle under a long span. */
  vault: {
    ledges: [
      ground(608, 1184),
      shelf(336, 560, 336),
      shelf(128, 256, 232),
      shelf(640, 768, 232),
      shelf(400, 496, 160),
    ],
    pads: [pad(176), pad(720), pad(448, 336), pad(192, 232), pad(704, 232)],
  },
  /** An open hall, with galleries at the sides and a dais in the middle. */
  throne: {
    ledges: [
      ground(240, 656),
      shelf(784, 1008, 360),
      shelf(384, 512, 320),
      shelf(144, 272, 240),
      shelf(624, 752, 240),
      shelf(848, 944, 168),
    ],
    pads: [pad(312), pad(584), pad(448, 320), pad(64, 360), pad(832, 360)],
  },
};
