import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/ui/button.tsx';
import { history } from '../data/history.ts';
import type { PastRun } from '../data/past-run.ts';
import { ownName, profile } from '../data/profile.ts';
import { deliveryText } from '../online/delivery-text.ts';
import { NameForm } from '../online/name-form.tsx';

interface StandingProps {
  readonly run: PastRun;
  /** Enter with no name typed goes straight on, as it would with no question. */
  readonly playAgain: () => void;
}

/** The part of the game over screen that deals with the boards. */
export function Standing({ run, playAgain }: StandingProps): ComponentChildren {
  const [isAsking, setAsking] = useState(() => profile.read() === undefined);
  const { delivery } = history.value?.find(({ id }) => id === run.id) ?? run;
  if (delivery.state === 'unranked') return null;

  function skip(): void {
    if (!ownName()) profile.write({ name: null, isSent: true });
    setAsking(false);
  }

  if (isAsking) {
    return (
      <NameForm
        label="Your name for the boards"
        onSaved={() => setAsking(false)}
        onEmpty={() => {
          skip();
          playAgain();
        }}
      >
        <Button onPress={skip}>Skip</Button>
      </NameForm>
    );
  }
  return (
    <div class="standing">
      <p role="status">{deliveryText(delivery)}</p>
      {!ownName() && <Button onPress={() => setAsking(true)}>Add a name</Button>}
    </div>
  );
}
