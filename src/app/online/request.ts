/** One request, with a time limit. */

/** Whatever answered: a Tricade server, a proxy or a static host. */
export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Uint8Array<ArrayBuffer>;
}

const USUAL_PATIENCE_MS = 10_000;
/** Time for the largest replay to arrive over a slow line. */
const BODY_PATIENCE_MS = 120_000;

/** Gives nothing if no answer began within `patienceMs`, or if it broke off. */
export async function request(
  address: URL,
  init: RequestInit = {},
  patienceMs: number = USUAL_PATIENCE_MS,
): Promise<Reply | undefined> {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  let timer = setTimeout(giveUp, patienceMs);
  try {
    const response = await fetch(address, { ...init, signal: waiting.signal });
    const { status, headers } = response;
    if (isFile(headers)) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, BODY_PATIENCE_MS);
    }
    return { status, headers, body: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export function isFile(headers: Headers): boolean {
  return Boolean(headers.get('content-type')?.startsWith('application/octet-stream'));
}

export function textOf({ body }: Reply): string {
  return new TextDecoder().decode(body);
}
