/** What every choice among cards is made of. */
import './cards.css';
import type { ComponentChildren, VNode } from 'preact';
import { type Input, NO_INPUT } from '../../../../engine/input.ts';
import { at } from '../../../../engine/lists.ts';
import { Menu } from '../../../../kit/ui/menu.tsx';
import { useKeysOf } from '../../../../kit/ui/prompts.tsx';
import { type Shortcuts, useShortcuts } from '../../../../kit/ui/use-shortcuts.ts';
import { PICK } from '../../sim/buttons.ts';
import type { EventType } from '../../sim/events.ts';
import type { State } from '../../sim/state.ts';
import type { Change } from './stat-labels.ts';

/** A choice that follows an answer need only outlast a double click. */
const DOUBLE_CLICK_MS = 250;
const ANSWERS: readonly EventType[] = ['chose', 'rerolled', 'banished', 'skipped', 'forkTaken'];

export function pressOf(buttons: number): Input[] {
  return [{ ...NO_INPUT, buttons }];
}

/** The keys of the first `count` places, and any others. `onPick` is told the place's button. */
export function usePickKeys(
  count: number,
  onPick: (button: number) => void,
  others: Shortcuts = {},
): void {
  const picks = PICK.slice(0, count).map((button, place) => [
    `pick${place + 1}`,
    (): void => onPick(button),
  ]);
  useShortcuts(useKeysOf({ ...Object.fromEntries(picks), ...others }));
}

interface ChoiceMenuProps {
  readonly state: State;
  readonly label: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function ChoiceMenu({
  state,
  label,
  class: className = '',
  children,
}: ChoiceMenuProps): VNode {
  const followsAnAnswer = state.events.some(({ type }) => ANSWERS.includes(type));
  return (
    <Menu
      label={label}
      class={`offer ${className}`}
      interrupts
      guardMs={followsAnAnswer ? DOUBLE_CLICK_MS : undefined}
    >
      {children}
    </Menu>
  );
}

/** A pick cannot be undone, and a late jump is likelier than a choice made with Space. */
export function keepSpaceForJumping(event: KeyboardEvent): void {
  if (event.code === 'Space') event.preventDefault();
}

interface CardButtonProps {
  readonly place: number;
  readonly class: string;
  readonly disabled?: boolean;
  readonly onPick: (button: number) => void;
  readonly children: ComponentChildren;
}

export function CardButton({
  place,
  class: className,
  disabled,
  onPick,
  children,
}: CardButtonProps): VNode {
  return (
    <button
      type="button"
      class={`card ${className}`}
      style={{ '--place': place }}
      disabled={disabled}
      onClick={() => onPick(at(PICK, place))}
      onKeyDown={keepSpaceForJumping}
    >
      {children}
    </button>
  );
}

export function changeList(changes: readonly Change[]): VNode {
  return (
    <span class="card-effects">
      {changes.map(({ name, before, after, isPenalty }) => (
        <span key={name} class={isPenalty ? 'card-effect penalty' : 'card-effect'}>
          <span>{name}</span>
          <span>
            {before} → <b>{after}</b>
          </span>
        </span>
      ))}
    </span>
  );
}
