import * as z from 'zod/mini';
import { INPUT_BYTES } from '../../engine/input.ts';
import { checkpointCount, type Replay, replayHeaderShape } from '../../engine/replay/replay.ts';
import { LargeRecord } from '../../kit/storage/large-record.ts';
import { reportTrouble } from './trouble.ts';

/**
 * A run in progress, as its inputs. It is stored unpacked, since it is written every few seconds.
 * The score and stage are only for labelling "Continue" without playing it through.
 */
export interface Save {
  readonly replay: Replay;
  readonly score: number;
  readonly stage: number;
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
      ...replayHeaderShape,
      inputs: z.instanceof(Uint8Array),
      checkpoints: z.array(z.uint32()),
    })
    .check(z.refine(isWhole)),
  score: z.int(),
  stage: z.int(),
});

const slots = new Map<string, LargeRecord<Save>>();

/** Each game keeps one run. */
export function saveSlot(game: string): LargeRecord<Save> {
  const slot =
    slots.get(game) ??
    new LargeRecord({
      key: `tricade.save.${game}`,
      version: 1,
      schema: saveSchema,
      onTrouble: reportTrouble('Your saved run'),
    });
  slots.set(game, slot);
  return slot;
}
