// Holds a socket's frames back, in order, while the page fetches the pack that they belong to.

import type { Frame } from '../generated/Frame';

export interface SluiceOwner {
  /** The hash of the pack that the page has. */
  pack(): string | undefined;
  /** Fetches another, and resolves to what puts it in place. */
  fetch(hash: string, frame: Frame): Promise<() => void>;
  apply(frame: Frame, before?: () => void): void;
  /** The pack could not be fetched. Nothing more is applied. */
  failed(error: unknown): void;
}

export class Sluice {
  private held: Frame[] | undefined;
  private isShut = false;

  constructor(private readonly owner: SluiceOwner) {}

  receive(frame: Frame): void {
    if (this.held) {
      this.held.push(frame);
      return;
    }
    const hash = frame.updates.flatMap((update) => ('edition' in update ? update.edition.pack : [])).at(-1);
    if (hash === undefined || hash === this.owner.pack()) this.owner.apply(frame);
    else this.hold(hash, frame);
  }

  /** Drops whatever is held. */
  shut(): void {
    this.isShut = true;
  }

  private hold(hash: string, first: Frame): void {
    const held: Frame[] = [];
    this.held = held;
    this.owner.fetch(hash, first).then(
      (install) => {
        if (this.isShut) return;
        this.held = undefined;
        this.owner.apply(first, install);
        for (const frame of held) this.receive(frame);
      },
      (error) => this.isShut || this.owner.failed(error),
    );
  }
}
