/** Calls into the WebAssembly module. `wasm/src/request.rs` reads what is packed here. */

import { MultiplaneError, messageOf } from "./errors.js";

/** The module, its bytes, or where to fetch them. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

/** An array is only a run of arguments. {@link list} and {@link optional} add what Rust needs to read one. */
export type Argument = number | boolean | string | Uint8Array | Uint8ClampedArray | readonly Argument[];

export function list(items: readonly Argument[]): Argument {
  return [items.length, items];
}

export function optional(value: Argument | undefined): Argument {
  return list(value === undefined ? [] : [value]);
}

// Rust trusts the shape of a request, so what a caller gives goes through one of these.

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  return value;
}

export function optionalNumber(value: unknown, name: string): Argument {
  return optional(value === undefined ? undefined : number(value, name));
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

export function point(value: unknown, name: string): readonly [number, number] {
  if (!Array.isArray(value) || value.length !== 2) throw new TypeError(`${name} must be [x, y]`);
  return [number(value[0], `${name}'s x`), number(value[1], `${name}'s y`)];
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  multiplane_open(): number;
  multiplane_inbox(port: number, length: number): number;
  multiplane_run(port: number): number;
}

export class Engine {
  readonly #exports: Exports;
  readonly #port: number;
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  #failure: MultiplaneError | undefined;
  #lastId = 0;

  private constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as unknown as Exports;
    this.#port = this.#exports.multiplane_open();
  }

  static async start(source: WasmSource = new URL("./multiplane.wasm", import.meta.url)): Promise<Engine> {
    const code = typeof source === "string" || source instanceof URL ? await download(source) : source;
    const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    return new Engine(await WebAssembly.instantiate(module));
  }

  /** A number that has named nothing yet. */
  newId(): number {
    return ++this.#lastId;
  }

  call(name: string, ...args: Argument[]): unknown {
    if (this.#failure) throw this.#failure;
    this.#send([name, args]);
    let start: number;
    try {
      start = this.#exports.multiplane_run(this.#port) >>> 0;
    } catch (cause) {
      // A trap leaves Rust's state half changed.
      const message = "the backdrop ran out of memory or met a fault of its own; create another";
      throw (this.#failure = new MultiplaneError(message, { cause }));
    }
    const bytes = new Uint8Array(this.#exports.memory.buffer, start);
    const json = this.#decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    const reply = JSON.parse(json, (_, value: unknown) => value ?? undefined) as { value?: unknown; error?: string };
    if (reply.error !== undefined) throw new MultiplaneError(reply.error);
    return reply.value;
  }

  /** Bytes of the module's memory, which last until the next call. */
  peek(start: number, length: number): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.#exports.memory.buffer, start, length);
  }

  #send(request: Argument): void {
    const parts: (number | Uint8Array | Uint8ClampedArray)[] = [];
    const add = (argument: Argument): void => {
      if (typeof argument === "string") add(this.#encoder.encode(argument));
      else if (typeof argument !== "object") parts.push(Number(argument));
      else if (ArrayBuffer.isView(argument)) parts.push(argument.length, argument);
      else argument.forEach(add);
    };
    add(request);
    const lengthOf = (part: (typeof parts)[number]): number => (typeof part === "number" ? 8 : part.length);
    const length = parts.reduce<number>((sum, part) => sum + lengthOf(part), 0);
    let at = length < 2 ** 31 ? this.#exports.multiplane_inbox(this.#port, length) >>> 0 : 0;
    if (at === 0) throw new MultiplaneError(`there is no room for ${length} more bytes`);
    const { buffer } = this.#exports.memory;
    const [numbers, bytes] = [new DataView(buffer), new Uint8Array(buffer)];
    for (const part of parts) {
      if (typeof part === "number") numbers.setFloat64(at, part, true);
      else bytes.set(part, at);
      at += lengthOf(part);
    }
  }
}

/** The bytes at an address. In Node, that can be a `file:` URL. */
export async function download(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    if (String(url).startsWith("file:") && "process" in globalThis) {
      // Not an import, which bundlers would try to follow.
      return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(new URL(url)));
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new MultiplaneError(`cannot fetch ${String(url)}: ${messageOf(cause)}`, { cause });
  }
}
