import * as z from 'zod/mini';
import { HEX_128 } from '../../engine/hex.ts';
import { headerOfSoundFile } from '../../engine/replay/file.ts';
import { challengeIdOf, termsOf } from '../../protocol/challenge.ts';
import {
  CHALLENGE_DAYS,
  challengeLinkSchema,
  challengeSchema,
} from '../../protocol/challenge-wire.ts';
import { Refusal } from '../refusal.ts';
import type { ServerSettings } from '../settings.ts';
import { openChallenge, readChallenge } from '../store/challenges.ts';
import { findRun, readReplay } from '../store/runs.ts';
import { type Api, ERROR_RESPONSES } from './api.ts';
import { admitSenders, NEEDS_SECRET, playerOf } from './sender.ts';
import { originOf } from './short-links.ts';

const RUN_FAULT = { error: 'the body needs "run", the id of a run: 32 hex digits' };

const makeSchema = {
  summary: `Make a challenge of one's own run, with a board that is open for ${CHALLENGE_DAYS} days`,
  description:
    'The status is 201 for a new challenge, and 200 for one that the server already has.',
  security: NEEDS_SECRET,
  body: z.object(
    { run: z.string(RUN_FAULT).check(z.toLowerCase(), z.regex(HEX_128, RUN_FAULT)) },
    RUN_FAULT,
  ),
  response: { 200: challengeLinkSchema, 201: challengeLinkSchema, ...ERROR_RESPONSES },
};

const readSchema = {
  summary: "Get a challenge's terms, the run to beat and the top 100 of its board",
  params: z.object({ id: z.string() }),
  response: { 200: challengeSchema, ...ERROR_RESPONSES },
};

export function addChallengeRoutes(api: Api, settings: ServerSettings): void {
  const { db, now } = settings;

  api.post(
    '/api/challenges',
    { schema: makeSchema, onRequest: admitSenders(api, settings.submissionsPerMinute) },
    async (request, reply) => {
      const run = await findRun(db, request.body.run);
      if (!run) throw new Refusal('not_found', 'there is no such run');
      if (run.player !== playerOf(request)) {
        throw new Refusal('not_yours', 'the run was played under another secret');
      }
      const terms = termsOf(headerOfSoundFile(await readReplay(db, run.id)).setup);
      const isNew = await openChallenge(db, run, terms, now());

      const id = challengeIdOf(terms);
      request.log.info({ challenge: id, run: run.id, isNew, ip: request.ip }, 'challenge made');
      const url = `${originOf(request)}/c/${id}`;
      return reply.code(isNew ? 201 : 200).send({ id, deal: terms.deal, url });
    },
  );

  api.get('/api/challenges/:id', { schema: readSchema }, ({ params }) => {
    const id = params.id.toLowerCase();
    if (!HEX_128.test(id)) throw new Refusal('not_found', "a challenge's id is 32 hex digits");
    return readChallenge(db, id, now());
  });
}
