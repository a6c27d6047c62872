// A stretch of network between a browser and the server, which can be slow and can be cut.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Delay {
  /** Each way, in milliseconds. */
  mean: number;
  jitter: number;
}

/** Steps of this irrational size spread evenly over a range, and are the same on every run. */
const GOLDEN_RATIO = 0.618033988749895;

export class Relay {
  /** While false, new connections are refused. */
  passable = true;
  private readonly listener = createServer({ noDelay: true }, (browser) => this.join(browser));
  private readonly sockets = new Set<Socket>();
  private chunks = 0;

  constructor(
    private readonly serverPort: number,
    private readonly delay: Delay,
  ) {}

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  async open(): Promise<void> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
  }

  cut(): void {
    this.passable = false;
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private join(browser: Socket): void {
    if (!this.passable) {
      browser.destroy();
      return;
    }
    const server = connect({ host: '127.0.0.1', port: this.serverPort, noDelay: true });
    this.carry(browser, server);
    this.carry(server, browser);
  }

  /** In order, as TCP does: a late chunk holds up those behind it. */
  private carry(from: Socket, to: Socket): void {
    let queue: Promise<unknown> = Promise.resolve();
    const later = (deliver: () => void) => {
      const stray = ((this.chunks++ * GOLDEN_RATIO) % 1) * 2 - 1;
      const due = new Promise((resolve) => setTimeout(resolve, this.delay.mean + stray * this.delay.jitter));
      queue = Promise.all([queue, due]).then(deliver);
    };
    this.sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => from.destroy());
    from.on('close', () => {
      this.sockets.delete(from);
      later(() => to.end());
    });
  }
}
