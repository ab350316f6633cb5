import {
  CanvasParticleContainerAdaptor,
  CanvasParticleContainerPipe,
  CanvasRenderer,
  canvasUtils,
  extensions,
} from 'pixi.js';

/**
 * Without WebGL, Pixi tints a copy of a particle's frame, and then reads that copy at the frame's
 * place in the atlas, where there is nothing. This draws particles as it does, but for that.
 */
function mendCanvasTints(): void {
  CanvasParticleContainerAdaptor.prototype.execute = (pipe, container): void => {
    const { canvasContext } = pipe.renderer as CanvasRenderer;
    const pen = canvasContext.activeContext;
    pen.save();
    canvasContext.setContextTransform(container.worldTransform, container.roundPixels);
    canvasContext.setBlendMode(container.groupBlendMode);
    const view = pen.getTransform();
    for (const stamp of container.particleChildren) {
      const { color, texture } = stamp;
      const { width, height } = texture.frame;
      const tint = ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
      pen.globalAlpha = (color >>> 24) / 255;
      pen.setTransform(view);
      pen.translate(stamp.x, stamp.y);
      pen.rotate(stamp.rotation);
      pen.scale(stamp.scaleX, stamp.scaleY);
      const copy = canvasUtils.getTintedCanvas({ texture }, tint);
      pen.drawImage(copy, -stamp.anchorX * width, -stamp.anchorY * height, width, height);
    }
    pen.restore();
  };
}

export function createCanvasRenderer(): CanvasRenderer {
  // The build keeps this out of the download that WebGL needs.
  extensions.add(CanvasParticleContainerPipe);
  mendCanvasTints();
  return new CanvasRenderer();
}
