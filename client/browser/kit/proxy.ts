// A reverse proxy that serves the game under a path, as a host's nginx would.

import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';

export class ReverseProxy {
  /** What was asked for outside the path. */
  readonly strays: string[] = [];
  private readonly listener = createServer((asked, answer) => this.forward(asked, answer));

  /** `path` begins and ends with a slash. */
  constructor(
    private readonly serverPort: number,
    readonly path: string,
  ) {
    this.listener.on('upgrade', (asked, browser) => this.tunnel(asked, browser));
  }

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  async open(): Promise<void> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.listener.close();
    this.listener.closeAllConnections();
  }

  /** `Host` is replaced, so the server knows its own origin only if it believes the forwarded one. */
  private rewrite({ url = '', method, headers, socket }: IncomingMessage) {
    if (!url.startsWith(this.path)) {
      this.strays.push(url);
      return undefined;
    }
    return {
      method,
      path: url.slice(this.path.length - 1),
      headers: {
        ...headers,
        host: `127.0.0.1:${this.serverPort}`,
        'x-forwarded-host': headers.host,
        'x-forwarded-for': socket.remoteAddress,
        'x-forwarded-proto': 'http',
      },
    };
  }

  private forward(asked: IncomingMessage, answer: ServerResponse): void {
    const inner = this.rewrite(asked);
    if (!inner) {
      answer.writeHead(404).end();
      return;
    }
    const onward = request({ ...inner, host: '127.0.0.1', port: this.serverPort, agent: false }, (reply) =>
      pipeline(reply, answer.writeHead(reply.statusCode ?? 502, reply.headers), () => {}),
    );
    asked.pipe(onward).on('error', () => answer.destroy());
  }

  private tunnel(asked: IncomingMessage, browser: Duplex): void {
    const inner = this.rewrite(asked);
    if (!inner) {
      browser.destroy();
      return;
    }
    const server = connect({ host: '127.0.0.1', port: this.serverPort, noDelay: true });
    const headers = Object.entries(inner.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${inner.path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(browser, server, browser, () => {});
  }
}
