import { preview } from 'vite';

/** Serves the built site from a sub-path, as a school's server would. */
export async function serveSite() {
  const server = await preview({
    base: '/physics/monochord/',
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
