import { CanvasRenderer, canvasUtils, type Renderer } from 'pixi.js';
import { LayerStack } from './layer-stack.ts';

function drawStack(this: LayerStack, renderer: Renderer): void {
  const { canvasContext } = renderer as CanvasRenderer;
  const pen = canvasContext.activeContext;
  pen.save();
  canvasContext.setContextTransform(this.worldTransform);
  const view = pen.getTransform();
  for (const { stamps, count, blendMode } of this.layers) {
    pen.globalCompositeOperation = blendMode === 'add' ? 'lighter' : 'source-over';
    for (const { frame, x, y, cos, sin, scaleX, scaleY, tint, alpha } of stamps.slice(0, count)) {
      const { texture, left, top, right, bottom } = frame;
      pen.globalAlpha = alpha * this.groupAlpha;
      pen.setTransform(view);
      pen.transform(cos, sin, -sin, cos, x, y);
      pen.scale(scaleX, scaleY);
      const copy = canvasUtils.getTintedCanvas({ texture }, tint);
      pen.drawImage(copy, left, top, right - left, bottom - top);
    }
  }
  pen.restore();
}

/** The build keeps all this out of the download that WebGL needs. */
export function createCanvasRenderer(): CanvasRenderer {
  LayerStack.prototype.render = drawStack;
  return new CanvasRenderer();
}
