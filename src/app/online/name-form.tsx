import './name-form.css';
import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useAttempt } from '../../kit/ui/use-attempt.ts';
import { ownName } from '../data/profile.ts';
import { changeName } from './outbox.ts';

interface NameFormProps {
  readonly label: string;
  readonly onSaved: () => void;
  /** For Enter in an empty box. Without it, that is refused like any short name. */
  readonly onEmpty?: () => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function NameForm({ label, onSaved, onEmpty, children }: NameFormProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [fault, attempt] = useAttempt();

  function submit(event: TargetedEvent): void {
    event.preventDefault();
    const typed = box.current?.value ?? '';
    if (typed.trim() === '' && onEmpty) {
      onEmpty();
      return;
    }
    attempt(() => {
      changeName(typed);
      onSaved();
    });
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {label}
        <input
          ref={box}
          type="text"
          name="name"
          autocomplete="nickname"
          spellcheck={false}
          defaultValue={ownName() ?? ''}
          aria-invalid={fault !== ''}
          data-first
        />
      </label>
      <button type="submit" class="button">
        Save name
      </button>
      {children}
      <p class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}
