import { Sprite, Texture } from 'pixi.js';
import { WORLD } from '../../src/games/quillstorm/rules/world.ts';
import { createStage } from '../../src/kit/picture/stage.ts';
import type { TimedScene } from './timed-scene.ts';

/** The baseline: ordinary Pixi sprites that move, and no game. */
export async function bareSprites(host: HTMLElement, count: number): Promise<TimedScene> {
  const stage = await createStage(host, WORLD);
  const sprites = Array.from({ length: count }, (_, index) => {
    const place = { x: (index * 37) % WORLD.width, y: (index * 91) % WORLD.height };
    return stage.root.addChild(
      new Sprite({ texture: Texture.WHITE, width: 30, height: 20, ...place }),
    );
  });

  return {
    frame(): void {
      for (const sprite of sprites)
        sprite.position.set((sprite.x + 3) % WORLD.width, (sprite.y + 1) % WORLD.height);
      stage.render();
    },
  };
}
