import type { ErrorCode } from '../protocol/wire.ts';

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  bad_request: 400,
  bad_name: 400,
  bad_secret: 401,
  not_yours: 403,
  banned: 403,
  not_found: 404,
  removed: 410,
  too_large: 413,
  bad_replay: 422,
  unfinished: 422,
  unranked: 422,
  server_outdated: 422,
  rate_limited: 429,
  busy: 503,
  unavailable: 503,
};

/** A request that the server turns down. Its message is for the player to read. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;
  readonly status: number;

  constructor(code: ErrorCode, message: string, status: number = STATUSES[code]) {
    super(message);
    this.code = code;
    this.status = status;
  }
}
