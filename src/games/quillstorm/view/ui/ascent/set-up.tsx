import './compact.css';
import './set-up.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SetUpProps } from '../../../../../kit/set-up.ts';
import { Button } from '../../../../../kit/ui/button.tsx';
import { Menu } from '../../../../../kit/ui/menu.tsx';
import { Picture } from '../../../../../kit/ui/picture.tsx';
import { TabPanel, Tabs } from '../../../../../kit/ui/tabs.tsx';
import { useShortcuts } from '../../../../../kit/ui/use-shortcuts.ts';
import type { AscentRules } from '../../../rules/ascent.ts';
import type { Hero } from '../../../rules/heroes.ts';
import type { Rules } from '../../../rules/index.ts';
import { PORTRAITS } from '../../ascent/heroes/portraits.ts';
import { describeDanger, describeFactor } from './course-words.ts';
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

function dangerTab(danger: number, dangerWon: number): VNode {
  return (
    <span class={danger <= dangerWon ? 'is-won' : undefined}>
      <span class="spoken">Danger </span>
      {danger}
      {danger <= dangerWon && <span class="spoken">, won</span>}
    </span>
  );
}

function dangerPage(ascent: AscentRules, danger: number, isChosen: boolean): VNode {
  const added = ascent.dangers[danger - 1];
  const earlier = ascent.dangers.slice(0, Math.max(0, danger - 1)).map(({ name }) => name);
  return (
    <div key={danger} data-chosen={isChosen}>
      <h3>
        Danger {danger}
        {added && `: ${added.name}`} <small>score {describeFactor(ascent, danger)}</small>
      </h3>
      <p>
        {added
          ? describeDanger(added)
          : 'The plain climb. A win opens the next danger, for every hero.'}
        {earlier.length > 0 && <span class="set-up-earlier"> Also: {earlier.join(', ')}.</span>}
      </p>
    </div>
  );
}

export function SetUpScreen({ rules, options, dangerWon, play, close }: SetUpProps<Rules>): VNode {
  const ascent = ascentOf(rules);
  const dangers = Array.from({ length: ascent.dangers.length + 1 }, (_, each) => each);
  const open = dangers.filter((each) => each <= dangerWon + 1);
  const [hero, setHero] = useState(String(options.hero));
  const [danger, setDanger] = useState(Math.min(Number(options.danger), dangerWon + 1));
  const start = (): void => play({ hero, danger });
  useShortcuts({ Escape: close });

  // The arrows then change the hero at once, and Enter starts from there too.
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => sheet.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(),
    [],
  );
  function startOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat) return;
    event.preventDefault();
    start();
  }

  return (
    <Menu label="Hero and danger">
      <div ref={sheet} class="sheet set-up">
        <h2>Who climbs?</h2>
        <div class="set-up-part">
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
        </div>
        <div class="set-up-part">
          <Tabs
            label="Danger"
            class="set-up-dangers"
            panel="danger"
            names={Object.fromEntries(dangers.map((each) => [each, dangerTab(each, dangerWon)]))}
            chosen={String(danger)}
            locked={dangers.slice(open.length).map(String)}
            onChoose={(chosen) => setDanger(Number(chosen))}
            onKeyDown={startOnEnter}
            followsFocus
          />
          <TabPanel id="danger" label="Danger" class="set-up-page">
            {open.map((each) => dangerPage(ascent, each, each === danger))}
          </TabPanel>
          <div class="button-row">
            <Button primary hint="Enter" onPress={start}>
              Start
            </Button>
            <Button hint="Esc" onPress={close}>
              Back
            </Button>
          </div>
        </div>
      </div>
    </Menu>
  );
}
