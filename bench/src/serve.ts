// Serves the room on a free port of loopback, as `yvaldis serve` does the game.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM } from './load.ts';
import { FieldRoom } from './room.ts';

// Holds a whole tick's patches, so that the encoder never has to grow it and start again.
Encoder.BUFFER_SIZE = 1024 * 1024;

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define(ROOM, FieldRoom);
await server.listen(0, '127.0.0.1');
console.log(`Colyseus is ready: http://127.0.0.1:${(http.address() as AddressInfo).port}`);
