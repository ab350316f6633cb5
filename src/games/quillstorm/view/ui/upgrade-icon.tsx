import type { VNode } from 'preact';
import { at, keysOf } from '../../../../engine/lists.ts';
import { Picture } from '../../../../kit/ui/picture.tsx';
import type { StatId, Upgrade } from '../../rules/upgrades.ts';
import { ICON_ART } from '../art/icons.ts';

export function mainStatOf(upgrade: Upgrade): StatId {
  return at(keysOf(upgrade.effects), 0);
}

export function UpgradeIcon({ upgrade }: { readonly upgrade: Upgrade }): VNode {
  return <Picture drawing={ICON_ART[mainStatOf(upgrade)]} />;
}
