/** What every choice among cards is made of. */
import './cards.css';
import type { ComponentChildren, VNode } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { GuardedChoice, keepSpaceForPlay } from '../../../../kit/ui/choice.tsx';
import { PICK } from '../../sim/buttons.ts';
import type { EventType } from '../../sim/events.ts';
import type { State } from '../../sim/state.ts';
import type { Change } from './stat-labels.ts';

const ANSWERS: readonly EventType[] = ['chose', 'rerolled', 'banished', 'skipped', 'forkTaken'];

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
    <GuardedChoice label={label} class={`offer ${className}`} followsAnAnswer={followsAnAnswer}>
      {children}
    </GuardedChoice>
  );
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
      onKeyDown={keepSpaceForPlay}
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
