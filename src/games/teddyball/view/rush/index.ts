export { comingSources } from '../../sim/rush/ways.ts';
export { FAMILY_LOOKS } from './families.ts';
export { draw, followState, SPRITES, showEvent } from './picture/index.ts';
export { SOUNDS, soundEvent, tuneFor } from './sound/cues.ts';
export { Choice, describeChoice } from './ui/choice.tsx';
export { describeBuild, describeEnding } from './ui/ending.tsx';
export { noteFirings } from './ui/firings.ts';
export { Hud } from './ui/hud.tsx';
export { describeStage } from './ui/words.ts';
