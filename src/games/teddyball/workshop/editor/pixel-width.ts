/**
 * Tells how many of the screen's own pixels an element is wide, whenever it is resized or the window
 * moves to a screen of another density. Returns a function that stops it.
 */
export function watchPixelWidth(element: Element, onChange: (pixels: number) => void): () => void {
  const stop = new AbortController();
  const tell = (): void => onChange(element.clientWidth * devicePixelRatio);

  function watchDensity(): void {
    const onOther = (): void => {
      watchDensity();
      tell();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', onOther, { once: true, signal: stop.signal });
  }

  watchDensity();
  const observer = new ResizeObserver(tell);
  observer.observe(element);
  return (): void => {
    stop.abort();
    observer.disconnect();
  };
}
