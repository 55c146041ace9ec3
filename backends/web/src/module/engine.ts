/** Calls into the WebAssembly module, which reads each call's arguments by name: see `wasm/src/js.rs`. */

import { MultiplaneError } from "../errors.js";
import type { Piece } from "../pieces.js";
import { type Entry, Instance, type WasmSource } from "./instance.js";

interface Answer {
  readonly value?: unknown;
  readonly error?: string;
  readonly typeError?: string;
}

export class Engine {
  readonly #decoder = new TextDecoder();
  /** What Rust has a handle to in this call. A handle is an index, and the array is kept for the next call. */
  readonly #values: unknown[] = [];
  #valueCount = 0;
  /** The names of properties, by their addresses in the module, so that each is decoded once. */
  readonly #names = new Map<number, string>();
  readonly instance = new Instance(this.#imports());
  #session = 0;
  /** A view of the memory, and the exports that have it. Asking them for it each time is slow. */
  #numbers = new Float64Array(0);
  #viewed: unknown;
  #answer: string | undefined;
  #failure: MultiplaneError | undefined;
  #lastId = 0;

  static async start(source: WasmSource | undefined, pieces: readonly Piece[]): Promise<Engine> {
    const engine = new Engine();
    await engine.instance.start(source, pieces);
    engine.#session = engine.instance.exports.multiplane_open(0);
    return engine;
  }

  /** A number that has named nothing yet. */
  newId(): number {
    return ++this.#lastId;
  }

  call(name: string, args: object = {}): unknown {
    return this.#run("multiplane_call", { name, arguments: args });
  }

  /** Makes the one call that a piece has. */
  callPiece(piece: Piece | "export", args: object = {}): unknown {
    if (piece !== "export") this.instance.fetchNow(piece);
    return this.#run(`piece_${piece}`, args);
  }

  /** Draws a frame, and gives the address of its pixels or commands in {@link buffer}. They last until its renderer draws again. */
  draw(args: object): number {
    return this.#run("multiplane_draw", args) as number;
  }

  /** The module's memory. It is another object each time that the memory has grown, or a piece has been added. */
  get buffer(): ArrayBuffer {
    return this.#memory().buffer;
  }

  #memory(): Float64Array<ArrayBuffer> {
    const { exports } = this.instance;
    // A view is emptied when its memory grows.
    if (this.#viewed !== exports || this.#numbers.length === 0) this.#numbers = new Float64Array((this.#viewed = exports).memory.buffer);
    return this.#numbers;
  }

  #run(entry: Entry, args: object): unknown {
    if (this.#failure) throw this.#failure;
    if (this.#valueCount > 0) throw new MultiplaneError("a getter in a call's arguments cannot use the backdrop");
    this.#answer = undefined;
    this.#handle(args);
    let result: number;
    try {
      result = this.instance.exports[entry](this.#session) >>> 0;
    } catch (cause) {
      // A trap leaves Rust's state half changed.
      const message = "the backdrop ran out of memory or met a fault of its own; create another";
      throw (this.#failure = new MultiplaneError(message, { cause }));
    } finally {
      this.#values.fill(undefined, 0, this.#valueCount);
      this.#valueCount = 0;
    }
    const json = this.#answer as string | undefined;
    return json === undefined ? result : valueOf(json);
  }

  #imports(): WebAssembly.ModuleImports {
    const values = this.#values;
    const bytes = (start: number, length?: number): Uint8Array => new Uint8Array(this.buffer, start >>> 0, length);
    return {
      property: (object: number, start: number, length: number, out: number) => {
        let name = this.#names.get(start);
        // One name may be stored as the start of another.
        if (name?.length !== length) this.#names.set(start, (name = this.#decoder.decode(bytes(start, length))));
        try {
          return this.#give((values[object] as Record<string, unknown>)[name], out);
        } catch {
          // A getter threw, and Rust cannot unwind. It will refuse a value of no kind.
          return 0;
        }
      },
      element: (list: number, index: number, out: number) => this.#give((values[list] as unknown[])[index], out),
      entries: (object: number) => this.#handle(Object.entries(values[object] as object)),
      length: (value: number) => (values[value] as ArrayLike<unknown>).length,
      code_unit: (text: number, index: number) => (values[text] as string).charCodeAt(index),
      copy_bytes: (source: number, out: number) => bytes(out).set(values[source] as Uint8Array),
      answer: (start: number, length: number) => void (this.#answer = this.#decoder.decode(bytes(start, length))),
    };
  }

  /** Writes a number, or a handle to any other value, at the address `out`, and gives its kind. */
  #give(value: unknown, out: number): number {
    this.#memory()[out >>> 3] = typeof value === "number" ? value : this.#handle(value);
    return kindOf(value).charCodeAt(0);
  }

  #handle(value: unknown): number {
    this.#values[this.#valueCount] = value;
    return this.#valueCount++;
  }
}

/** The letters of `Kind` in `js.rs`. */
function kindOf(value: unknown): string {
  if (value === undefined || value === null) return "-";
  if (typeof value === "number") return "n";
  if (typeof value === "string") return "t";
  if (Array.isArray(value)) return "l";
  if (value instanceof Uint8Array) return "b";
  return typeof value === "object" ? "o" : "?";
}

function valueOf(json: string): unknown {
  const { value, error, typeError } = JSON.parse(json, (_, value: unknown) => value ?? undefined) as Answer;
  if (typeError !== undefined) throw new TypeError(typeError);
  if (error !== undefined) throw new MultiplaneError(error);
  return value;
}
