import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { type Drawing, paintInBox, penOf, releaseCanvas } from '../picture/drawing.ts';
import { doInTurn, doLast, TakesTurns } from '../turns.ts';

interface PictureProps {
  readonly drawing: Drawing;
  readonly class?: string;
  /** It keeps the drawing's own shape, and is not centred in a square. */
  readonly isWide?: boolean;
}

/** A small picture is painted at twice its size, up to this, which keeps its fine lines even. */
const SMOOTHED_PIXELS = 160;

function pixelsAcross(shownWidth: number): number {
  const smoothed = Math.min(2 * shownWidth, SMOOTHED_PIXELS);
  return Math.ceil(Math.max(shownWidth * devicePixelRatio, smoothed));
}

function paintCentred(canvas: HTMLCanvasElement, drawing: Drawing): void {
  const { width, height } = canvas;
  const scale = Math.min(width / drawing.width, height / drawing.height);
  const pen = penOf(canvas);
  pen.setTransform(
    1,
    0,
    0,
    1,
    (width - drawing.width * scale) / 2,
    (height - drawing.height * scale) / 2,
  );
  paintInBox(pen, drawing, scale);
}

/** A drawing inside a menu. The style sheet gives its size, and it is painted to suit that. */
export function Picture({ drawing, class: className = '', isWide = false }: PictureProps): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const takesTurns = useContext(TakesTurns);
  const aspectRatio = isWide ? drawing.width / drawing.height : 1;

  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    let pixels = 0;
    let callOffs: (() => void)[] = [];

    const paint = (layer: Drawing, index: number): void => {
      if (index === 0) {
        canvas.width = pixels;
        canvas.height = Math.ceil(pixels / aspectRatio);
      }
      paintCentred(canvas, layer);
      // Fills in the pixels now, so that they count against this turn.
      if (takesTurns) penOf(canvas).getImageData(0, 0, 1, 1);
    };
    const stopPainting = (): void => {
      for (const callOff of callOffs) callOff();
    };
    const observer = new ResizeObserver(([entry]) => {
      const wanted = pixelsAcross(entry?.contentRect.width ?? 0);
      if (wanted <= pixels) return;
      pixels = wanted;
      if (!takesTurns) return paint(drawing, 0);
      stopPainting();
      const layers = drawing.layers ?? [drawing];
      callOffs = layers.map((layer, index) => doInTurn(() => paint(layer, index)));
    });
    observer.observe(canvas);
    return (): void => {
      observer.disconnect();
      stopPainting();
    };
  }, [drawing, aspectRatio, takesTurns]);

  useLayoutEffect(() => {
    const canvas = element.current;
    return () => canvas && doLast(() => releaseCanvas(canvas));
  }, []);

  return (
    <canvas
      ref={element}
      class={`picture ${className}`}
      style={{ aspectRatio }}
      width={0}
      height={0}
    />
  );
}
