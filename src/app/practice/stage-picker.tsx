import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { optionsOf } from '../../engine/rule-set.ts';
import { titleAddress } from '../../kit/cabinet.ts';
import { goBack, wayBack } from '../../kit/router.ts';
import { BackLink } from '../../kit/ui/back-link.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { Hint } from '../../kit/ui/prompts.tsx';
import { TabPanel, Tabs } from '../../kit/ui/tabs.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { figuresAddress } from '../route.ts';
import type { Course, PracticeVisit } from './practice-visit.ts';

interface StagePickerProps {
  readonly visit: PracticeVisit;
  readonly courses: readonly Course[];
}

/** The stages still to be reached are shown up to the end of a row of this many. */
const ROW = 5;

function stageTile(visit: PracticeVisit, stage: number): VNode {
  const { coach, drill, stageNoun } = visit;
  const { course, stage: chosen } = drill.value;
  const isOpen = stage <= course.reached;
  const { name, isBoss } = coach.describeStage(course.ruleSet.rules, stage, course.label.players);
  const note = isOpen ? name : 'Not reached';
  return (
    <li key={`${course.name} ${stage}`}>
      <button
        type="button"
        class={isBoss ? 'button is-boss' : 'button'}
        aria-label={[`${stageNoun} ${stage}`, isBoss && 'boss', note].filter(Boolean).join(', ')}
        data-default={stage === chosen || undefined}
        disabled={!isOpen}
        onClick={() => visit.choose({ course, stage })}
      >
        {stage}
        {note && <small>{note}</small>}
      </button>
    </li>
  );
}

export function StagePicker({ visit, courses }: StagePickerProps): VNode {
  const { cabinet } = visit.booth;
  const { course } = visit.drill.value;
  const title = titleAddress(cabinet.id);
  const last = optionsOf(course.ruleSet).level.most;
  const shown = Math.min(last, Math.ceil((course.reached + 1) / ROW) * ROW);
  const list = useRef<HTMLUListElement>(null);
  useShortcuts({ Escape: () => goBack(title) });
  useLayoutEffect(() => {
    list.current?.querySelector('[data-default]')?.scrollIntoView({ block: 'nearest' });
  }, [course]);

  function showCourse(place: string): void {
    const chosen = at(courses, Number(place));
    visit.drill.value = { course: chosen, stage: chosen.reached };
  }

  return (
    <Menu label="Practice" class="practice">
      <div class="sheet" style={{ '--accent': cabinet.colour }}>
        <h1>{cabinet.title} practice</h1>
        <Tabs
          label="Mode"
          panel="stages"
          names={Object.fromEntries(courses.map(({ name }, place) => [place, name]))}
          chosen={String(courses.indexOf(course))}
          onChoose={showCourse}
        />
        <p class="practice-note">
          Start at any {visit.stageNoun} that you have reached
          {visit.dealsBuilds && ', with a build to fit'}. Nothing is ranked or saved.
        </p>
        <TabPanel id="stages" label={course.name} class="practice-stages">
          <ul ref={list}>
            {Array.from({ length: shown }, (_, place) => stageTile(visit, place + 1))}
          </ul>
        </TabPanel>
        <div class="button-row">
          <a class="button" href={figuresAddress(cabinet.id, course.label.id)}>
            My figures
          </a>
          <BackLink to={wayBack(title)}>
            Back <Hint of="Esc" />
          </BackLink>
        </div>
      </div>
    </Menu>
  );
}
