/** Measures what the lab's curves leave out of Ascent's balance. */
import { printStudies } from '../../../../scripts/study-command.ts';
import { STUDIES } from './studies.ts';
import { play } from './study-run.ts';

await printStudies('study-ascent', STUDIES, play);
