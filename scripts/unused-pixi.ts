/** What `trim-pixi-plugin.ts` leaves out of the site. The games draw only sprites and their own quads. */

/** Modules of Pixi's `lib`, each of whose exports becomes an extension that registers nowhere. */
export const UNUSED_MODULES: readonly string[] = [
  // Masks, meshes and vector graphics
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/stencil/StencilMaskPipe',
  'rendering/renderers/gl/GlStencilSystem',
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/mesh/gl/GlMeshAdaptor',
  'rendering/renderers/shared/texture/TextureMatrix',
  'rendering/renderers/gl/GlColorMaskSystem',
  'rendering/renderers/gl/GlEncoderSystem',
  // Render groups inside the stage's one
  'scene/container/RenderGroupPipe',
  // The browser's own additions: pointer events, accessibility and filters
  'environment-browser/browserExt',
  'environment-webworker/webworkerExt',
  // Drawing anywhere but on the screen. The back buffer would also leak a shader for each renderer.
  'rendering/renderers/gl/GlBackBufferSystem',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/extract/GenerateTextureSystem',
  // Uniform buffers
  'rendering/renderers/gl/GlUboSystem',
  'rendering/renderers/gpu/GpuUboSystem',
  'rendering/renderers/shared/shader/UboSystem',
  'unsafe-eval/ubo/generateUboSyncPolyfill',
  // Compilers of code at run time, which `pixi.js/unsafe-eval` replaces
  'rendering/renderers/gl/shader/GenerateShaderSyncCode',
  'rendering/renderers/gl/shader/utils/generateUniformsSync',
  // Particles, which `pixi.js/unsafe-eval` brings in
  'scene/particle-container/shared/ParticleBuffer',
  'unsafe-eval/particle/generateParticleUpdatePolyfill',
  // The garbage collector's clock and old names, its greeting, and its hook for developers' tools
  'rendering/renderers/shared/SchedulerSystem',
  'rendering/renderers/shared/texture/RenderableGCSystem',
  'rendering/renderers/shared/texture/TextureGCSystem',
  'rendering/renderers/shared/startup/HelloSystem',
  'utils/global/globalHooks',
  // Defaults for what is always given
  'rendering/batcher/gl/utils/maxRecommendedTextures',
  'rendering/renderers/shared/shader/utils/getDefaultUniformValue',
  // Textures that are not canvases, `Texture.WHITE` among them, and `Texture.from`
  'rendering/renderers/shared/texture/sources/BufferImageSource',
  'rendering/renderers/shared/texture/utils/textureFrom',
  'assets/cache/Cache',
  'rendering/renderers/gl/texture/uploaders/glUploadBufferImageResource',
  'rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource',
  'rendering/renderers/gl/texture/uploaders/glUploadVideoResource',
];

/** By module, the functions and methods that are still called, but have nothing to do here. */
export const IDLE_FUNCTIONS: Readonly<Record<string, string>> = {
  'environment/autoDetectEnvironment': 'loadEnvironmentExtensions',
  'rendering/renderers/gl/shader/program/getUboData': 'getUboData',
  'rendering/renderers/gl/texture/GlTextureSystem': 'unbindIntegerTextures _applyMipRange',
  'rendering/renderers/shared/system/AbstractRenderer': '_unsafeEvalCheck',
  'rendering/renderers/shared/texture/sources/TextureSource': 'validateTextureShape',
  'scene/container/RenderGroupSystem': '_updateCachedRenderGroups',
  // Attributes are given in full.
  'rendering/renderers/gl/shader/program/ensureAttributes': 'ensureAttributes',
  // Faces are never culled.
  'rendering/renderers/gl/state/GlStateSystem': 'onRenderTargetChange setFrontFace',
};

