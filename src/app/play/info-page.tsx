import type { RenderableProps, VNode } from 'preact';
import type { CommonRules } from '../../engine/game.ts';
import type { GameView, GuideProps } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { Loader } from '../loader.tsx';

export type InfoPageName = 'guide' | 'settings';

interface PageProps {
  readonly view: GameView;
  readonly guide: GuideProps<CommonRules>;
  readonly onClose: () => void;
}

function GuidePage({ onClose, children }: RenderableProps<Pick<PageProps, 'onClose'>>): VNode {
  useShortcuts({ Escape: onClose });
  return (
    <Menu label="Guide">
      <div class="sheet info-guide">
        <h2>Guide</h2>
        {children}
        <div class="button-row">
          <Button hint="Esc" onPress={onClose}>
            Back
          </Button>
        </div>
      </div>
    </Menu>
  );
}

async function loadGuide({ view, guide, onClose }: PageProps): Promise<VNode> {
  const { Guide } = await view.loadGuide();
  return (
    <GuidePage onClose={onClose}>
      <Guide {...guide} />
    </GuidePage>
  );
}

async function loadSettings({ view, onClose }: PageProps): Promise<VNode> {
  const { SettingsPage } = await import('../settings/settings-page.tsx');
  return <SettingsPage view={view} onClose={onClose} />;
}

/** A page that both the title and the pause menu can open. */
export function InfoPage({ name, ...props }: PageProps & { readonly name: InfoPageName }): VNode {
  if (name === 'guide') return <Loader title="Guide" load={() => loadGuide(props)} />;
  return <Loader title="Settings" load={() => loadSettings(props)} />;
}
