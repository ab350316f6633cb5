import './set-up.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SetUpProps } from '../../../../../kit/set-up.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { type DangerLabel, SetUpSheet } from '../../../../../kit/ui/set-up-sheet.tsx';
import { TabPanel, Tabs } from '../../../../../kit/ui/tabs.tsx';
import type { AscentRules } from '../../../rules/ascent.ts';
import type { Hero } from '../../../rules/heroes.ts';
import type { Rules } from '../../../rules/index.ts';
import { dangerFactor } from '../../../sim/score.ts';
import { PORTRAITS } from '../../ascent/heroes/portraits.ts';
import { describeDanger } from './course-words.ts';
import { describeHero, EPITHETS } from './hero-words.ts';
import { ascentOf } from './rules.ts';

function heroTab(hero: Hero): VNode {
  return (
    <>
      <Picture drawing={PORTRAITS[hero.id]} />
      <span>{hero.name}</span>
    </>
  );
}

/** All are laid on one another, so that the panel keeps the height of the longest. */
function heroPage(hero: Hero, isChosen: boolean): VNode {
  const { rule, price } = describeHero(hero);
  return (
    <div key={hero.id} class="set-up-hero" data-chosen={isChosen}>
      <Picture drawing={PORTRAITS[hero.id]} />
      <h3>
        {hero.name} <small>{EPITHETS[hero.id]}</small>
      </h3>
      <p class="set-up-rule">
        <b>Rule</b> {rule}
      </p>
      <p class="set-up-price">
        <b>Price</b> {price}
      </p>
    </div>
  );
}

function dangerLabels(ascent: AscentRules): DangerLabel[] {
  const added = ascent.dangers.map((danger, place) => ({
    name: danger.name,
    text: describeDanger(danger),
    scoreFactor: dangerFactor(ascent, place + 1),
  }));
  const text = 'The plain climb. A win opens the next danger, for every hero.';
  return [{ text, scoreFactor: 1 }, ...added];
}

export function SetUpScreen({ rules, play, ...props }: SetUpProps<Rules>): VNode {
  const ascent = ascentOf(rules);
  const [hero, setHero] = useState(String(props.options.hero));

  return (
    <SetUpSheet
      {...props}
      label="Hero and danger"
      heading="Who climbs?"
      dangers={dangerLabels(ascent)}
      play={(chosen) => play({ hero, ...chosen })}
    >
      {(startOnEnter) => (
        <>
          <Tabs
            label="Hero"
            class="set-up-heroes"
            panel="hero"
            names={Object.fromEntries(ascent.heroes.map((each) => [each.id, heroTab(each)]))}
            chosen={hero}
            onChoose={setHero}
            onKeyDown={startOnEnter}
            followsFocus
          />
          <TabPanel id="hero" label="Hero" class="set-up-page">
            {ascent.heroes.map((each) => heroPage(each, each.id === hero))}
          </TabPanel>
        </>
      )}
    </SetUpSheet>
  );
}
