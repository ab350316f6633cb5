import type { VNode } from 'preact';
import { Meter } from '../../kit/ui/meter.tsx';

export function Resuming({ share }: { readonly share: number }): VNode {
  return (
    <div class="menu">
      <h2>Finding your place…</h2>
      <Meter class="resume-progress" label="Progress" value={share * 100} max={100} />
    </div>
  );
}
