/** The latest version's values, for what makes and checks levels outside any run. */
import type { BaseRules, LevelFile } from './index.ts';

const CURRENT = { base: () => import('./v2/base.ts'), whole: () => import('./v2/index.ts') };

/** It fetches no level. */
export async function loadBaseRules(): Promise<BaseRules> {
  return (await CURRENT.base()).BASE_RULES;
}

export async function loadLevelFiles(): Promise<readonly LevelFile[]> {
  return (await CURRENT.whole()).LEVEL_FILES;
}
