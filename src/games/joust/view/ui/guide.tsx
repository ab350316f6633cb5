import './pages.css';
import type { VNode } from 'preact';
import { at, keysOf } from '../../../../engine/lists.ts';
import { Entry } from '../../../../kit/ui/entry.tsx';
import { formatNumber, formatSeconds } from '../../../../kit/ui/format.ts';
import { TabbedPages } from '../../../../kit/ui/tabbed-pages.tsx';
import type { EnemyKind } from '../../rules/enemies.ts';
import { EXTRAS } from '../../rules/extras.ts';
import { ARCADE_RULES, CLASSIC_RULES, type Rules, TUNED_RULES } from '../../rules/index.ts';
import { EGG_ART } from '../art/eggs.ts';
import { PTERODACTYL_ART, TROLL_ART } from '../art/monsters.ts';
import { RIDER_ART } from '../art/riders.ts';
import { FLAMES, RESULT_MARKS } from '../art/signs.ts';
import { goalOf, SPECIAL_NAMES } from './special-waves.ts';

const HABITS: Readonly<Record<EnemyKind, string>> = {
  buzzard: 'Wanders, and hardly notices you. Drop on it.',
  knight: 'Chases you at your own height. Climb as it closes in.',
  shadowLord:
    'Climbs over you and swoops. Strike just after, while it is low. Hug the ceiling and it comes for you.',
};

function Jousting(): VNode {
  const { flight, arrivals, scoring } = TUNED_RULES;
  return (
    <ul class="entries">
      <Entry drawing={RIDER_ART.gold.mounted.wingsUp.body} title="Flying">
        Each tap is one flap. Leave by one side to come in at the other, and keep out of the lava.
        When you lose a life, you come back shielded for {formatSeconds(arrivals.safeTicks)}.
      </Entry>
      <Entry drawing={RESULT_MARKS.win} title="You are higher">
        Touch an enemy that shows this arrow, and you unhorse it.
      </Entry>
      <Entry drawing={RESULT_MARKS.lose} title="You are lower">
        An enemy that shows the skull will unhorse you. Climb or flee.
      </Entry>
      <Entry drawing={RESULT_MARKS.tie} title="Level">
        Lances within {flight.tieMargin} pixels of each other clash, and both riders bounce away.
      </Entry>
      <Entry drawing={at(EGG_ART.knight, 1)} title="Eggs">
        A beaten rider leaves an egg. Take it before its clock runs out, or the rider comes back
        stronger. A wave ends when no rider and no egg is left.
      </Entry>
      <Entry drawing={at(RIDER_ART.knight.onFoot, 1)} title="Hatchlings">
        One on foot is harmless, and can be taken until it is in the saddle. You score for beating
        the same rider only the first {scoring.paidDefeats} times.
      </Entry>
    </ul>
  );
}

function Enemies(): VNode {
  const { enemies } = TUNED_RULES;
  return (
    <ul class="entries">
      {keysOf(enemies).map((kind) => (
        <Entry key={kind} drawing={RIDER_ART[kind].mounted.wingsUp.body} title={enemies[kind].name}>
          {HABITS[kind]}
          <small>
            Speed {enemies[kind].speed} · {TUNED_RULES.scoring.riders[kind]} points, or{' '}
            {formatNumber(ARCADE_RULES.scoring.riders[kind])} in Arcade
          </small>
        </Entry>
      ))}
      <Entry drawing={at(PTERODACTYL_ART.open, 0)} title="Pterodactyl">
        Comes when a wave drags on for {formatSeconds(EXTRAS.pterodactyl.stallTicks)}. Only a lance
        in its open beak kills it: meet it along the dotted line.
        <small>Arcade · {formatNumber(EXTRAS.pterodactyl.points)} points</small>
      </Entry>
      <Entry drawing={TROLL_ART.open} title="Lava troll">
        Grabs whoever flies low over the lava. Climb when its hand shows, or flap fast to break
        free.
        <small>Arcade · from wave {EXTRAS.troll.firstWave}</small>
      </Entry>
      <Entry drawing={at(FLAMES, 0)} title="Failing ground">
        The bridge burns in wave {EXTRAS.bridgesBurnInWave}, and ledges crumble from wave{' '}
        {EXTRAS.firstCrumblingWave}.<small>Arcade</small>
      </Entry>
    </ul>
  );
}

function extraLife({ lives }: Rules): string {
  if (lives.bonusEveryWaves) return `Every ${lives.bonusEveryWaves} waves, up to ${lives.max}`;
  return lives.bonusEveryPoints ? `Every ${formatNumber(lives.bonusEveryPoints)} points` : 'Never';
}

function hatchTime({ eggs, waves: { easedHatching } }: Rules): string {
  const usual = formatSeconds(eggs.hatchTicks);
  if (!easedHatching) return usual;
  return `${formatSeconds(easedHatching.ticks)} to wave ${easedHatching.lastWave}, then ${usual}`;
}

function eggPoints({ scoring }: Rules): string {
  const ladder = scoring.eggLadder.map(formatNumber).join(' → ');
  return scoring.airCatch > 0 ? `${ladder}, +${scoring.airCatch} in the air` : ladder;
}

const MODES: Readonly<Record<string, Rules>> = {
  'Normal (Play)': TUNED_RULES,
  Classic: CLASSIC_RULES,
  Arcade: ARCADE_RULES,
};

const MODE_ROWS: Readonly<Record<string, (rules: Rules) => string | number>> = {
  Lives: ({ lives }) => lives.start,
  'Extra life': extraLife,
  'Riders in wave 1': ({ waves }) => waves.baseCount + 1,
  'Knights from wave': ({ waves }) => waves.unlocks.knight,
  'Shadow Lords from wave': ({ waves }) => waves.unlocks.shadowLord,
  'Eggs hatch in': hatchTime,
  'Eggs in a row pay': eggPoints,
};

function Modes(): VNode {
  return (
    <>
      <table class="joust-modes">
        <thead>
          <tr>
            <td />
            {keysOf(MODES).map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(MODE_ROWS).map(([label, cellOf]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {Object.entries(MODES).map(([name, rules]) => (
                <td key={name}>{cellOf(rules)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Arcade's special waves come round every {EXTRAS.specialWaves.period} waves</h3>
      <ul class="joust-specials">
        {keysOf(SPECIAL_NAMES).map((special) => (
          <li key={special}>
            <strong>{SPECIAL_NAMES[special]}:</strong> {goalOf(special, EXTRAS)}.
          </li>
        ))}
      </ul>
    </>
  );
}

export function Guide(): VNode {
  return <TabbedPages pages={{ Jousting, Enemies, Modes }} />;
}
