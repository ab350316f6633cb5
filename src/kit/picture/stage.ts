import type { Point } from '../../engine/collision.ts';
import { clamp } from '../../engine/maths.ts';
import { areTurnsTaken } from '../turns.ts';
import { CanvasRenderer } from './canvas-renderer.ts';
import { releaseCanvas } from './drawing.ts';
import { governor } from './governor.ts';
import { Group, layersOf } from './group.ts';
import type { Renderer } from './renderer.ts';
import type { Texture } from './texture.ts';
import { createWebGlRenderer } from './webgl-renderer.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A canvas that shows a world of fixed size, as large as its host element is. */
export interface Stage {
  /** Measured in world pixels. */
  readonly root: Group;
  /** Texture pixels for each world pixel that keep art sharp at the present size. */
  readonly bakeScale: number;
  toWorld(clientX: number, clientY: number): Point;
  /** Hands the GPU a texture before it is drawn. A part goes with each frame, since it takes a while. */
  uploadSoon(texture: Texture): void;
  render(): void;
  dispose(): void;
}

/** Beyond this the eye gains little, while the cost of filling the canvas keeps growing. */
const MAX_CANVAS_WIDTH = 2880;
/** A slow device's canvas is narrowed no further, or shots would be lost in it. */
const MIN_LOWERED_WIDTH = 640;
const BAKE_SCALE_STEP = 0.25;
/** Art is baked again only once the window has stopped changing for this long. */
const SETTLE_MS = 250;
/** Art that is up to this much too large still looks smooth, and is kept. */
const OVERSIZE_ALLOWED = 1.6;

export function createStage(host: HTMLElement, world: Size): Stage {
  const canvas = host.appendChild(document.createElement('canvas'));
  const renderer: Renderer = createWebGlRenderer(canvas) ?? new CanvasRenderer(canvas);
  const root = new Group();

  let bakeScale = 0;
  let pixelRatio = 0;
  let resolution = 1;
  let fullWidth = 1;
  let settleTimer: number | undefined;
  const awaitingUpload = new Set<Texture>();

  function fitCanvas(): void {
    pixelRatio = devicePixelRatio;
    resolution = governor.detail.resolution;
    fullWidth = clamp(Math.round(host.clientWidth * pixelRatio), 1, MAX_CANVAS_WIDTH);
    const width = Math.min(
      fullWidth,
      Math.max(MIN_LOWERED_WIDTH, Math.round(fullWidth * resolution)),
    );
    root.scale = width / world.width;
    canvas.width = width;
    canvas.height = Math.max(1, Math.round(world.height * root.scale));
  }

  function uploadSome(): void {
    const [texture] = awaitingUpload;
    if (texture && !areTurnsTaken() && !renderer.prepareSome?.(texture)) {
      awaitingUpload.delete(texture);
    }
  }

  /** It is for the full resolution, so that a slow device is never given baking to do as well. */
  function chooseBakeScale(): void {
    const wanted = Math.ceil(fullWidth / world.width / BAKE_SCALE_STEP) * BAKE_SCALE_STEP;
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
    renderer.render(layersOf(root));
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
    uploadSoon(texture: Texture): void {
      awaitingUpload.add(texture);
      texture.onDispose(() => awaitingUpload.delete(texture));
    },
    render(): void {
      // A window that moves to a denser screen keeps its size, so the observer hears nothing.
      if (pixelRatio !== devicePixelRatio) refit();
      if (resolution !== governor.detail.resolution) fitCanvas();
      uploadSome();
      renderer.render(layersOf(root));
    },
    dispose(): void {
      observer.disconnect();
      clearTimeout(settleTimer);
      canvas.remove();
      renderer.dispose();
      releaseCanvas(canvas);
    },
  };
}
