/** The numbers and lists that a WebAssembly file is made of. */

export class Reader {
  readonly #bytes: Uint8Array;
  #at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.#at = at;
  }

  get isDone(): boolean {
    return this.#at >= this.#bytes.length;
  }

  skip(length: number): this {
    this.#at += length;
    return this;
  }

  /** In LEB128, and not negative. */
  number(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.#at++];
      if (byte === undefined) throw new RangeError("a WebAssembly file is cut short");
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
  }

  /** Where some bytes lie that follow their length. */
  place(): { start: number; end: number } {
    const length = this.number();
    if (this.#at + length > this.#bytes.length) throw new RangeError("a WebAssembly file is cut short");
    return { start: this.#at, end: (this.#at += length) };
  }

  sized(): Uint8Array {
    const { start, end } = this.place();
    return this.#bytes.subarray(start, end);
  }

  list<T>(read: (reader: this) => T): T[] {
    return Array.from({ length: this.number() }, () => read(this));
  }

  rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }
}

/** A number that is not negative, in as few bytes as LEB128 allows. */
export function leb(value: number, isSigned = false): Uint8Array {
  const bytes = [];
  for (; value >= (isSigned ? 0x40 : 0x80); value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Uint8Array.of(...bytes, value);
}

export function concat(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Bytes or text, after their length. */
export function sized(body: Uint8Array | string): Uint8Array {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  return concat([leb(bytes.length), bytes]);
}

export function list(items: readonly Uint8Array[]): Uint8Array {
  return concat([leb(items.length), ...items]);
}

export function section(id: number, body: Uint8Array): Uint8Array {
  return concat([leb(id), sized(body)]);
}
