// Launching the player's own boat.

import { land } from './session';
import { setSail } from './voyage';
import { closeWindow } from './windows';
import { outbox, world } from './world';

/** Where the boat is bound, until the server answers. */
let bound: string | null = null;

export function launch(island: string): void {
  bound = island;
  outbox.send({ ask: { launch: { island } } });
}

function castOff(): void {
  if (bound === null) return;
  // Along a coast the server only moves the hero, and announces no crossing.
  if (bound === land.value?.island) setSail(bound);
  bound = null;
  closeWindow('professions');
}

world.listen({
  sailing: castOff,
  teleported: ({ unit }) => unit === world.welcome?.you && castOff(),
  refused() {
    bound = null;
  },
});
