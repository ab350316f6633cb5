/** Browsers differ on which of these may start audio; on touch screens it is the finger lifting. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];
/** A gamepad's press starts nothing by itself, but is a time to try again a device that failed. */
const PAD_PRESS = 'padpress';
const PAD_POLL_MS = 250;

/**
 * Opens an AudioContext once the player has made a gesture, and keeps it running whenever the
 * tab is visible. Suspending it stops its clock, so a hidden tab owes no notes on return.
 * Returns a function that closes it.
 */
export function unlockAudio(onOpen: (context: AudioContext) => void): () => void {
  const listeners = new AbortController();
  let context: AudioContext | undefined;

  // A gamepad button can count as a gesture, but sends no event.
  const padPoll = setInterval(wakeIfActivated, PAD_POLL_MS);

  function wake(): void {
    if (document.hidden) return;
    if (!context) open();
    // Asked even of a running context, since a request to suspend it may still be under way.
    context?.resume().catch(staySilent);
  }

  function open(): void {
    clearInterval(padPoll);
    try {
      context = new AudioContext();
    } catch {
      // No audio device. The next gesture tries again.
      return;
    }
    onOpen(context);
  }

  function wakeIfActivated(): void {
    if (context || navigator.userActivation?.hasBeenActive) wake();
  }

  function followVisibility(): void {
    if (document.hidden) context?.suspend().catch(staySilent);
    else wakeIfActivated();
  }

  // Capturing hears the gestures that the game stops from bubbling.
  const options = { capture: true, passive: true, signal: listeners.signal };
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, options);
  window.addEventListener(PAD_PRESS, wakeIfActivated, options);
  document.addEventListener('visibilitychange', followVisibility, options);
  wakeIfActivated();

  return (): void => {
    listeners.abort();
    clearInterval(padPoll);
    context?.close().catch(staySilent);
  };
}

/** A device that refuses leaves the game playable without sound. */
function staySilent(): void {}
