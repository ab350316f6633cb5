import { passTicks, startPlaying, takeControl } from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';

function withholdWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Counts the pixels of the porcupine's red scarf in a box of the canvas, straight after a frame. */
function countScarfPixels([x, y, width, height]) {
  window.showFrame(0);
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(document.querySelector('.stage canvas'), -x, -y);
  const { data } = pen.getImageData(0, 0, width, height);
  let count = 0;
  for (let index = 0; index < data.length; index += 4) {
    if (data[index] > 170 && data[index + 1] < 80 && data[index + 2] < 80) count++;
  }
  return count;
}

for (const hasWebGl of [true, false]) {
  test(`${hasWebGl ? 'with' : 'without'} WebGL the porcupine is drawn where it stands`, async ({
    page,
    context,
  }) => {
    await takeControl(context);
    if (!hasWebGl) await context.addInitScript(withholdWebGl);
    await startPlaying(page, 'quillstorm');
    await passTicks(page, 2);

    // It starts at (720, 725), and the window is half the world's size.
    expect(await page.evaluate(countScarfPixels, [340, 345, 40, 30])).toBeGreaterThan(5);
    expect(await page.evaluate(countScarfPixels, [280, 345, 40, 30])).toBe(0);
  });
}
