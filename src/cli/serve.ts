import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { wholeNumber } from './arguments.ts';
import { explained } from './system-errors.ts';

interface ServeFlags {
  readonly host: string;
  readonly port: number;
}

async function serve({ host, port }: ServeFlags): Promise<void> {
  // Loaded here, so that the other commands start without it.
  const { createServer } = await import('../server/server.ts');
  const server = await createServer({
    siteRoot: fileURLToPath(new URL('../site', import.meta.url)),
  });
  await explained(`listen on ${host}:${port}`, server.listen({ host, port }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());

  const address = server.server.address() as AddressInfo;
  console.log(`Tricade is open at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/`);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the arcade')
    .addOption(
      new Option('--host <host>', 'the address to listen on')
        .env('TRICADE_HOST')
        .default('127.0.0.1'),
    )
    .addOption(
      new Option('--port <number>', 'the port; 0 takes any free one')
        .env('TRICADE_PORT')
        .default(8080)
        .argParser(wholeNumber(0, 65535)),
    )
    .action(serve);
}
