import './tabs.css';
import type { ComponentChildren, VNode } from 'preact';
import { keysOf } from '../../engine/lists.ts';

interface TabsProps<Key extends string> {
  readonly label: string;
  readonly class?: string;
  /** The id of the `TabPanel` that shows the choice. Several lists may share one. */
  readonly panel: string;
  readonly names: Readonly<Record<Key, ComponentChildren>>;
  readonly chosen: Key;
  /** Shown, but not to be chosen. */
  readonly locked?: readonly Key[];
  readonly onChoose: (key: Key) => void;
  /** Moving to a tab chooses it. Not for a list that the arrows cross on their way elsewhere. */
  readonly followsFocus?: boolean;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** For tabs whose keys are their names. */
export function namesOf<Key extends string>(pages: Record<Key, unknown>): Record<Key, string> {
  return Object.fromEntries(keysOf(pages).map((key) => [key, key as string])) as Record<
    Key,
    string
  >;
}

/** One stop for the Tab key. The arrows move within it as they do everywhere, by `useFocus`. */
export function Tabs<Key extends string>(props: TabsProps<Key>): VNode {
  const { label, class: className = 'tabs', panel, names, chosen, onChoose, followsFocus } = props;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    props.onKeyDown?.(event);
    if (event.code !== 'Home' && event.code !== 'End') return;
    event.preventDefault();
    const list = event.currentTarget as HTMLElement;
    const open = [...list.querySelectorAll<HTMLElement>('button:enabled')];
    open.at(event.code === 'Home' ? 0 : -1)?.focus();
  }

  return (
    <div role="tablist" class={className} aria-label={label} onKeyDown={onKeyDown}>
      {keysOf(names).map((key) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === chosen}
          aria-controls={panel}
          disabled={props.locked?.includes(key)}
          tabIndex={key === chosen ? 0 : -1}
          onFocus={() => followsFocus && onChoose(key)}
          onClick={() => key === chosen || onChoose(key)}
        >
          {names[key]}
        </button>
      ))}
    </div>
  );
}

interface TabPanelProps {
  readonly id: string;
  readonly label: string | undefined;
  readonly class: string;
  /** 0 for one that scrolls and has no control of its own. */
  readonly tabIndex?: 0;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

export function TabPanel({ label, ...attributes }: TabPanelProps): VNode {
  return <div role="tabpanel" aria-label={label} {...attributes} />;
}
