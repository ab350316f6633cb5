import {
  expectPhase,
  expectTick,
  passTicks,
  skipPixels,
  startPlaying,
  takeControl,
} from './support/arcade.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ viewport: { width: 480, height: 270 }, expectedError: 'out of the blue' });
test.beforeEach(async ({ context, page }) => {
  await Promise.all([takeControl(context), skipPixels(context)]);
  await startPlaying(page, 'quillstorm');
  await passTicks(page, 135);
});

/** Makes one call of a built-in method throw, and shows frames until it has. */
function failOnce(page, owner, method) {
  return page.evaluate(
    async ([path, method]) => {
      const owner = path.split('.').reduce((object, key) => object[key], window);
      const real = owner[method];
      owner[method] = () => {
        owner[method] = real;
        throw new Error('out of the blue');
      };
      try {
        while (owner[method] !== real) await window.showFrame(1000 / 60);
      } catch {
        // A browser would report it, and call no more frames.
      }
    },
    [owner, method],
  );
}

async function expectToContinueAt(page, tick) {
  const mishap = page.getByRole('dialog', { name: 'Something went wrong' });
  await expect(mishap).toContainText('Out of the blue.');
  await expect(mishap).toContainText('Your run is saved at wave 1.');
  await expect(mishap).toHaveAttribute('data-guarded', 'false');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'paused');
  await expectTick(page, tick);
  await page.evaluate(() => window.showFrame(0));
  await page.keyboard.press('Escape');
  await passTicks(page, 15);
  await expectTick(page, tick + 15);
}

test('an error in drawing shows a message, and the run goes on from that tick', async ({
  page,
}) => {
  await failOnce(page, 'WebGL2RenderingContext.prototype', 'drawElements');
  await expectToContinueAt(page, 136);
});

test('after an error within a tick, the run goes on from its last sound save', async ({ page }) => {
  await page.keyboard.down('d');
  await failOnce(page, 'DataView.prototype', 'setInt8');
  await page.keyboard.up('d');
  await expectToContinueAt(page, 135);
});

test('an error in a menu does the same', async ({ page }) => {
  await page.evaluate(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = () => {
      HTMLElement.prototype.focus = focus;
      throw new Error('out of the blue');
    };
  });
  await page.keyboard.press('Escape');
  await expectToContinueAt(page, 135);
});

test('an error beside the game gets a notice, and play goes on', async ({ page }) => {
  await page.evaluate(() => reportError(new Error('out of the blue')));
  await expect(page.getByText('Something went wrong. Out of the blue.')).toBeVisible();
  await passTicks(page, 15);
  await expectTick(page, 150);
});
