import './set-up.css';
import type { VNode } from 'preact';
import type { SetUpProps } from '../../../../../kit/set-up.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { SetUpSheet } from '../../../../../kit/ui/set-up-sheet.tsx';
import type { Rules } from '../../../rules/index.ts';
import { TEDDY_ICON } from '../../art/icons.ts';
import { ICONS } from '../icons/index.ts';
import { rushRulesOf } from './words.ts';

const PLAIN = { text: 'The plain run. A win opens the next danger.', scoreFactor: 1 };

/** What the teddy juggles, from its left to its right. */
const JUGGLED = [
  ICONS.socks,
  ICONS.cannon,
  ICONS.stinger,
  ICONS.bullseye,
  ICONS.cherryBomb,
  ICONS.twins,
  ICONS.poppers,
  ICONS.magnet,
];

function poster(): VNode {
  return (
    <div class="rush-poster">
      {JUGGLED.map((icon, place) => (
        <span key={place} style={{ '--share': place / (JUGGLED.length - 1) }}>
          <Picture drawing={icon} />
        </span>
      ))}
      <Picture drawing={TEDDY_ICON} />
    </div>
  );
}

export function SetUpScreen({ rules, ...props }: SetUpProps<Rules>): VNode {
  const { dangers, stages, perks } = rushRulesOf(rules);
  return (
    <SetUpSheet {...props} label="Danger" heading="Rush" dangers={[PLAIN, ...dangers]}>
      {() => (
        <div class="rush-pitch">
          {poster()}
          <p>
            {stages.length} tables, {perks.length} perks and one paddle, whose width is{' '}
            <strong>both your health and your money</strong>.
          </p>
        </div>
      )}
    </SetUpSheet>
  );
}