/** By module, the methods and accessors that are cut from its classes and mixins. */
export const UNUSED_MEMBERS: Readonly<Record<string, string>> = {
  // Drawing anywhere but on the screen
  'rendering/renderers/gl/texture/GlTextureSystem': `
    _bindSampler _initSampler _getGlSampler _initEmptyTexture3D _initEmptyTextureCube
    getMsaaRenderBuffer generateCanvas getPixels managedTextures resetState`,
  'rendering/renderers/gl/context/GlContextSystem': 'ensureCanvasSize forceContextLoss',
  'rendering/renderers/shared/system/AbstractRenderer':
    'clear generateTexture lastObjectRendered renderingToScreen resetState',
  'rendering/renderers/shared/renderTarget/GlobalUniformSystem': 'pop',
  'scene/container/RenderGroup': `
    enableCacheAsTexture updateCacheTexture getChildren _getChildren inverseWorldTransform
    textureOffsetInverseTransform inverseParentTextureTransform cacheToLocalTransform reset
    addRenderGroupChild _removeRenderGroupChild`,
  'scene/container/container-mixins/cacheAsTextureMixin':
    'cacheAsTexture updateCacheTexture cacheAsBitmap',
  // Masks, filters, meshes and uniform buffers
  'scene/container/container-mixins/effectsMixin':
    'addEffect removeEffect mask setMask filters filterArea',
  'rendering/mask/color/ColorMaskPipe': 'push pop execute',
  'rendering/renderers/shared/blendModes/BlendModePipe':
    '_beginAdvancedBlendMode _ensureFilterEffect _endAdvancedBlendMode',
  'rendering/batcher/shared/Batcher': 'packIndex finish ensureAttributeBuffer ensureIndexBuffer',
  'rendering/batcher/shared/DefaultBatcher': 'packAttributes _updateMaxTextures',
  'utils/data/ViewableBuffer':
    'int8View uint8View int16View int32View float64View bigUint64View view sizeOf',
  'rendering/renderers/shared/state/State': 'cullMode culling clockwiseFrontFace toString',
  'rendering/renderers/shared/shader/UniformGroup': 'buffer _gcLastUsed onBufferChange',
  'rendering/renderers/gl/shader/GlProgram': 'fragmentOutputMask',
  'rendering/renderers/gl/shader/GlShaderSystem': 'bindUniformBlock',
  'rendering/renderers/gl/buffer/GlBufferSystem': 'bindBufferBase bindBufferRange',
  // Other ways to sample a texture than smoothly, and its old names
  'rendering/renderers/shared/texture/TextureStyle': 'wrapMode _resourceId _generateResourceId',
  'rendering/renderers/shared/texture/sources/TextureSource': `
    maxAnisotropy addressMode repeatMode wrapMode magFilter minFilter mipmapFilter lodMinClamp
    lodMaxClamp updateMipmaps test`,
  'rendering/renderers/shared/texture/sources/ImageSource': 'test',
  'rendering/renderers/shared/texture/Texture': 'textureMatrix baseTexture',
  // Measuring what is drawn, and finding where it is on the screen
  'scene/container/Container': `
    getSize setSize updateTransform width height setFromMatrix origin skew culled mixin
    _didChangeId isRenderGroup disableRenderGroup`,
  'scene/sprite/Sprite': 'from sourceBounds updateBounds getSize setSize',
  'scene/view/ViewContainer': 'bounds containsPoint',
  'scene/container/container-mixins/getFastGlobalBoundsMixin':
    'getFastGlobalBounds _getGlobalBoundsRecursive',
  'scene/container/container-mixins/getGlobalMixin':
    'getGlobalAlpha getGlobalTransform getGlobalTint',
  'scene/container/container-mixins/measureMixin': 'getLocalBounds getBounds',
  'scene/container/container-mixins/toLocalGlobalMixin': 'getGlobalPosition toGlobal toLocal',
  'scene/container/bounds/Bounds': `
    rectangle addFrame addRect addBounds addBoundsMask applyMatrix fit fitBounds pad ceil scale
    addVertexData containsPoint toString isEmpty clear set clone copyFrom x y width height left
    right top bottom isPositive isValid`,
  'maths/shapes/Rectangle': `
    strokeContains intersects pad fit ceil scale enlarge getBounds containsRect toString contains
    copyFromBounds isEmpty left right top bottom`,
  'maths/matrix/Matrix': `
    setTransform decompose toString fromArray apply applyInverse rotate invert isIdentity equals
    clone copyTo`,
  'maths/point/Point': 'clone copyFrom copyTo equals toString',
  'maths/point/ObservablePoint': 'clone copyTo equals toString',
  'rendering/renderers/shared/geometry/Geometry':
    'bounds getAttribute getIndex getBuffer getSize vertexCount',
  // Searching and reordering children
  'scene/container/container-mixins/findMixin':
    'name getChildByName getChildByLabel getChildrenByLabel',
  'scene/container/container-mixins/childrenHelperMixin':
    'setChildIndex swapChildren reparentChild reparentChildAt replaceChild',
  // Figures for debugging
  'utils/pool/Pool': 'totalSize totalFree totalUsed',
  'utils/pool/PoolGroup': 'prepopulate stats',
  'utils/pool/GlobalResourceRegistry': 'unregister registeredCount isRegistered reset',
};
