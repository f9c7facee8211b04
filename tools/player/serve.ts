import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSite, type Site } from './build';

const HOST = '127.0.0.1';
const CONTENT_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.ttf': 'font/ttf',
  '.mp3': 'audio/mpeg',
};
const ALREADY_COMPRESSED = /^(image|audio)\//;

interface ServeOptions {
  /** Any free port, if left out. */
  readonly port?: number;
  /** This game, built afresh, if left out. */
  readonly site?: Site;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a site from memory, to this computer only. */
export async function serve({ port = 0, site }: ServeOptions = {}): Promise<RunningServer> {
  const bodies: Site = new Map([...(site ?? (await buildSite()))].map(([path, body]) => [encodeURI(`/${path}`), body]));
  const server = createServer((request, response) => answer(bodies, request, response));
  await once(server.listen(port, HOST), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'EADDRINUSE' ? new Error(`Port ${port} is already in use.`, { cause }) : cause;
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function answer(bodies: Site, request: IncomingMessage, response: ServerResponse): void {
  const path = (request.url ?? '/').replace(/\?.*/, '').replace(/\/$/, '/index.html');
  const body = bodies.get(path);
  const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
  const headers = { 'Content-Type': type, 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' };
  const compress = !ALREADY_COMPRESSED.test(type) && request.headers['accept-encoding']?.includes('gzip');
  if (body === undefined) response.writeHead(404).end();
  else if (compress) response.writeHead(200, { ...headers, 'Content-Encoding': 'gzip' }).end(gzipSync(body));
  else response.writeHead(200, headers).end(body);
}
