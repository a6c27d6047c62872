// Postcard's scalars: variable-length integers, little-endian floats and counted strings.

const DIGIT = 128;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class ByteReader {
  private readonly view: DataView;
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  byte(): number {
    return this.view.getUint8(this.offset++);
  }

  /** Multiplies, because a shift would stop at 32 bits. */
  varint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= DIGIT) {
      const byte = this.byte();
      value += (byte % DIGIT) * scale;
      if (byte < DIGIT) return value;
    }
  }

  float(): number {
    this.offset += 4;
    return this.view.getFloat32(this.offset - 4, true);
  }

  text(): string {
    const length = this.varint();
    this.offset += length;
    if (this.offset > this.bytes.length) throw new RangeError('A string runs past the end of its message');
    return decoder.decode(this.bytes.subarray(this.offset - length, this.offset));
  }
}

export class ByteWriter {
  private readonly bytes: number[] = [];

  byte(value: number): void {
    this.bytes.push(value);
  }

  varint(value: number): void {
    let rest = value;
    for (; rest >= DIGIT; rest = Math.floor(rest / DIGIT)) this.byte((rest % DIGIT) + DIGIT);
    this.byte(rest);
  }

  float(value: number): void {
    const view = new DataView(new ArrayBuffer(4));
    view.setFloat32(0, value, true);
    this.bytes.push(...new Uint8Array(view.buffer));
  }

  text(value: string): void {
    const encoded = encoder.encode(value);
    this.varint(encoded.length);
    this.bytes.push(...encoded);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(this.bytes);
  }
}
