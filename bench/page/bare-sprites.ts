import 'pixi.js/unsafe-eval';
import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { STAGE } from '../../src/games/quillstorm/view/art/sizes.ts';
import type { TimedScene } from './timed-scene.ts';

/** The baseline: ordinary Pixi sprites that move, and no game. */
export async function bareSprites(host: HTMLElement, count: number): Promise<TimedScene> {
  const scale = host.clientWidth / STAGE.width;
  const renderer = new WebGLRenderer();
  await renderer.init({
    width: host.clientWidth,
    height: Math.round(STAGE.height * scale),
    antialias: false,
    skipExtensionImports: true,
  });
  renderer.limits.maxBatchableTextures = 1;
  host.append(renderer.canvas);
  const screen = new Container();
  const root = screen.addChild(new Container({ scale }));
  const sprites = Array.from({ length: count }, (_, index) => {
    const place = { x: (index * 37) % STAGE.width, y: (index * 91) % STAGE.height };
    return root.addChild(new Sprite({ texture: Texture.WHITE, width: 30, height: 20, ...place }));
  });

  return {
    frame(): void {
      for (const sprite of sprites)
        sprite.position.set((sprite.x + 3) % STAGE.width, (sprite.y + 1) % STAGE.height);
      renderer.render(screen);
    },
  };
}
