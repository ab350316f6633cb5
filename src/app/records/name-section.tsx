import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/ui/button.tsx';
import { unsentNameText } from '../online/delivery-text.ts';
import { NameForm } from '../online/name-form.tsx';
import { withdrawName } from '../online/outbox.ts';
import { shownProfile, standing } from '../online/standing.ts';

const WITHDRAWN =
  'Your name is withdrawn, and your scores are off the boards. A new name brings them back.';

/** The Player page's part about the name. It says that one is changed only once the server has it. */
export function NameSection(): VNode {
  const [hasChosen, setChosen] = useState(false);
  const name = shownProfile.value?.name;

  function withdraw(): void {
    withdrawName();
    setChosen(true);
  }

  function news(): string {
    if (name && standing.value?.banned) return 'This player is banned from the boards.';
    if (name) return hasChosen ? `You are now ${name}.` : '';
    return hasChosen || standing.value?.known ? WITHDRAWN : '';
  }

  return (
    <>
      <h2>Name</h2>
      <NameForm key={name} label="Your name for the boards" onSaved={() => setChosen(true)}>
        {name && <Button onPress={withdraw}>Withdraw name</Button>}
      </NameForm>
      <p role="status">{unsentNameText() || news()}</p>
    </>
  );
}
