import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Failure, Loading } from './waiting.tsx';

interface LoaderProps {
  readonly title: string;
  /** Called once, so a loader for something else needs another key. */
  readonly load: () => Promise<VNode>;
  /** The way out if it fails, for a screen that has no address of its own. */
  readonly onBack?: () => void;
}

/** Shows a screen whose code is fetched only now, so that the lobby needs none of it. */
export function Loader({ title, load, onBack }: LoaderProps): VNode {
  const [screen, setScreen] = useState<VNode>(<Loading title={title} />);

  useEffect(() => {
    load().then(setScreen, (error: unknown) =>
      setScreen(<Failure title={title} error={error} onBack={onBack} />),
    );
  }, []);

  return screen;
}
