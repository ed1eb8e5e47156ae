import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from './journey.ts';
import { apiUrl, siteUrl } from './servers.ts';

/** All that lies between a browser and our servers. Unlike Playwright's routes, it holds a service worker too. */
export class Network {
  /** `cut` drops every connection. `hanging` accepts each request and never answers. */
  private state: 'up' | 'cut' | 'hanging' = 'up';
  private readonly senders = new Map<string, (text: string, response: ServerResponse) => unknown>();
  private readonly server = createServer((request, response) => this.carry(request, response));

  private carry(request: IncomingMessage, response: ServerResponse): void {
    if (this.state === 'hanging') return;
    const url = new URL(request.url!);
    if (this.state === 'cut' || ![siteUrl(), apiUrl()].includes(url.origin)) return void response.destroy();
    const send = this.senders.get(url.pathname);
    if (send) {
      return void fetch(url).then(async (file) => {
        response.setHeader('Content-Type', file.headers.get('Content-Type')!);
        send(await file.text(), response);
      });
    }
    const onward = forward(url, { method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }

  async open(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  set(state: Network['state']): void {
    this.state = state;
    this.server.closeAllConnections();
  }

  /** From now on this file of the site ends with that text, as if another version had been deployed. */
  appendTo(path: string, text: string): void {
    this.senders.set(path, (file, response) => response.end(file + text));
  }

  /** This file of the site arrives only as far as that text. Gives the function that sends the rest. */
  pauseBefore(path: string, text: string): () => void {
    let resume = (): void => undefined;
    const resumed = new Promise<void>((resolve) => (resume = resolve));
    this.senders.set(path, (file, response) => {
      const at = file.indexOf(text);
      response.write(file.slice(0, at));
      return resumed.then(() => response.end(file.slice(at)));
    });
    return resume;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }
}

/** A journey whose browser reaches everything through `network`. */
export const test = base.extend<{ network: Network }>({
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  network: async ({}, use) => {
    const network = new Network();
    await use(network);
    network.close();
  },
  proxy: async ({ network }, use) => use({ server: await network.open(), bypass: '<-loopback>' }),
});
