import { Sprite, Texture } from 'pixi.js';
import { STAGE } from '../../src/games/quillstorm/view/art/sizes.ts';
import { createStage } from '../../src/kit/picture/stage.ts';
import type { TimedScene } from './timed-scene.ts';

/** The baseline: ordinary Pixi sprites that move, and no game. */
export async function bareSprites(host: HTMLElement, count: number): Promise<TimedScene> {
  const stage = await createStage(host, STAGE);
  const sprites = Array.from({ length: count }, (_, index) => {
    const place = { x: (index * 37) % STAGE.width, y: (index * 91) % STAGE.height };
    return stage.root.addChild(
      new Sprite({ texture: Texture.WHITE, width: 30, height: 20, ...place }),
    );
  });

  return {
    frame(): void {
      for (const sprite of sprites)
        sprite.position.set((sprite.x + 3) % STAGE.width, (sprite.y + 1) % STAGE.height);
      stage.render();
    },
  };
}
