import type { VNode } from 'preact';
import type { GameView } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { Loader } from '../loader.tsx';

export type InfoPageName = 'guide' | 'settings';

interface PageProps {
  readonly view: GameView;
  readonly onClose: () => void;
}

function GuidePage({ view, onClose }: PageProps): VNode {
  useShortcuts({ Escape: onClose });
  return (
    <Menu label="Guide">
      <div class="sheet info-guide">
        <h2>Guide</h2>
        <view.Guide />
        <div class="button-row">
          <Button hint="Esc" onPress={onClose}>
            Back
          </Button>
        </div>
      </div>
    </Menu>
  );
}

async function loadSettings(props: PageProps): Promise<VNode> {
  const { SettingsPage } = await import('../settings/settings-page.tsx');
  return <SettingsPage {...props} />;
}

/** A page that both the title and the pause menu can open. */
export function InfoPage({ name, ...props }: PageProps & { readonly name: InfoPageName }): VNode {
  if (name === 'guide') return <GuidePage {...props} />;
  return <Loader title="Settings" load={() => loadSettings(props)} />;
}
