import * as z from 'zod/mini';
import type { ServerSettings } from '../settings.ts';
import { renamePlayer } from '../store/players.ts';
import { type Api, ERROR_RESPONSES } from './api.ts';
import { admitSenders, NEEDS_SECRET, nameField, nameFrom, playerOf } from './sender.ts';

const schema = {
  summary: "Set the player's name, on all boards",
  security: NEEDS_SECRET,
  body: z.object({ name: nameField }, { error: 'the body must be a JSON object with "name"' }),
  response: { 200: z.object({ player: z.string(), name: z.string() }), ...ERROR_RESPONSES },
};

export function addPlayerRoute(api: Api, { db, submissionsPerMinute }: ServerSettings): void {
  const onRequest = admitSenders(api, submissionsPerMinute);
  api.put('/api/player', { schema, onRequest }, async (request) => {
    const player = playerOf(request);
    const name = nameFrom(request.body.name);
    await renamePlayer(db, player, name);
    request.log.info({ player, ip: request.ip }, 'player named');
    return { player, name };
  });
}
