import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { buildSite } from './build';

const HOST = '127.0.0.1';
const CONTENT_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.ttf': 'font/ttf',
  '.mp3': 'audio/mpeg',
};

export interface ServeOptions {
  /** Any free port, if left out. */
  readonly port?: number;
  /** The Creator project; this game, if left out. */
  readonly root?: string;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Builds the game and serves it from memory, to this computer only. */
export async function serve({ port = 0, root }: ServeOptions = {}): Promise<RunningServer> {
  const site = await buildSite(root);
  const bodies = new Map([...site].map(([path, body]) => [encodeURI(`/${path}`), body]));
  const server = createServer((request, response) => {
    const path = (request.url ?? '/').replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const body = bodies.get(path);
    const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
    if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body);
  });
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
