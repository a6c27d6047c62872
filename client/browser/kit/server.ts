// The real binary, as a sandbox with a data folder of its own.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** Browsers trust localhost as they trust https, which would hide what breaks on a home network. */
export const HOST = 'yvaldis.test';

const BINARY = process.env.YVALDIS_BINARY ?? '../target/debug/yvaldis';
/** Every run has the same weather, wildlife, waves and reigns. */
const SEED = '1';

export class GameServer {
  /** Chosen by the system at the first start, and kept after that. */
  port = 0;
  /** What follows the address in the link that it prints. */
  query = '';
  private process: ChildProcess | undefined;

  constructor(
    private readonly data: string,
    private readonly flags: string[] = [],
  ) {}

  /** Flags that begin with `lab` are a command of their own, which needs no data folder. */
  async start(): Promise<void> {
    const sandbox = this.flags[0] === 'lab' ? [] : ['--sandbox', '--seed', SEED, '--data', this.data];
    const server = spawn(BINARY, [...sandbox, ...this.flags, '--listen', `127.0.0.1:${this.port}`], {
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const log: string[] = [];
    server.stderr.on('data', (text) => log.push(text));
    this.process = server;
    await once(server, 'spawn');
    for await (const line of createInterface(server.stdout)) {
      const link = line.match(/http:\S+/)?.[0];
      if (!link) continue;
      this.port = Number(new URL(link).port);
      this.query = new URL(link).search.slice(1);
      return;
    }
    throw new Error(`The server stopped before it was ready:\n${log.join('')}`);
  }

  /** One of the host's acts, from the command line. */
  async admin(...act: string[]): Promise<void> {
    await promisify(execFile)(BINARY, ['admin', ...act, '--sandbox', '--data', this.data]);
  }

  /** As a power cut would, with no chance to save. */
  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }
}
