import { expect } from 'vitest';

/** The API as a page uses it. Each answer is `{status, headers, body}`. */
export function clientOf(address) {
  async function send(path, request = {}) {
    const response = await fetch(new URL(path, address), request);
    const { status, headers } = response;
    const isJson = headers.get('content-type')?.startsWith('application/json');
    const body = isJson ? await response.json() : new Uint8Array(await response.arrayBuffer());
    return { status, headers, body };
  }

  const sendJson = (method, path, secret, body, headers = {}) =>
    send(path, {
      method,
      headers: {
        authorization: `Bearer ${secret}`,
        'content-type': 'application/json',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  const board = async (path) => (await send(`/api/boards/${path}`)).body.entries;

  return {
    send,
    sendJson,
    board,
    submit: (secret, name, file, headers) =>
      sendJson('POST', '/api/runs', secret, { name, replay: base64Of(file) }, headers),
    rename: (secret, name) => sendJson('PUT', '/api/player', secret, { name }),
    replay: (id) => send(`/api/runs/${id}/replay`),
    /** A board as lines like "Ada 30". */
    standings: async (path) => (await board(path)).map(({ name, score }) => `${name} ${score}`),
  };
}

export function base64Of(file) {
  return Buffer.from(file).toString('base64');
}

export function secretOf(number) {
  return `5ec2e7${number.toString(16).padStart(26, '0')}`;
}

export const [ADA, BOB, CYD] = [1, 2, 3].map(secretOf);

export function refusal(status, error, cause = '') {
  return { status, body: { error, message: expect.stringContaining(cause) } };
}
