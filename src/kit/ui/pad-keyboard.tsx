import './pad-keyboard.css';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Modal } from './modal.tsx';
import { PadKey } from './prompts.tsx';

interface PadKeyboardProps {
  readonly box: HTMLInputElement;
  readonly close: () => void;
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
const MARKS = [...".,!?'-:&#"];
const SHIFTED_MARKS = [...';"()/+*=_'];
const FIGURES = [...'1234567890.-'];

function PadKeyboard({ box, close }: PadKeyboardProps): VNode {
  const [text, setText] = useState(box.value);
  const [isShifted, setShifted] = useState(false);
  const label = box.labels?.[0]?.textContent ?? box.ariaLabel ?? 'Text';
  const isNumber = box.dataset.number !== undefined;
  // A word begins with a capital unless the player says otherwise.
  const isCapital = (text === '' || text.endsWith(' ')) !== isShifted;
  const marks = isShifted ? SHIFTED_MARKS : MARKS;
  const isPlayersName = box.matches('[autocomplete=nickname]');
  const writing = isPlayersName ? LETTERS : [...LETTERS, ...marks];
  const characters = isNumber ? FIGURES : writing;

  function write(next: string): void {
    if (box.maxLength >= 0 && next.length > box.maxLength) return;
    setText(next);
    setShifted(false);
    box.value = next;
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const erase = (): void => write([...text].slice(0, -1).join(''));
  const space = (): void => write(`${text} `);

  return (
    <Modal
      label={label}
      class="pad-keyboard"
      onClose={close}
      shortcuts={{ PadStart: close, PadX: erase, PadY: space }}
    >
      <div class="sheet">
        <p>{label}</p>
        <output>{text}</output>
        <div class="pad-keyboard-keys" data-number={isNumber}>
          {characters.map((character, place) => {
            const shown = isCapital ? character.toUpperCase() : character;
            return (
              <Button key={place} onPress={() => write(text + shown)}>
                {shown}
              </Button>
            );
          })}
        </div>
        <div class="button-row">
          {!isNumber && (
            <>
              <Button onPress={() => setShifted(!isShifted)}>Shift</Button>
              <Button onPress={space}>
                Space <PadKey>Y</PadKey>
              </Button>
            </>
          )}
          <Button onPress={erase}>
            Erase <PadKey>X</PadKey>
          </Button>
          <Button onPress={close}>
            Done <PadKey>Start</PadKey>
          </Button>
        </div>
      </div>
    </Modal>
  );
}

/** Lets a gamepad type into a text box. One with `data-number` gets figures, a point and a minus. */
export function openPadKeyboard(box: HTMLInputElement): void {
  const host = document.body.appendChild(document.createElement('div'));

  function remove(): void {
    removeEventListener('popstate', remove);
    render(null, host);
    host.remove();
  }

  function close(): void {
    remove();
    box.dispatchEvent(new Event('change', { bubbles: true }));
    box.form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  // The browser's Back takes the box away.
  addEventListener('popstate', remove);
  render(<PadKeyboard box={box} close={close} />, host);
}
