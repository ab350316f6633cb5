/** The screens that differ between Ascent and the other modes. Ascent's are fetched when a run needs them. */
import type { ComponentChildren } from 'preact';
import type { ChoiceProps, Ending, Figure, StateProps } from '../../../../kit/game-view.ts';
import type { State } from '../../sim/state.ts';
import { Cards } from './cards.tsx';
import { describeEnding } from './ending.ts';
import { Hud } from './hud.tsx';
import { describeChoice } from './offer-text.ts';
import { chestFigures } from './stat-labels.ts';

export interface Screens<Played extends State = State> {
  Hud(props: StateProps<Played>): ComponentChildren;
  Choice(props: ChoiceProps<Played>): ComponentChildren;
  describeChoice(state: Played): string;
  describeEnding(state: Played): Ending;
  /** What the stats panel lists after the stats. */
  moreStats(state: Played): Figure[];
}

const STANDARD: Screens = {
  Hud,
  Choice: Cards,
  describeChoice,
  describeEnding,
  moreStats: chestFigures,
};

let ascent: Screens | undefined;

export async function loadAscentScreens(): Promise<void> {
  ascent = (await import('./ascent/index.ts')).SCREENS as Screens;
}

export function screensOf(state: State): Screens {
  if (!state.ascent) return STANDARD;
  if (!ascent) throw new Error('Ascent’s screens have not been loaded');
  return ascent;
}
