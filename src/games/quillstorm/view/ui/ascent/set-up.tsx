import './set-up.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../../../engine/lists.ts';
import { centred, line, type Material, solid, tube } from '../../../../../kit/picture/brush.ts';
import type { SetUpProps } from '../../../../../kit/set-up.ts';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { type DangerLabel, SetUpSheet } from '../../../../../kit/ui/set-up-sheet.tsx';
import { TabPanel, Tabs } from '../../../../../kit/ui/tabs.tsx';
import type { AscentRules } from '../../../rules/ascent.ts';
import type { Hero } from '../../../rules/heroes.ts';
import type { Rules } from '../../../rules/index.ts';
import { dangerFactor } from '../../../sim/score.ts';
import { PORTRAITS } from '../../ascent/heroes/portraits.ts';
import { heroInView } from '../../pack.ts';
import { describeDanger } from './course-words.ts';
import { describeHero, EPITHETS } from './hero-words.ts';
import { ascentOf } from './rules.ts';

const BRASS: Material = { light: '#ffe9a0', base: '#f0b840', shade: '#b87424' };

const PADLOCK = centred(14, (pen) => {
  tube(pen, 'M-5.5 0 L-5.5 -5 C-5.5 -12 5.5 -12 5.5 -5 L5.5 0', 2.6, '#d8dce8', 1.2);
  solid(pen, 'M-9 -2 L9 -2 L9 11 L-9 11Z', BRASS, { ink: 1.4 });
  line(pen, 'M0 2.5 L0 6.5', 2.8);
});

function heroTab(hero: Hero, isLocked: boolean): VNode {
  return (
    <>
      <Picture drawing={PORTRAITS[hero.id]} class={isLocked ? 'set-up-dimmed' : undefined} />
      {isLocked && <Picture drawing={PADLOCK} class="set-up-padlock" />}
      <span>
        {hero.name}
        {isLocked && <span class="spoken">, locked</span>}
      </span>
    </>
  );
}

/** All are laid on one another, so that the panel keeps the height of the longest. */
function heroPage(hero: Hero, isChosen: boolean, lock: string | undefined): VNode {
  const { rule, price } = describeHero(hero);
  return (
    <div key={hero.id} class="set-up-hero" data-chosen={isChosen}>
      <Picture drawing={PORTRAITS[hero.id]} class={lock ? 'set-up-dimmed' : undefined} />
      <h3>
        {hero.name} <small>{EPITHETS[hero.id]}</small>
      </h3>
      {lock && (
        <p class="set-up-lock">
          <b>Locked</b> {lock}
        </p>
      )}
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
  const { lockedHeroes } = props;
  const last = String(props.options.hero);
  const [hero, setHero] = useState(last in lockedHeroes ? at(ascent.heroes, 0).id : last);

  useEffect(() => {
    heroInView.value = ascent.heroes.find(({ id }) => id === hero)?.id;
    return (): void => {
      heroInView.value = undefined;
    };
  }, [ascent, hero]);

  return (
    <SetUpSheet
      {...props}
      label="Hero and danger"
      heading="Who climbs?"
      isBarred={hero in lockedHeroes}
      dangers={dangerLabels(ascent)}
      play={(chosen) => play({ hero, ...chosen })}
    >
      {(startOnEnter) => (
        <>
          <Tabs
            label="Hero"
            class="set-up-heroes"
            panel="hero"
            names={Object.fromEntries(
              ascent.heroes.map((each) => [each.id, heroTab(each, each.id in lockedHeroes)]),
            )}
            chosen={hero}
            onChoose={setHero}
            onKeyDown={startOnEnter}
            followsFocus
          />
          <TabPanel id="hero" label="Hero" class="set-up-page">
            {ascent.heroes.map((each) => heroPage(each, each.id === hero, lockedHeroes[each.id]))}
          </TabPanel>
        </>
      )}
    </SetUpSheet>
  );
}
