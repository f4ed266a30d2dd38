import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { runMonochord } from './run-monochord.ts';
import { scratchFolder, startServer } from './scratch.ts';

/** Unlike `fetch`, this sends a path as it is written. */
async function statusOf(address: string, options: RequestOptions): Promise<number | undefined> {
  const [response] = (await once(request(address, options).end(), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

it('with no command it serves the app on loopback, and names a port that is busy', async () => {
  const address = await startServer();
  const { hostname, port } = new URL(address);
  expect(hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toContain('<title>Monochord</title>');
  expect(runMonochord(['--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

it('serves nothing outside the site, no dotfile and no list of a folder', async () => {
  const copy = scratchFolder();
  for (const path of ['package.json', 'dist/cli', 'dist/site'])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  writeFileSync(join(copy, 'dist/site/.notes'), 'private');
  const address = await startServer(join(copy, 'dist/cli/main.js'));
  expect(await statusOf(address, { path: '/index.html?embed' })).toBe(200);
  const paths = [
    '/../../package.json',
    '/..%2f..%2fpackage.json',
    '/%2e%2e/cli/main.js',
    '/.notes',
    '/%2enotes',
  ];
  for (const path of [...paths, '/assets/', '/%00', '/%zz'])
    expect([path, await statusOf(address, { path })]).toEqual([path, 404]);
});

it('answers only GET and HEAD, and outlives a range that runs backwards', async () => {
  const address = await startServer();
  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS'])
    expect(await statusOf(address, { method })).toBe(405);
  expect(await statusOf(address, { headers: { range: 'bytes=5-2' } })).toBe(200);
  expect(await statusOf(address, { method: 'HEAD' })).toBe(200);
});
