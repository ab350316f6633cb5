export { FAMILY_LOOKS } from './families.ts';
export { draw, followState, SPRITES, showEvent } from './picture/index.ts';
export { SOUNDS, soundEvent, tuneFor } from './sound/cues.ts';
