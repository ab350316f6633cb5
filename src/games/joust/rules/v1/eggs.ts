import type { EggRules } from '../eggs.ts';

export const EGGS: EggRules = {
  width: 14,
  height: 16,
  hatchTicks: 300,
  hatchlingTicks: 100,
  hatchlingHeight: 24,
  mountingTicks: 24,
  mountDescent: 70,
  graceTicks: 18,
  launchSpeed: -1.5,
  bounce: 0.5,
  restSpeed: 1.2,
  lockedSpeedScale: null,
};
