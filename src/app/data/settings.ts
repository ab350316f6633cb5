import { type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Volumes } from '../../kit/audio/mixer.ts';
import { SmallRecord } from '../../kit/storage/small-record.ts';
import { reportTrouble } from './trouble.ts';

const level = z.number().check(z.gte(0), z.lte(1));

export interface Settings {
  readonly volumes: Volumes;
}

export const settingsSchema: z.ZodMiniType<Settings> = z.object({
  volumes: z.object({ music: level, effects: level, muted: z.boolean() }),
});

const settings = new SmallRecord({
  key: 'tricade.settings',
  version: 1,
  schema: settingsSchema,
  onTrouble: reportTrouble('The record of your settings'),
});

export const volumes: Signal<Volumes> = signal(
  settings.read()?.volumes ?? { music: 0.8, effects: 0.8, muted: false },
);

export function changeVolumes(change: Partial<Volumes>): void {
  volumes.value = { ...volumes.value, ...change };
  settings.write({ volumes: volumes.value });
}

export function toggleMute(): void {
  changeVolumes({ muted: !volumes.value.muted });
}

export function ownSettings(): Settings {
  return { volumes: volumes.value };
}

export function adoptSettings(adopted: Settings): void {
  changeVolumes(adopted.volumes);
}
