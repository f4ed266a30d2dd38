import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { packagePath } from '../io/package-files.ts';
import { quote, readNumberField, type NumberField } from '../model/schema/field.ts';
import { InputError } from '../physics/input-error.ts';

const HOST = '127.0.0.1';
const METHODS = ['GET', 'HEAD'];
const DEFAULT_PORT = 8110;
const PORT_FIELD: NumberField = {
  label: 'Port',
  unit: '',
  min: 0,
  max: 65_535,
  integer: true,
  help: `with no command, serve the app on this port of ${HOST} (default: ${DEFAULT_PORT}, or any that is free)`,
};

/** What `monochord` does with no command. */
export function addServeAction(program: Command): void {
  program
    .option('--port <n>', PORT_FIELD.help)
    .allowExcessArguments()
    .action(async ({ port }: { port?: string }) => {
      if (program.args.length > 0) {
        const known = program.commands.map((command) => command.name()).join(', ');
        throw new InputError(`There is no command ${quote(program.args[0])}. There are: ${known}.`);
      }
      await serve(port === undefined ? undefined : readNumberField(PORT_FIELD, port, '--port'));
    });
}

async function serve(port: number | undefined): Promise<void> {
  const site = packagePath('dist', 'site');
  if (!existsSync(site)) throw new InputError('The app has not been built. Run "npm run build" first.');
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  // Only what is in the folder now, less its dotfiles. A browser asks again each time, so it sees a new version.
  const files = sirv(site, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    // The app needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (METHODS.includes(request.method ?? '')) files(request, response);
    else response.writeHead(405, { Allow: METHODS.join(', ') }).end();
  });
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    await once(server.listen(0, HOST), 'listening');
  }
  console.log(`Monochord is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
