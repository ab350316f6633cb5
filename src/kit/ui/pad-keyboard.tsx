import './pad-keyboard.css';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Menu } from './menu.tsx';
import { PadKey } from './prompts.tsx';

interface PadKeyboardProps {
  readonly box: HTMLInputElement;
  readonly close: () => void;
}

const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];

function PadKeyboard({ box, close }: PadKeyboardProps): VNode {
  const [text, setText] = useState(box.value);
  const [isShifted, setShifted] = useState(false);
  const label = box.labels?.[0]?.textContent ?? box.ariaLabel ?? 'Text';
  // A word begins with a capital unless the player says otherwise.
  const isCapital = (text === '' || text.endsWith(' ')) !== isShifted;

  function write(next: string): void {
    if (box.maxLength >= 0 && next.length > box.maxLength) return;
    setText(next);
    setShifted(false);
    box.value = next;
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const erase = (): void => write([...text].slice(0, -1).join(''));
  const space = (): void => write(`${text} `);

  /** These stop here, since the screen beneath has its own uses for them. */
  function onKeyDown(event: KeyboardEvent): void {
    const handler = { Escape: close, PadStart: close, PadX: erase, PadY: space }[event.code];
    if (!handler) return;
    event.preventDefault();
    event.stopPropagation();
    handler();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons' keys
    <div onKeyDown={onKeyDown}>
      <Menu label={label} class="pad-keyboard" isGrid>
        <div class="sheet">
          <p>{label}</p>
          <output>{text}</output>
          <div class="pad-keyboard-keys">
            {CHARACTERS.map((character) => {
              const shown = isCapital ? character.toUpperCase() : character;
              return (
                <Button key={character} onPress={() => write(text + shown)}>
                  {shown}
                </Button>
              );
            })}
          </div>
          <div class="button-row">
            <Button onPress={() => setShifted(!isShifted)}>Shift</Button>
            <Button onPress={space}>
              Space <PadKey>Y</PadKey>
            </Button>
            <Button onPress={erase}>
              Erase <PadKey>X</PadKey>
            </Button>
            <Button onPress={close}>
              Done <PadKey>Start</PadKey>
            </Button>
          </div>
        </div>
      </Menu>
    </div>
  );
}

/** Lets a gamepad type into a text box. */
export function openPadKeyboard(box: HTMLInputElement): void {
  const beneath = [...document.body.children];
  const host = document.body.appendChild(document.createElement('div'));
  for (const element of beneath) element.toggleAttribute('inert', true);

  function close(): void {
    render(null, host);
    host.remove();
    for (const element of beneath) element.toggleAttribute('inert', false);
    box.dispatchEvent(new Event('change', { bubbles: true }));
    (box.form?.querySelector<HTMLElement>('[type=submit]') ?? box).focus();
  }

  render(<PadKeyboard box={box} close={close} />, host);
}
