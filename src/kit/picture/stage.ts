import { Container } from 'pixi.js';
import type { Point } from '../../engine/collision.ts';
import { watchContext } from './context-watch.ts';
import { createRenderer } from './renderer.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A canvas that shows a world of fixed size, as large as its host element is. */
export interface Stage {
  /** Measured in world pixels. */
  readonly root: Container;
  /** Texture pixels for each world pixel that keep art sharp at the present size. */
  readonly bakeScale: number;
  toWorld(clientX: number, clientY: number): Point;
  render(): void;
  dispose(): void;
}

/** Beyond this the eye gains little, while the cost of filling the canvas keeps growing. */
const MAX_CANVAS_WIDTH = 2880;
const BAKE_SCALE_STEP = 0.25;
/** Art is baked again only once the window has stopped changing for this long. */
const SETTLE_MS = 250;
/** Art that is up to this much too large still looks smooth, and is kept. */
const OVERSIZE_ALLOWED = 1.6;

export async function createStage(host: HTMLElement, world: Size): Promise<Stage> {
  const renderer = await createRenderer();
  const canvas = renderer.canvas;
  // Without WebGL, Pixi applies a render group's transform to particles twice. So the only group is
  // this one, which has none.
  const screen = new Container();
  const root = screen.addChild(new Container());
  host.append(canvas);
  const canDraw = watchContext(canvas);

  let bakeScale = 0;
  let pixelRatio = 0;
  let settleTimer: number | undefined;

  function fitCanvas(): void {
    pixelRatio = devicePixelRatio;
    const width = Math.max(
      1,
      Math.min(MAX_CANVAS_WIDTH, Math.round(host.clientWidth * pixelRatio)),
    );
    const scale = width / world.width;
    renderer.resize(width, Math.max(1, Math.round(world.height * scale)));
    root.scale.set(scale);
  }

  function chooseBakeScale(): void {
    const wanted = Math.ceil(root.scale.x / BAKE_SCALE_STEP) * BAKE_SCALE_STEP;
    if (wanted > bakeScale || wanted * OVERSIZE_ALLOWED < bakeScale) bakeScale = wanted;
  }

  function refit(): void {
    fitCanvas();
    clearTimeout(settleTimer);
    settleTimer = window.setTimeout(chooseBakeScale, SETTLE_MS);
  }

  fitCanvas();
  chooseBakeScale();
  const observer = new ResizeObserver(() => {
    refit();
    // Resizing blanks the canvas, and this frame's drawing has already happened.
    if (canDraw()) renderer.render(screen);
  });
  observer.observe(host);

  return {
    root,
    get bakeScale(): number {
      return bakeScale;
    },
    toWorld(clientX: number, clientY: number): Point {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return {
        x: ((clientX - left) * world.width) / width,
        y: ((clientY - top) * world.height) / height,
      };
    },
    render(): void {
      // A window that moves to a denser screen keeps its size, so the observer hears nothing.
      if (pixelRatio !== devicePixelRatio) refit();
      if (canDraw()) renderer.render(screen);
    },
    dispose(): void {
      observer.disconnect();
      clearTimeout(settleTimer);
      screen.destroy({ children: true });
      renderer.destroy({ removeView: true });
    },
  };
}
