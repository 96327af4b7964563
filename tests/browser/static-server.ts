import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

/** The folder that holds the builds `site` and `single`. */
export const DIST = resolve(process.env.LAB_DIST ?? join(import.meta.dirname, '../../dist'));

export interface Server {
  /** Ends with a slash. */
  url: string;
  close(): void;
}

/** Listens on a free port of the loopback address. */
export async function listen(listener: RequestListener): Promise<Server> {
  const server = createServer(listener);
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, close: () => server.close().closeAllConnections() };
}

/** Serves one of the builds as a plain static host would, under the path `under`. */
export async function serveBuild(
  build: 'site' | 'single',
  { under = '', headers = {} }: { under?: string; headers?: Record<string, string> } = {},
): Promise<Server> {
  const folder = join(DIST, build);
  if (!existsSync(folder)) throw new Error(`${folder} is missing; run "npm run build" first`);
  const files = sirv(folder, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url?.startsWith(`/${under}`)) return void response.writeHead(404).end();
    request.url = request.url.slice(under.length);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    files(request, response);
  });
  return { ...server, url: server.url + under };
}
