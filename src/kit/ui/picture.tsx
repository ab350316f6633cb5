import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Drawing, paintInBox, penOf } from '../picture/drawing.ts';

interface PictureProps {
  readonly drawing: Drawing;
  readonly class?: string;
}

/** Enough for the largest place where a menu shows one, on a dense screen. */
const PIXELS = 256;

/** A drawing inside a menu, centred in a square whose size is left to the style sheet. */
export function Picture({ drawing, class: className = '' }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    const scale = PIXELS / Math.max(drawing.width, drawing.height);
    pen.resetTransform();
    pen.clearRect(0, 0, PIXELS, PIXELS);
    pen.translate((PIXELS - drawing.width * scale) / 2, (PIXELS - drawing.height * scale) / 2);
    paintInBox(pen, drawing, scale);
  }, [drawing]);

  return <canvas ref={canvas} class={`picture ${className}`} width={PIXELS} height={PIXELS} />;
}
