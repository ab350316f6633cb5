import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { notify } from '../kit/notices.ts';
import { Button } from '../kit/ui/button.tsx';

const isFullscreen = signal(false);

document.addEventListener('fullscreenchange', () => {
  isFullscreen.value = document.fullscreenElement !== null;
});

function toggle(): void {
  const change = isFullscreen.value
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // Some browsers do not count a gamepad's button as the player's wish.
  change.catch(() => notify({ text: 'The browser refused fullscreen. Try a click or a key.' }));
}

/** There is none on an iPhone, or in a frame that may not fill the screen. */
export function FullscreenButton(): ComponentChildren {
  if (!document.fullscreenEnabled) return null;
  return <Button onPress={toggle}>{isFullscreen.value ? 'Leave fullscreen' : 'Fullscreen'}</Button>;
}
