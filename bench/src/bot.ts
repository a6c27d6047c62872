// A client that joins, steers and counts what it is sent. It decodes nothing, to leave the processor to the room.

import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { anyHeading, msToNextTurn } from './load.ts';

export class Bot {
  frames = 0;
  bytes = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (frame: Buffer) => {
      this.frames++;
      this.bytes += frame.length;
    });
    // The socket closes next, and is counted then.
    socket.on('error', (error) => console.error(error.message));
    keepSteering((heading) => socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, 'steer', heading)));
  }

  /** Goes through the same matchmaking and handshake as the SDK. */
  static async join(url: string, roomId: string) {
    const answer = await fetch(new URL(`/matchmake/joinById/${roomId}`, url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{}',
    });
    if (!answer.ok) throw new Error(`no seat in the room: ${await answer.text()}`);
    const seat = (await answer.json()) as { processId: string; sessionId: string };
    const socket = new WebSocket(new URL(`/${seat.processId}/${roomId}?sessionId=${seat.sessionId}`, url));
    const [greeting]: Buffer[] = await once(socket, 'message');
    if (greeting?.[0] !== Protocol.JOIN_ROOM) throw new Error(`turned away from the room: ${greeting}`);
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    return new Bot(socket);
  }

  get isConnected() {
    return this.socket.readyState === WebSocket.OPEN;
  }
}

export function keepSteering(steer: (heading: number) => void) {
  const turn = () => {
    steer(anyHeading());
    setTimeout(turn, msToNextTurn());
  };
  setTimeout(turn, Math.random() * msToNextTurn());
}
