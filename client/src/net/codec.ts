// Reads and writes postcard by the server's own layout, in the shapes of the generated types.

import type { Frame } from '../generated/Frame';
import type { Intent } from '../generated/Intent';
import type { Motion } from '../generated/Motion';
import { ByteReader, ByteWriter } from './bytes';

type Scalar = 'BOOL' | 'U8' | 'U16' | 'U32' | 'U64' | 'I32' | 'F32' | 'STR';

/** The part of serde-reflection's notation that the protocol uses. */
type Format =
  | Scalar
  | { TYPENAME: string }
  | { NEWTYPE: Format }
  | { OPTION: Format }
  | { SEQ: Format }
  | { TUPLEARRAY: { CONTENT: Format; SIZE: number } }
  | { MAP: { KEY: Format; VALUE: Format } }
  | { STRUCT: Record<string, Format>[] }
  | { ENUM: Record<string, Record<string, Format | 'UNIT'>> };

export type Layout = Record<string, Format>;

/** The layout vouches for the type of each value, which the compiler cannot see. */
interface Coder {
  read(input: ByteReader): unknown;
  write(output: ByteWriter, value: unknown): void;
}

function coder<T>(read: (input: ByteReader) => T, write: (output: ByteWriter, value: T) => void): Coder {
  return { read, write };
}

const VARINT = coder(
  (input) => input.varint(),
  (output, value) => output.varint(value),
);

const SCALARS: Record<Scalar, Coder> = {
  BOOL: coder(
    (input) => input.byte() === 1,
    (output, value) => output.byte(Number(value)),
  ),
  U8: coder(
    (input) => input.byte(),
    (output, value) => output.byte(value),
  ),
  U16: VARINT,
  U32: VARINT,
  U64: VARINT,
  // Zigzag: the even numbers stand for 0, 1, 2 and so on, and the odd for -1, -2, -3.
  I32: coder(
    (input) => {
      const folded = input.varint();
      return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
    },
    (output, value) => output.varint(value < 0 ? -2 * value - 1 : 2 * value),
  ),
  F32: coder(
    (input) => input.float(),
    (output, value) => output.float(value),
  ),
  STR: coder(
    (input) => input.text(),
    (output, value) => output.text(value),
  ),
};

function option(some: Coder): Coder {
  return coder(
    (input) => (input.byte() ? some.read(input) : null),
    (output, value) => {
      const isSome = value !== null && value !== undefined;
      output.byte(Number(isSome));
      if (isSome) some.write(output, value);
    },
  );
}

/** Without a fixed `size`, the count comes first. */
function list(item: Coder, size?: number): Coder {
  return coder(
    (input) => Array.from({ length: size ?? input.varint() }, () => item.read(input)),
    (output, values) => {
      if (size === undefined) output.varint(values.length);
      for (const value of values) item.write(output, value);
    },
  );
}

function map(key: Coder, item: Coder): Coder {
  return coder<Record<string, unknown>>(
    (input) =>
      Object.fromEntries(Array.from({ length: input.varint() }, () => [key.read(input), item.read(input)])),
    (output, record) => {
      const entries = Object.entries(record);
      output.varint(entries.length);
      for (const [name, value] of entries) {
        key.write(output, name);
        item.write(output, value);
      }
    },
  );
}

function struct(fields: { name: string; body: Coder }[]): Coder {
  return coder(
    (input) => {
      const record: Record<string, unknown> = {};
      for (const { name, body } of fields) record[name] = body.read(input);
      return record;
    },
    (output, record) => {
      for (const { name, body } of fields) body.write(output, record[name]);
    },
  );
}

/** A variant is its bare name, or an object with its name as the one key. */
function choice(variants: { name: string; body: Coder | null }[]): Coder {
  return coder<string | Record<string, unknown>>(
    (input) => {
      const variant = variants[input.varint()];
      if (!variant) throw new RangeError('A message holds a variant that the layout lacks');
      return variant.body ? { [variant.name]: variant.body.read(input) } : variant.name;
    },
    (output, value) => {
      const isBare = typeof value === 'string';
      const index = variants.findIndex(({ name }) => (isBare ? name === value : name in value));
      const variant = variants[index];
      if (!variant) throw new RangeError(`The layout has no variant for ${JSON.stringify(value)}`);
      output.varint(index);
      if (!isBare) variant.body?.write(output, value[variant.name]);
    },
  );
}

/** The steps to a unit, to a unit a second and to a radian, as in the server's `motion.rs`. */
const [PLACE, VELOCITY, FACING] = [128, 1024, 20];

/** Only the server writes one. */
function unpacked(packed: Coder): Coder {
  return {
    write: packed.write,
    read(input): Motion {
      const { at, velocity, facing } = packed.read(input) as Motion;
      return {
        at: [at[0] / PLACE, at[1] / PLACE],
        velocity: [velocity[0] / VELOCITY, velocity[1] / VELOCITY],
        facing: facing / FACING,
      };
    },
  };
}

function compile(layout: Layout, format: Format | undefined): Coder {
  const inner = (part: Format | undefined) => compile(layout, part);
  if (typeof format === 'string' && format in SCALARS) return SCALARS[format];
  if (typeof format === 'object') {
    if ('TYPENAME' in format) {
      const named = inner(layout[format.TYPENAME]);
      return format.TYPENAME === 'PackedMotion' ? unpacked(named) : named;
    }
    if ('NEWTYPE' in format) return inner(format.NEWTYPE);
    if ('OPTION' in format) return option(inner(format.OPTION));
    if ('SEQ' in format) return list(inner(format.SEQ));
    if ('TUPLEARRAY' in format) return list(inner(format.TUPLEARRAY.CONTENT), format.TUPLEARRAY.SIZE);
    if ('MAP' in format) return map(inner(format.MAP.KEY), inner(format.MAP.VALUE));
    if ('STRUCT' in format) {
      const fields = format.STRUCT.flatMap((field) => Object.entries(field));
      return struct(fields.map(([name, body]) => ({ name, body: inner(body) })));
    }
    if ('ENUM' in format) {
      const variants = Object.values(format.ENUM).flatMap((variant) => Object.entries(variant));
      return choice(variants.map(([name, body]) => ({ name, body: body === 'UNIT' ? null : inner(body) })));
    }
  }
  throw new TypeError(`The codec cannot read ${JSON.stringify(format)}`);
}

export class Codec {
  private readonly frame: Coder;
  private readonly intent: Coder;

  constructor(layout: Layout) {
    this.frame = compile(layout, layout.Frame);
    this.intent = compile(layout, layout.Intent);
  }

  decode(bytes: Uint8Array): Frame {
    return this.frame.read(new ByteReader(bytes)) as Frame;
  }

  encode(intent: Intent): Uint8Array<ArrayBuffer> {
    const output = new ByteWriter();
    this.intent.write(output, intent);
    return output.finish();
  }
}
