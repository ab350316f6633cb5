import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/ui/button.tsx';
import { asSentence } from '../../kit/ui/format.ts';
import { Modal } from '../../kit/ui/modal.tsx';

interface DeleteButtonProps {
  /** Such as "Joust · wave 3". */
  readonly what: string;
  /** What deleting it means. */
  readonly warning: string;
  readonly onDelete: () => void;
}

/** It asks first. */
export function DeleteButton({ what, warning, onDelete }: DeleteButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button
        type="button"
        class="records-delete"
        aria-label={`Delete ${what}`}
        title="Delete"
        onClick={() => setAsking(true)}
      >
        ×
      </button>
      {isAsking && (
        <Modal label="Delete" onClose={close}>
          <div class="sheet records-question">
            <h2>Delete?</h2>
            <p>{asSentence(what)}</p>
            <p class="records-note">{warning}</p>
            <div class="button-row">
              <Button primary hint="Esc" onPress={close}>
                Cancel
              </Button>
              <Button
                onPress={() => {
                  close();
                  onDelete();
                }}
              >
                Delete
              </Button>
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}
