// One socket to the server, from its opening to its close, with the beat of syncs that sets the clock.

import type { Frame } from '../generated/Frame';
import type { Intent } from '../generated/Intent';
import type { Codec } from './codec';

/** Neither is a multiple of a tick, so that syncs fall on every part of one. */
const BURST_MILLISECONDS = 35;
const BEAT_MILLISECONDS = 485;
const BURST_SYNCS = 6;
/**
 * A socket can die without closing. Beats are counted, not seconds, because a hidden tab's timers crawl. They
 * come to a little more than a node's lease, so that another has the hero by the time that the page asks.
 */
const MOST_SILENT_BEATS = 14;

export interface SocketOwner {
  receive(frame: Frame): void;
  /** It is time to send a sync. */
  beat(): void;
  /** `reason` is a `Farewell` if the server gave one. Not called after `close`. */
  lost(reason: string): void;
}

export class Socket {
  private readonly socket: WebSocket;
  private readonly listening = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private welcomed = false;
  private burstLeft = 0;
  private silentBeats = 0;

  constructor(
    private readonly codec: Codec,
    private readonly owner: SocketOwner,
  ) {
    const { signal } = this.listening;
    this.socket = new WebSocket(new URL('ws', location.href).href.replace(/^http/, 'ws'));
    this.socket.binaryType = 'arraybuffer';
    this.socket.addEventListener('message', ({ data }) => this.receive(data), { signal });
    this.socket.addEventListener('close', ({ reason }) => this.lose(reason), { signal });
    document.addEventListener('visibilitychange', () => this.burst(), { signal });
    this.schedule();
  }

  /** Until the server's welcome, and between islands, there is no hero to speak for. */
  send(intent: Intent): void {
    if (this.welcomed && this.socket.readyState === WebSocket.OPEN)
      this.socket.send(this.codec.encode(intent));
  }

  close(): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.socket.close();
  }

  private receive(data: ArrayBuffer): void {
    const frame = this.codec.decode(new Uint8Array(data));
    const isWelcome = frame.updates.some((update) => 'welcome' in update);
    this.welcomed = (this.welcomed || isWelcome) && !frame.updates.some((update) => 'sailing' in update);
    this.silentBeats = 0;
    this.owner.receive(frame);
    if (isWelcome) this.burst();
  }

  private lose(reason: string): void {
    this.close();
    this.owner.lost(reason);
  }

  private burst(): void {
    this.burstLeft = BURST_SYNCS;
    this.beat();
  }

  private beat(): void {
    if (this.burstLeft <= 0 && ++this.silentBeats > MOST_SILENT_BEATS) {
      this.lose('');
      return;
    }
    this.owner.beat();
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.beat(), --this.burstLeft > 0 ? BURST_MILLISECONDS : BEAT_MILLISECONDS);
  }
}
