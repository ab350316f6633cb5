import * as z from 'zod/mini';
import { weekOf } from '../../protocol/week.ts';
import { namingSchema, standingSchema } from '../../protocol/wire.ts';
import type { ServerSettings } from '../settings.ts';
import { renamePlayer, withdrawName } from '../store/players.ts';
import { readStanding } from '../store/standing.ts';
import { type Api, ERROR_RESPONSES } from './api.ts';
import { admitSenders, NEEDS_SECRET, nameField, nameFrom, playerOf } from './sender.ts';

const standingRoute = {
  summary: "Get the player's name, and their present place on each board",
  security: NEEDS_SECRET,
  response: { 200: standingSchema, ...ERROR_RESPONSES },
};

const withdrawRoute = {
  summary: "Erase the player's name, and take them off the boards until they give another",
  security: NEEDS_SECRET,
  response: { 200: namingSchema, ...ERROR_RESPONSES },
};

const renameRoute = {
  summary: "Set the player's name, on all boards",
  security: NEEDS_SECRET,
  body: z.object({ name: nameField }, { error: 'the body must be a JSON object with "name"' }),
  response: { 200: z.object({ player: z.string(), name: z.string() }), ...ERROR_RESPONSES },
};

export function addPlayerRoutes(api: Api, { db, now, submissionsPerMinute }: ServerSettings): void {
  api.get('/api/player', { schema: standingRoute }, (request) =>
    readStanding(db, playerOf(request), weekOf(now())),
  );

  const onRequest = admitSenders(api, submissionsPerMinute);
  api.put('/api/player', { schema: renameRoute, onRequest }, async (request) => {
    const player = playerOf(request);
    const name = nameFrom(request.body.name);
    await renamePlayer(db, player, name);
    request.log.info({ player, ip: request.ip }, 'player named');
    return { player, name };
  });

  api.delete('/api/player/name', { schema: withdrawRoute, onRequest }, async (request) => {
    const player = playerOf(request);
    await withdrawName(db, player);
    request.log.info({ player, ip: request.ip }, 'name withdrawn');
    return { player, name: null };
  });
}
