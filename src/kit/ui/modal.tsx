import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { topModal } from './top-modal.ts';
import { useFocus } from './use-focus.ts';
import type { Shortcuts } from './use-shortcuts.ts';

interface ModalProps {
  readonly label: string;
  readonly class?: string;
  /** For Escape, a gamepad's B and a phone's back gesture. It should stop showing the dialog. */
  readonly onClose: () => void;
  /** By `code`. All other shortcuts rest meanwhile. */
  readonly shortcuts?: Shortcuts;
  readonly children: ComponentChildren;
}

/** A menu that must be answered or closed first. The focus then goes back to where it was. */
export function Modal({
  label,
  class: className = '',
  onClose,
  shortcuts,
  children,
}: ModalProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const keys = useRef<Shortcuts>({});
  // The browser would take a real Escape, but not a gamepad's made-up one.
  keys.current = { ...shortcuts, Escape: onClose };

  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return;
    const beneath = topModal.peek();
    dialog.showModal();
    topModal.value = dialog;

    function onKeyDown(event: KeyboardEvent): void {
      const handler = keys.current[event.code];
      if (!handler || event.defaultPrevented || event.isComposing) return;
      if (topModal.peek() !== dialog) return;
      event.preventDefault();
      if (!event.repeat) handler();
    }
    document.addEventListener('keydown', onKeyDown);
    return (): void => {
      document.removeEventListener('keydown', onKeyDown);
      dialog.close();
      if (topModal.peek() === dialog) topModal.value = beneath?.open ? beneath : undefined;
    };
  }, []);
  useFocus(element);

  return (
    <dialog ref={element} aria-label={label} class={`menu ${className}`} onCancel={onClose}>
      {children}
    </dialog>
  );
}
