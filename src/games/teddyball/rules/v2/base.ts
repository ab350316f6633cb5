import type { BaseRules } from '../index.ts';
import * as first from '../v1/base.ts';

export const BASE_RULES: BaseRules = { ...first.BASE_RULES };
