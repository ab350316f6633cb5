/** What a cavern's ledges are made of. Each ramp goes from dark to light. */
export interface Rock {
  readonly id: string;
  /** What lies on top, and how unevenly it hangs down the face, in pixels of art. */
  readonly cap: readonly number[];
  readonly capDrip: number;
  /** The face, away from the lava's light and in it. */
  readonly cool: readonly number[];
  readonly lit: readonly number[];
  /** How far a shelf's points hang below its box, in pixels of art. */
  readonly fringe: number;
  /** Laid in square blocks. */
  readonly isDressed?: boolean;
}

const GREY_VIOLET = [0x241833, 0x3d2d4d, 0x57446a, 0x75608a, 0x9a86ab, 0xc7b6cf, 0xf0e4ea];
const LAVA_LIT = [0x35172b, 0x5e2632, 0x8f3a34, 0xc4562f, 0xf08436, 0xffb659];

export const BASALT: Rock = {
  id: 'basalt',
  cap: GREY_VIOLET,
  capDrip: 1.4,
  cool: GREY_VIOLET,
  lit: LAVA_LIT,
  fringe: 6,
};

export const MOSSY_ROCK: Rock = {
  id: 'mossy',
  cap: [0x1c5230, 0x2a7436, 0x429a3c, 0x6cc244, 0xa4e45a, 0xe0ff9a],
  capDrip: 3.6,
  cool: [0x1c1614, 0x382a22, 0x54402e, 0x70583c, 0x8c744e],
  lit: [0x281614, 0x4a2a1e, 0x744026, 0xa05c2c, 0xcc8038, 0xeeaa52],
  fringe: 7,
};

export const ICE: Rock = {
  id: 'ice',
  cap: [0x6a9cd8, 0x9cc4ee, 0xcce4fa, 0xeef8ff, 0xffffff],
  capDrip: 2.4,
  cool: [0x24509a, 0x3472bc, 0x4a9ad8, 0x70c0ec, 0xa8e4fa],
  lit: [0x2c58a4, 0x4486cc, 0x62b0e4, 0x8cd2f2, 0xb4e8fa, 0xd8f6ff],
  fringe: 10,
};

export const GILDED_STONE: Rock = {
  id: 'gilded',
  cap: [0x6e3c10, 0xa86414, 0xd8921e, 0xffc93a, 0xfff2a8],
  capDrip: 0,
  cool: [0x1a1220, 0x4a4054, 0x6c6076, 0x8e8498, 0xb4acb8],
  lit: [0x24141e, 0x54404e, 0x7c5a5c, 0xa87458, 0xd8921e, 0xffc93a],
  fringe: 0,
  isDressed: true,
};
