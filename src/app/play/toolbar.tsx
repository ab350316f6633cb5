import type { VNode } from 'preact';
import { toggleMute, volumes } from '../data/settings.ts';

interface ToolbarProps {
  readonly onPause: () => void;
  readonly onPanel: (() => void) | undefined;
}

interface ToolProps {
  readonly hint: string;
  readonly label: string;
  readonly onPress: () => void;
}

function Tool({ hint, label, onPress }: ToolProps): VNode {
  // It never takes the focus, or the next Enter would press it again.
  return (
    <button
      type="button"
      aria-label={label}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <kbd>{hint}</kbd> <span>{label}</span>
    </button>
  );
}

/** The keys that work during play, as buttons in the corner. */
export function Toolbar({ onPause, onPanel }: ToolbarProps): VNode {
  return (
    <div class="toolbar">
      {onPanel && <Tool hint="Tab" label="Stats" onPress={onPanel} />}
      <Tool hint="M" label={volumes.value.muted ? 'Unmute' : 'Mute'} onPress={toggleMute} />
      <Tool hint="Esc" label="Pause" onPress={onPause} />
    </div>
  );
}
