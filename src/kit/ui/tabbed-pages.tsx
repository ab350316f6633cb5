import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { namesOf, TabPanel, Tabs } from './tabs.tsx';

interface TabbedPagesProps {
  /** By their tabs' labels. */
  readonly pages: Readonly<Record<string, () => VNode>>;
}

const PANEL = 'tab-page';

const SCROLL_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -0.4,
  ArrowDown: 0.4,
  PageUp: -0.9,
  PageDown: 0.9,
};

/** Up and down scroll the page, and at its ends are left to move the focus. */
function scroll(event: KeyboardEvent): void {
  const step = SCROLL_STEPS[event.code];
  const page = document.getElementById(PANEL);
  if (!step || !page) return;
  const room = step < 0 ? page.scrollTop : page.scrollHeight - page.clientHeight - page.scrollTop;
  if (room < 1) return;
  event.preventDefault();
  page.scrollBy({ top: step * page.clientHeight, behavior: 'smooth' });
}

/** Long pages of text inside a menu. */
export function TabbedPages({ pages }: TabbedPagesProps): VNode {
  const [shown, setShown] = useState(at(Object.keys(pages), 0));
  const Page = pages[shown];
  return (
    <>
      <Tabs
        label="Pages"
        panel={PANEL}
        names={namesOf(pages)}
        chosen={shown}
        onChoose={setShown}
        onKeyDown={scroll}
        followsFocus
      />
      <TabPanel
        key={shown}
        id={PANEL}
        label={shown}
        class="tab-page"
        tabIndex={0}
        onKeyDown={scroll}
      >
        {Page && <Page />}
      </TabPanel>
    </>
  );
}
