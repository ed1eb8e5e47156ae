import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** The page's own origin seems to serve it, so its content security policy stays as it is. */
const PROBE_PATH = '/engine-probe.js';

export interface Gate {
  /** As `host:port`. */
  address: string;
  /** What has gone wrong since the last call. */
  takeProblems(): string[];
  close(): void;
}

/**
 * The browser's proxy. It lets nothing through but requests to `ownUrls`, and adds probe.ts to every page.
 * WebKit's driver can neither run a script before a page's own, nor tell of its errors or requests.
 */
export async function openGate(ownUrls: string[]): Promise<Gate> {
  const ownOrigins = ownUrls.map((url) => new URL(url).origin);
  const [probe] = buildSync({
    entryPoints: [join(__dirname, 'probe.ts')],
    globalName: 'probe',
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const problems: string[] = [];

  async function relay(url: URL, answer: IncomingMessage, response: ServerResponse): Promise<void> {
    const { statusCode = 502, headers } = answer;
    // A browser asks for this by itself, on the stand-in's page that names no icon.
    if (statusCode >= 400 && url.pathname !== '/favicon.ico') problems.push(`status ${statusCode}: ${url}`);
    if (!headers['content-type']?.startsWith('text/html'))
      return void answer.pipe(response.writeHead(statusCode, headers));
    const page = (await text(answer)).replace(
      /<meta charset[^>]*>/i,
      `$&<script src="${PROBE_PATH}"></script>`,
    );
    delete headers['content-length'];
    response.writeHead(statusCode, headers).end(page);
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(request.url!);
    if (!ownOrigins.includes(url.origin)) {
      problems.push(`third party: ${url}`);
      return response.writeHead(403).end();
    }
    if (url.pathname === PROBE_PATH) {
      if (request.method === 'POST') problems.push(await text(request));
      response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' });
      return response.end(request.method === 'POST' ? '' : probe!.contents);
    }
    const headers = { ...request.headers, 'accept-encoding': 'identity' };
    const onward = request.pipe(forward(url, { method: request.method, headers, agent: false }));
    const [answer] = await once(onward, 'response');
    return relay(url, answer, response);
  }

  const server = createServer((request, response) =>
    handle(request, response).catch((error) => {
      problems.push(`no answer from ${request.url}: ${error}`);
      response.destroy();
    }),
  );
  server.on('connect', (request, socket) => {
    problems.push(`third party: ${request.url}`);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    takeProblems: () => [...new Set(problems.splice(0))],
    close: () => server.close().closeAllConnections(),
  };
}
