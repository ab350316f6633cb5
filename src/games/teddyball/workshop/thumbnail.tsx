import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Picture } from '../../../kit/ui/picture.tsx';
import type { Level } from '../level/level.ts';
import { previewOf } from '../view/art/preview.ts';

/** It is painted only once it comes into view, since a pack may have hundreds. */
export function Thumbnail({ level }: { readonly level: Level }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  const drawing = useMemo(() => previewOf(level), [level]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) observer.observe(frame.current);
    return (): void => observer.disconnect();
  }, []);

  return (
    <div ref={frame} class="workshop-thumbnail" aria-hidden="true">
      {isSeen && <Picture drawing={drawing} isWide />}
    </div>
  );
}
