import * as z from 'zod/mini';
import type { Game } from '../../engine/game.ts';
import { quote } from '../../engine/input-error.ts';
import { lookUp } from '../../engine/lists.ts';
import { weekOf } from '../../protocol/week.ts';
import { boardSchema, PERIODS } from '../../protocol/wire.ts';
import { ALL_TIME } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import type { ServerSettings } from '../settings.ts';
import { BoardCache } from '../store/board-cache.ts';
import { boardName } from '../store/boards.ts';
import { type Api, ERROR_RESPONSES } from './api.ts';

const schema = {
  summary: "Get the top 100 of a board, with each player's best run",
  params: z.object({ game: z.string(), mode: z.string() }),
  querystring: z.object({
    period: z._default(z.enum(PERIODS, { error: 'the period must be "all" or "week"' }), 'all'),
    rules: z
      .optional(z.string({ error: 'the rules must be the name of one rule set' }))
      .check(z.describe('A rule set; the current one by default')),
  }),
  response: { 200: boardSchema, ...ERROR_RESPONSES },
};

function findBoard(games: readonly Game[], game: string, modeName: string, rules?: string): string {
  const mode = lookUp(games.find(({ id }) => id === game)?.modes ?? {}, modeName);
  if (!mode?.isRanked) {
    throw new Refusal('not_found', `there are no boards for ${quote(`${game}/${modeName}`)}`);
  }
  if (rules !== undefined && !Object.hasOwn(mode.ruleSets, rules)) {
    throw new Refusal('not_found', `this mode has no rule set ${quote(rules)}`);
  }
  return boardName(game, modeName, rules ?? mode.currentRules);
}

export function addBoardRoute(api: Api, { db, games, now }: ServerSettings): void {
  const cache = new BoardCache(db);
  // Packing a board would cost more than reading it, and half of it is hashes.
  api.get(
    '/api/boards/:game/:mode',
    { schema, compress: false },
    async ({ params, query }, reply) => {
      const board = findBoard(games, params.game, params.mode, query.rules);
      const week = query.period === 'week' ? weekOf(now()) : ALL_TIME;
      const { entries, json } = await cache.read(board, week);
      return reply
        .type('application/json; charset=utf-8')
        .serializer(() => json)
        .send({ entries });
    },
  );
}
