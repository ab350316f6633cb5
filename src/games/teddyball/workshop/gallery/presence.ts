/** With no server there is no gallery, and nothing leads to it. */

import { signal } from '@preact/signals';
import type { ComponentChildren, RenderableProps } from 'preact';
import { pause } from '../../../../kit/pause.ts';
import type { Arcade } from '../../../../kit/workshop.ts';

/** A slower server does not hold up a page, and its gallery is added when it answers. */
const PATIENCE_MS = 1000;

const isPresent = signal(false);

async function ask({ loadGallery }: Arcade): Promise<void> {
  if (isPresent.peek()) return;
  // My levels is whole without it, so files that cannot be fetched need no word.
  const gallery = await loadGallery().catch(() => undefined);
  isPresent.value = (await gallery?.isPresent()) ?? false;
}

/** A page that waits for this is laid out once, with or without what leads to the gallery. */
export function lookForGallery(arcade: Arcade): Promise<void> {
  return Promise.race([ask(arcade), pause(PATIENCE_MS)]);
}

export function WithGallery({ children }: RenderableProps<object>): ComponentChildren {
  return isPresent.value ? children : null;
}
