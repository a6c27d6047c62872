// The codec against messages that the server's own types wrote.

import { describe, expect, it } from 'vitest';
import layout from '../generated/fixtures/layout.json';
import messages from '../generated/fixtures/messages.json';
import { Codec } from './codec';

const codec = new Codec(layout);

/** JSON holds the shortest decimal of each 32-bit float, and the wire holds the float itself. */
function asFloats(value: unknown): unknown {
  const round = (_: string, each: unknown) =>
    typeof each === 'number' && each % 1 ? Math.fround(each) : each;
  return JSON.parse(JSON.stringify(value), round);
}

describe('the codec', () => {
  it('reads every frame as the server wrote it', () => {
    expect(messages.frames.length).toBeGreaterThan(0);
    for (const { bytes, value } of messages.frames) {
      expect(asFloats(codec.decode(Uint8Array.from(bytes)))).toEqual(asFloats(value));
    }
  });

  it('writes every intent as the server reads it', () => {
    expect(messages.intents.length).toBeGreaterThan(0);
    for (const { bytes, value } of messages.intents) expect([...codec.encode(value)]).toEqual(bytes);
  });

  it('refuses a frame that is cut short', () => {
    for (const { bytes } of messages.frames) {
      expect(() => codec.decode(Uint8Array.from(bytes.slice(0, -1)))).toThrow(RangeError);
    }
  });

  it('keeps the sign of a number, as postcard folds it', () => {
    const signed = new Codec({ Frame: { SEQ: 'I32' }, Intent: { SEQ: 'I32' } });
    const bytes = [4, 0, 1, 2, 199, 1];
    expect(signed.decode(Uint8Array.from(bytes))).toEqual([0, -1, 1, -100]);
    expect([...signed.encode([0, -1, 1, -100])]).toEqual(bytes);
  });

  it('refuses a layout that it could misread', () => {
    expect(() => new Codec({ ...layout, Vitals: { STRUCT: [{ at: 'F64' }] } })).toThrow('F64');
  });
});
