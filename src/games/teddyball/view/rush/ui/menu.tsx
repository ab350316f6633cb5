import '../../../../../kit/ui/compact.css';
import './menu.css';
import type { ComponentChildren, VNode } from 'preact';
import { GuardedChoice, keepSpaceForPlay } from '../../../../../kit/ui/choice.tsx';
import type { EventType } from '../../../sim/events.ts';
import type { RushState } from '../../../sim/rush/state.ts';

const ANSWERS: readonly EventType[] = ['perkTaken', 'rerolled', 'offerSkipped'];

interface RushMenuProps {
  readonly state: RushState;
  readonly label: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

export function RushMenu({ state, class: className, ...menu }: RushMenuProps): VNode {
  const followsAnAnswer = state.events.some(({ type }) => ANSWERS.includes(type));
  return (
    <GuardedChoice {...menu} class={`rush-menu ${className}`} followsAnAnswer={followsAnAnswer} />
  );
}

interface CardButtonProps {
  readonly place: number;
  readonly class: string;
  readonly colour: string;
  /** It still takes the focus, so that it can say why. */
  readonly isOff?: boolean;
  readonly onPick: () => void;
  readonly onConsider?: () => void;
  readonly children: ComponentChildren;
}

export function CardButton(props: CardButtonProps): VNode {
  const { place, class: className, colour, isOff, onPick, onConsider, children } = props;
  return (
    <button
      type="button"
      class={`rush-card ${className}`}
      style={{ '--place': place, '--family': colour }}
      aria-disabled={isOff}
      onClick={onPick}
      onKeyDown={keepSpaceForPlay}
      onFocus={onConsider}
      onPointerEnter={onConsider}
    >
      {children}
    </button>
  );
}
