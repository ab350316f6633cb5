import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Picture } from '../../../kit/ui/picture.tsx';
import type { Level } from '../level/level.ts';
import { loadBaseRules } from '../rules/current.ts';
import type { BaseRules } from '../rules/index.ts';
import { previewOf } from '../view/art/preview.ts';

/** It is painted only once it comes into view, since a pack may have hundreds. */
export function Thumbnail({ level }: { readonly level: Level }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [rules, setRules] = useState<BaseRules | undefined>(undefined);
  const drawing = useMemo(() => rules && previewOf(rules, level), [rules, level]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) void loadBaseRules().then(setRules);
    });
    if (frame.current) observer.observe(frame.current);
    return (): void => observer.disconnect();
  }, []);

  return (
    <div ref={frame} class="workshop-thumbnail" aria-hidden="true">
      {drawing && <Picture drawing={drawing} isWide />}
    </div>
  );
}
