import './touch-controls.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../engine/collision.ts';
import type { Controls } from '../devices/controls.ts';
import { type Finger, putFingerOn } from '../devices/fingers.ts';
import { AT_REST } from '../devices/pad-layout.ts';
import type { TouchControl } from '../devices/touch-layout.ts';

interface Wiring {
  readonly controls: Controls;
  readonly toWorld: (clientX: number, clientY: number) => Point;
}

/** Of a stick's width. */
const KNOB_TRAVEL = 0.36;

function placeOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

/** Fingers move too often to render for, so they change the style directly. */
function Zone({ control, controls, toWorld }: Wiring & { readonly control: TouchControl }): VNode {
  const base = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Finger>()).current;

  function show(shift: Point, tilt: Point): void {
    if (!base.current) return;
    base.current.style.setProperty('--shift', `${shift.x}px ${shift.y}px`);
    base.current.style.setProperty('--tilt-x', String(tilt.x));
    base.current.style.setProperty('--tilt-y', String(tilt.y));
  }

  function onDown(event: PointerEvent): void {
    if (!base.current || event.pointerType === 'mouse') return;
    // Only a finger stays with the element that it lands on unasked.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { left, top, width, height } = base.current.getBoundingClientRect();
    const finger = putFingerOn(controls, control, {
      at: placeOf(event),
      home: { x: left + width / 2, y: top + height / 2 },
      reach: width * KNOB_TRAVEL,
      worldPixelsEach: toWorld(1, 0).x - toWorld(0, 0).x,
      isSecond: fingers.size > 0,
      isLeftOver: event.defaultPrevented,
      show,
    });
    fingers.set(event.pointerId, finger);
    base.current.dataset.held = 'true';
  }

  function onUp({ pointerId, type }: PointerEvent): void {
    fingers.get(pointerId)?.lift(type === 'pointercancel');
    fingers.delete(pointerId);
    if (base.current) base.current.dataset.held = String(fingers.size > 0);
  }

  useLayoutEffect(() => {
    show(AT_REST, AT_REST);
    return (): void => {
      for (const finger of fingers.values()) finger.lift(true);
    };
  }, [fingers]);

  return (
    <div
      class="touch-zone"
      onPointerDown={onDown}
      onPointerMove={(event) => fingers.get(event.pointerId)?.move(placeOf(event))}
      onPointerUp={onUp}
      onPointerCancel={onUp}
    >
      <div ref={base} class={`touch-base touch-${control.kind}`} data-control={control.label}>
        <i />
        <span>{control.label}</span>
      </div>
    </div>
  );
}

/** Laid over the whole screen during play. A screen reader's own gestures would not reach it. */
export function TouchControls({
  layout,
  ...wiring
}: Wiring & { readonly layout: readonly TouchControl[] }): VNode {
  return (
    <div class="touch-controls" aria-hidden="true">
      {layout.map((control) => (
        <Zone key={control.label} control={control} {...wiring} />
      ))}
    </div>
  );
}
