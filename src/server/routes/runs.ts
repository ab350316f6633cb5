import * as z from 'zod/mini';
import { HEX_128 } from '../../engine/hex.ts';
import { REPLAY_EXTENSION } from '../../engine/replay/file.ts';
import { receiptSchema } from '../../protocol/wire.ts';
import type { PlayerRow } from '../database/tables.ts';
import { MAX_SUBMISSION_BYTES } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { ServerSettings } from '../settings.ts';
import { findPlayer, refuseIfBanned } from '../store/players.ts';
import { keepRun, readReplay, receiptFor, type Signature } from '../store/runs.ts';
import { type Api, ERROR_RESPONSES } from './api.ts';
import { admitSenders, NEEDS_SECRET, nameField, nameFrom, playerOf } from './sender.ts';

const REPLAY_TYPE = 'application/octet-stream';

const submitSchema = {
  summary: 'Submit a run, which the server plays to find its score',
  description:
    'The status is 201 for a new run, and 200 for one that the server already has. ' +
    'A run of a shared deal goes on the board of its challenge, if that is open.',
  security: NEEDS_SECRET,
  body: z.object(
    {
      name: nameField,
      keepName: z
        .optional(z.boolean({ error: '"keepName" must be true or false' }))
        .check(z.describe('If true, "name" is only for a player who is new to the server')),
      replay: z
        .string({ error: 'the body needs "replay", the file in base64' })
        .check(z.describe('The replay file, in base64')),
    },
    { error: 'the body must be a JSON object with "name" and "replay"' },
  ),
  response: { 200: receiptSchema, 201: receiptSchema, ...ERROR_RESPONSES },
};

const replaySchema = {
  summary: "Get a run's replay file",
  params: z.object({ id: z.string() }),
  response: {
    200: { description: 'The file', content: { [REPLAY_TYPE]: { schema: z.unknown() } } },
    ...ERROR_RESPONSES,
  },
};

/** A name that the server has already is not checked again: it may be from before a stricter rule. */
function signatureOf(
  { name, keepName = false }: { name: string; keepName?: boolean },
  known: PlayerRow | undefined,
): Signature {
  const isKept = known && (keepName || (name !== '' && name === known.name));
  return { name: isKept ? known.name : nameFrom(name), keepName };
}

export function addRunRoutes(api: Api, settings: ServerSettings): void {
  const { db, verifier, now, acceptBots } = settings;

  api.post(
    '/api/runs',
    {
      schema: submitSchema,
      bodyLimit: MAX_SUBMISSION_BYTES,
      onRequest: admitSenders(api, settings.submissionsPerMinute),
    },
    async (request, reply) => {
      // Dated on arrival, so that a wait in the queue cannot move a run to the next week.
      const at = now();
      const player = playerOf(request);
      const known = await findPlayer(db, player);
      const signature = signatureOf(request.body, known);
      refuseIfBanned(known);

      const verdict = await verifier.verify({ replay: request.body.replay, player, acceptBots });
      if ('refused' in verdict) throw new Refusal(verdict.refused, verdict.message);

      const { run, isNew } = await keepRun(db, verdict.run, signature, at);
      const { id, board, score } = run;
      request.log.info({ run: id, player, board, score, isNew, ip: request.ip }, 'run accepted');
      return reply.code(isNew ? 201 : 200).send(await receiptFor(db, run));
    },
  );

  api.get('/api/runs/:id/replay', { schema: replaySchema }, async (request, reply) => {
    const id = request.params.id.toLowerCase();
    if (!HEX_128.test(id)) throw new Refusal('not_found', "a run's id is 32 hex digits");
    const file = await readReplay(db, id);
    return reply
      .type(REPLAY_TYPE)
      .header('content-disposition', `attachment; filename="${id}${REPLAY_EXTENSION}"`)
      .send(file);
  });
}
