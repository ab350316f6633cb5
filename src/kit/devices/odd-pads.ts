/** Makes what sense it can of a device that the browser has no standard mapping for. */
import { BUTTONS, type PadReading } from './pad-layout.ts';

export type Standardiser = (pad: PadReading) => PadReading;

/** An axis that rests further out than this is a trigger, a pedal or a throttle, and no stick. */
const CENTRE = 0.5;
/** A stick that was pushed when first seen shows itself by staying in the middle this long. */
const SETTLING_READS = 120;
/** Of a trigger's travel of 2. */
const TRIGGER_PULL = 1;

export function standardiserFor(first: PadReading & Pick<Gamepad, 'mapping'>): Standardiser {
  if (first.mapping === 'standard') return (pad) => pad;
  const axes = first.axes.map((rest, index) => ({ index, rest, centredReads: 0 }));
  /** A switch that is left on would walk through the menus for ever. */
  const stuck = new Set(
    (['up', 'down', 'left', 'right'] as const).map((name) => BUTTONS.indexOf(name)),
  );

  return (pad) => {
    const valueAt = (index = -1): number => pad.axes[index] ?? 0;
    for (const axis of axes) {
      axis.centredReads = Math.abs(valueAt(axis.index)) < CENTRE / 2 ? axis.centredReads + 1 : 0;
      if (axis.centredReads > SETTLING_READS) axis.rest = 0;
    }
    for (const index of stuck) {
      if (!pad.buttons[index]?.pressed) stuck.delete(index);
    }

    // The first two axes move. Of the rest, those that centre themselves aim, and then are the D-pad.
    const centred = axes.filter(({ rest }) => Math.abs(rest) < CENTRE).map(({ index }) => index);
    const move = [0, 1].map((index) => (centred.includes(index) ? valueAt(index) : 0));
    const [aimX = 0, aimY = 0, hatX = 0, hatY = 0] = centred
      .filter((index) => index > 1)
      .map((index) => valueAt(index));
    // An axis that rests beyond ±1 is a hat switch, whose values are codes.
    const [LT, RT] = axes
      .filter(({ index, rest }) => !centred.includes(index) && Math.abs(rest) <= 1)
      .map(({ index, rest }) => Math.abs(valueAt(index) - rest) > TRIGGER_PULL);
    const hat = {
      up: hatY < -CENTRE,
      down: hatY > CENTRE,
      left: hatX < -CENTRE,
      right: hatX > CENTRE,
    };
    const fromAxes: Readonly<Record<string, boolean | undefined>> = { LT, RT, ...hat };

    const buttons = BUTTONS.map((name, index) => ({
      pressed:
        fromAxes[name] === true || (pad.buttons[index]?.pressed === true && !stuck.has(index)),
    }));
    return { axes: [...move, aimX, aimY], buttons };
  };
}
