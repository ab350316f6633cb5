import type { RenderableProps, VNode } from 'preact';
import type { CommonRules } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Run } from '../../engine/run.ts';
import type { GuideProps } from '../../kit/game-view.ts';
import { Button } from '../../kit/ui/button.tsx';
import { Menu } from '../../kit/ui/menu.tsx';
import { useShortcuts } from '../../kit/ui/use-shortcuts.ts';
import { Loader } from '../loader.tsx';
import { loadRuleSetToShow } from './rules-to-show.ts';
import type { Booth } from './visit.ts';

export type InfoPageName = 'guide' | 'settings';

interface PageProps {
  readonly booth: Booth;
  /** The one that is paused. */
  readonly run?: Run;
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

async function rulesToShow(
  { view }: Booth,
  run: Run | undefined,
): Promise<GuideProps<CommonRules>> {
  const ruleSets = await Promise.all(
    view.modes.map(({ id }) => loadRuleSetToShow(view, { mode: id })),
  );
  const rulesByMode = Object.fromEntries(ruleSets.map(({ mode, rules }) => [mode, rules]));
  if (!run) return { rules: at(ruleSets, 0).rules, rulesByMode };
  const rules = run.game.rules(run.state);
  return { rules, rulesByMode: { ...rulesByMode, [run.setup.mode]: rules } };
}

async function loadGuide({ booth, run, onClose }: PageProps): Promise<VNode> {
  const [{ Guide }, rules] = await Promise.all([booth.view.loadGuide(), rulesToShow(booth, run)]);
  return (
    <GuidePage onClose={onClose}>
      <Guide {...rules} />
    </GuidePage>
  );
}

async function loadSettings({ booth, onClose }: PageProps): Promise<VNode> {
  const { SettingsPage } = await import('../settings/settings-page.tsx');
  return <SettingsPage view={booth.view} onClose={onClose} />;
}

/** A page that both the title and the pause menu can open. */
export function InfoPage({ name, ...props }: PageProps & { readonly name: InfoPageName }): VNode {
  if (name === 'guide')
    return <Loader title="Guide" load={() => loadGuide(props)} onBack={props.onClose} />;
  return <Loader title="Settings" load={() => loadSettings(props)} onBack={props.onClose} />;
}
