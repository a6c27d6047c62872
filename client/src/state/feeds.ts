// News that arrives line by line: chat, refusals, gains and levels.

import { effect, signal } from '@preact/signals';
import type { Channel } from '../generated/Channel';
import type { Haul } from '../generated/Haul';
import type { Notice } from '../generated/Notice';

export interface Entry<T> {
  /** Counts up within a feed. */
  id: number;
  value: T;
}

/** The latest few of something, oldest first. With a lifetime, entries leave by themselves. */
export class Feed<T> {
  readonly entries = signal<readonly Entry<T>[]>([]);
  private posted = 0;

  constructor(
    private readonly capacity: number,
    private readonly lifetimeSeconds?: number,
  ) {}

  post(value: T): void {
    const entry = { id: ++this.posted, value };
    this.entries.value = [...this.entries.peek(), entry].slice(-this.capacity);
    if (this.lifetimeSeconds === undefined) return;
    setTimeout(() => {
      this.entries.value = this.entries.peek().filter((each) => each !== entry);
    }, this.lifetimeSeconds * 1000);
  }

  /** Hears each entry that is posted from now on. */
  follow(hear: (value: T) => void): void {
    let heard = this.posted;
    this.entries.subscribe((entries) => {
      const news = entries.filter(({ id }) => id > heard);
      heard = this.posted;
      for (const { value } of news) hear(value);
    });
  }

  /** Takes down whatever would show while `isBusy`, and posts it afresh afterwards. */
  holdWhile(isBusy: () => boolean): void {
    const held: T[] = [];
    effect(() => {
      const entries = this.entries.value;
      if (!isBusy()) for (const value of held.splice(0)) this.post(value);
      else if (entries.length > 0) {
        held.push(...entries.map(({ value }) => value));
        this.clear();
      }
    });
  }

  remove(isUnwanted: (value: T) => boolean): void {
    this.entries.value = this.entries.peek().filter(({ value }) => !isUnwanted(value));
  }

  clear(): void {
    this.entries.value = [];
  }
}

export type ChatLine =
  | { kind: 'chat'; name: string; text: string; channel: Channel }
  | { kind: 'said'; npc: string; line: string }
  | { kind: 'announced'; text: string }
  | { kind: 'told'; notice: Notice };

export const chatLog = new Feed<ChatLine>(100);
export const refusals = new Feed<Notice>(1, 2.5);
export const gains = new Feed<Haul>(5, 5);
/** The level that the player has just reached. */
export const levelUps = new Feed<number>(1, 4);
