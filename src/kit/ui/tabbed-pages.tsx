import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';

interface TabbedPagesProps {
  /** By their tabs' labels. */
  readonly pages: Readonly<Record<string, () => VNode>>;
}

const SCROLL_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -0.4,
  ArrowDown: 0.4,
  PageUp: -0.9,
  PageDown: 0.9,
};

/** Long pages inside a menu. Left and right move between the tabs; up and down scroll the page. */
export function TabbedPages({ pages }: TabbedPagesProps): VNode {
  const [shown, setShown] = useState(0);
  const Page = at(Object.values(pages), shown);

  function scroll(event: KeyboardEvent): void {
    const step = SCROLL_STEPS[event.code];
    const page = (event.currentTarget as HTMLElement).parentElement?.querySelector('.tab-page');
    if (!step || !page) return;
    event.preventDefault();
    event.stopPropagation();
    page.scrollBy({ top: step * page.clientHeight, behavior: 'smooth' });
  }

  return (
    <>
      <div role="tablist" class="tabs" onKeyDown={scroll}>
        {Object.keys(pages).map((label, index) => (
          <button
            key={label}
            type="button"
            role="tab"
            aria-selected={index === shown}
            onFocus={() => setShown(index)}
            onClick={() => setShown(index)}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        key={shown}
        role="tabpanel"
        class="tab-page"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be able to take the focus
        tabIndex={0}
        aria-label={at(Object.keys(pages), shown)}
        onKeyDown={scroll}
      >
        <Page />
      </div>
    </>
  );
}
