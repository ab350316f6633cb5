import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectNoViolation(page, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, screen).toEqual([]);
}
