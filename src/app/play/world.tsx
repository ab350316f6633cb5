/** The part of the page that a game's world is shown in, whether it is played or watched. */
import './world.css';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../kit/picture/stage.ts';

interface Staging<Show> {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly show: Show | undefined;
  readonly failure: unknown;
}

/** Starts something on the element that `host` is given to, and ends it with the component. */
export function useStage<Show extends { dispose(): void }>(
  start: (host: HTMLElement) => Promise<Show>,
): Staging<Show> {
  const host = useRef<HTMLDivElement>(null);
  const [show, setShow] = useState<Show | undefined>(undefined);
  const [failure, setFailure] = useState<unknown>(undefined);

  useEffect(() => {
    if (!host.current) return;
    const starting = start(host.current);
    starting.then(setShow, setFailure);
    return (): void => {
      starting.then((started) => started.dispose(), setFailure);
    };
  }, []);

  return { host, show, failure };
}

interface WorldProps {
  readonly size: Size;
  readonly host: RefObject<HTMLDivElement | null>;
  /** Laid over it. */
  readonly children: ComponentChildren;
}

export function World({ size, host, children }: WorldProps): VNode {
  return (
    <div class="world" style={{ '--aspect': size.width / size.height }}>
      <div ref={host} class="stage" />
      {children}
    </div>
  );
}
