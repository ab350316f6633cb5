/** A script for a page, after which `liveTextures()` counts the WebGL textures that are not freed. */
export const COUNT_TEXTURES = `{
  const live = new Map();
  const { createTexture, deleteTexture } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.createTexture = function () {
    const texture = createTexture.call(this);
    // A lost context has freed its textures, and counting must not keep it alive.
    for (const [old, context] of live) if (context.isContextLost()) live.delete(old);
    live.set(texture, this);
    return texture;
  };
  WebGL2RenderingContext.prototype.deleteTexture = function (texture) {
    live.delete(texture);
    deleteTexture.call(this, texture);
  };
  window.liveTextures = () =>
    [...live.values()].filter((context) => !context.isContextLost()).length;
}`;
