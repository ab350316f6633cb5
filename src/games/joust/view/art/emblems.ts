/** The signs of the caverns on the journey's route. L, M and D are light, middling and dark. */
import type { Drawing } from '../../../../kit/picture/drawing.ts';
import { Pixels } from '../../../../kit/picture/pixel-art.ts';
import { COLOURS } from './colours.ts';

const FLAME = `
  .....D.....
  ....DD.....
  ....DMD..D.
  .D.DMMD..D.
  .DDDMMMDDD.
  DDMMMLMMMDD
  DMMMLLMMMMD
  DMMLLLLLMMD
  DMMLLWLLMMD
  .DMLWWWLMD.
  ..DMLWLMD..`;

const MUSHROOM = `
  ...MMMMM...
  .MMLLMMMMD.
  .MLLLMMLMD.
  MMMLMMMMMMD
  MLMMMMLLMDD
  DDDDDDDDDDD
  ....LLL....
  ....WWL....
  ....WWL....
  ...WWWL....
  ...WWWLL...`;

const CRYSTAL = `
  .....W.....
  ....WLM....
  ....WLM....
  ....WLM...L
  L...WLM..LD
  LM..WLM.LMD
  LLM.WLMLLMD
  .LMDWLMLMD.
  .LLMWLMLMD.
  ..LMWLMMD..
  ..DDDDDDD..`;

const ECLIPSE = `
  .....M.....
  .M.MLLLM.M.
  ..LLKKKWW..
  .MLKKKKKWM.
  .LKKKKKKKL.
  MLKKKKKKKLM
  .LKKKKKKKL.
  .MLKKKKKLM.
  ..LLKKKLL..
  .M.MLLLM.M.
  .....M.....`;

function emblem(grid: string, [D, M, L]: readonly [number, number, number]): Drawing {
  return Pixels.parse(grid, { D, M, L, W: COLOURS.white, K: COLOURS.ink })
    .outlined(COLOURS.ink)
    .toDrawing();
}

export const EMBLEMS = {
  flame: emblem(FLAME, [0xd1301a, 0xff8f24, 0xffd23f]),
  mushroom: emblem(MUSHROOM, [0x2a7436, 0x5cc84a, 0xe0ff9a]),
  crystal: emblem(CRYSTAL, [0x3472bc, 0x4a9ad8, 0xa8e4fa]),
  eclipse: emblem(ECLIPSE, [0xa86414, 0xff8f24, 0xffd23f]),
};
