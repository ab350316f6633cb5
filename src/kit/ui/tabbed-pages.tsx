import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { scrollByKey } from './scroll-keys.ts';
import { namesOf, TabPanel, Tabs } from './tabs.tsx';

interface TabbedPagesProps {
  /** By their tabs' labels. */
  readonly pages: Readonly<Record<string, () => VNode>>;
}

const PANEL = 'tab-page';

function scroll(event: KeyboardEvent): void {
  scrollByKey(document.getElementById(PANEL), event);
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
