import { halt } from '../halt.ts';

/** Counted in frames, since a hidden tab gets none, and may not get its context back until shown. */
const PATIENCE_FRAMES = 120;

/**
 * The browser can take a WebGL context away, and Pixi fills it again when it returns. The function
 * that this gives is called each frame, and says whether there is a context to draw with.
 */
export function watchContext(canvas: HTMLCanvasElement): () => boolean {
  let framesWithout: number | undefined;
  canvas.addEventListener('webglcontextlost', () => {
    framesWithout = 0;
  });
  canvas.addEventListener('webglcontextrestored', () => {
    framesWithout = undefined;
  });

  return (): boolean => {
    if (framesWithout === undefined) return true;
    if (++framesWithout > PATIENCE_FRAMES) halt(new Error('the browser took the graphics away'));
    return false;
  };
}
