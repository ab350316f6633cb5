import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly children: ComponentChildren;
}

/** A button that asks for one file. */
export function FileButton({ onFile, children }: FileButtonProps): VNode {
  const picker = useRef<HTMLInputElement>(null);

  function take({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    // So that choosing the same file again is a change too.
    currentTarget.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <Button onPress={() => picker.current?.click()}>{children}</Button>
      <input ref={picker} type="file" hidden onChange={take} />
    </>
  );
}
