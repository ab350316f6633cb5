import * as z from 'zod/mini';
import { INPUT_BYTES } from '../../engine/input.ts';
import { headerShape } from '../../engine/replay/header.ts';
import { checkpointCount, type Replay } from '../../engine/replay/replay.ts';
import { LargeRecord } from '../../kit/storage/large-record.ts';
import { reportTrouble } from '../../kit/storage/trouble.ts';

/**
 * A run in progress, as its inputs. It is stored unpacked, since it is written every few seconds.
 * The rest tells of it without playing it through.
 */
export interface Save {
  readonly replay: Replay;
  readonly score: number;
  readonly stage: number;
  /** Such as "Endless, wave 12". */
  readonly label: string;
}

function isWhole({ setup, ticks, inputs, checkpoints }: Replay): boolean {
  return (
    inputs.length === ticks * setup.options.players * INPUT_BYTES &&
    checkpoints.length === checkpointCount(ticks)
  );
}

const saveSchema: z.ZodMiniType<Save> = z.object({
  replay: z
    .object({
      ...headerShape,
      inputs: z.instanceof(Uint8Array),
      checkpoints: z.array(z.uint32()),
    })
    .check(z.refine(isWhole)),
  score: z.int(),
  stage: z.int(),
  label: z.string(),
});

const slots = new Map<string, LargeRecord<Save>>();

/** Each game keeps its run in progress, and the one last abandoned. */
export const SLOT_KINDS = ['save', 'abandoned'] as const;

export function saveSlot(game: string, kind: (typeof SLOT_KINDS)[number]): LargeRecord<Save> {
  const key = `tricade.${kind}.${game}`;
  const onTrouble = reportTrouble(kind === 'save' ? 'Your saved run' : 'A run that you had left');
  const slot = slots.get(key) ?? new LargeRecord({ key, schema: saveSchema, onTrouble });
  slots.set(key, slot);
  return slot;
}

/** Whoever changes a game's slots says so here, for the other tabs to read them again. */
export function openSavesChannel(game: string): BroadcastChannel {
  return new BroadcastChannel(`tricade.saves.${game}`);
}
