import { ImageSource, Sprite, Texture } from 'pixi.js';
import { STAGE } from '../../src/games/quillstorm/view/art/sizes.ts';
import { createPen } from '../../src/kit/picture/drawing.ts';
import { createStage } from '../../src/kit/picture/stage.ts';
import type { TimedScene } from './timed-scene.ts';

/** The built site's Pixi has no `Texture.WHITE`. */
function whitePixel(): Texture {
  const pen = createPen(1, 1);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, 1, 1);
  return new Texture({ source: new ImageSource({ resource: pen.canvas }) });
}

/** The baseline: ordinary Pixi sprites that move, and no game. */
export async function bareSprites(host: HTMLElement, count: number): Promise<TimedScene> {
  const stage = await createStage(host, STAGE);
  const texture = whitePixel();
  const sprites = Array.from({ length: count }, (_, index) => {
    const place = { x: (index * 37) % STAGE.width, y: (index * 91) % STAGE.height };
    return stage.root.addChild(new Sprite({ texture, width: 30, height: 20, ...place }));
  });

  return {
    frame(): void {
      for (const sprite of sprites)
        sprite.position.set((sprite.x + 3) % STAGE.width, (sprite.y + 1) % STAGE.height);
      stage.render();
    },
  };
}
