/** The running WebAssembly module, which grows by pieces. */

import { besideScripts, download, downloadNow } from "../download.js";
import { MultiplaneError } from "../errors.js";
import { NEEDS, PIECES, type Piece } from "../pieces.js";
import { type PieceContents, assemble, readPiece } from "./assemble.js";

/** The module, its bytes, or where to fetch them. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

export type Entry = "multiplane_open" | "multiplane_call" | "multiplane_draw" | `piece_${Piece | "export"}`;

type Exports = Record<Entry, (session: number) => number> & { readonly memory: WebAssembly.Memory };

const PAGE_BYTES = 65_536;
const ADVICE =
  "serve multiplane/multiplane.wasm, and give its address to Backdrop.create as `wasm`; " +
  'on the dev server of Vite 6 or 7, set optimizeDeps.exclude to ["multiplane"]';

export class Instance {
  /** It is another object each time that a piece has been added. */
  exports!: Exports;
  readonly #imports: WebAssembly.ModuleImports;
  /** In the order that they came. It is `undefined` for a module that was given whole. */
  #fetched: Map<Piece, PieceContents> | undefined;
  /** How many of those are in use. */
  #linked = 0;

  constructor(imports: WebAssembly.ModuleImports) {
    this.#imports = imports;
  }

  /** Starts a whole module if there is a `source`, and otherwise the core and `pieces`. */
  async start(source: WasmSource | undefined, pieces: readonly Piece[]): Promise<void> {
    if (source === undefined) {
      this.#fetched = new Map();
      return this.fetch(pieces);
    }
    const code = typeof source === "string" || source instanceof URL ? await download(source, ADVICE) : source;
    const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    this.exports = (await WebAssembly.instantiate(module, this.#importsOf(module))).exports as Exports;
  }

  has(piece: Piece): boolean {
    return this.#fetched ? [...this.#fetched.keys()].slice(0, this.#linked).includes(piece) : `piece_${piece}` in this.exports;
  }

  async fetch(pieces: readonly Piece[]): Promise<void> {
    const fetched = this.#fetched;
    if (!fetched) return;
    const files = this.#missing(pieces).map(async (piece) => [piece, await download(addressOf(piece), ADVICE)] as const);
    for (const [piece, file] of await Promise.all(files)) keep(fetched, piece, file);
    const all = [...fetched.values()];
    if (all.length === this.#linked) return;
    const module = await WebAssembly.compile(assemble(all));
    this.#moveTo(await WebAssembly.instantiate(module, this.#importsOf(module)), all);
  }

  /** For a call that cannot wait. It holds up the thread until the piece has come. */
  fetchNow(wanted: Piece): void {
    if (this.has(wanted)) return;
    if (!this.#fetched) throw new MultiplaneError("the module that was given as `wasm` is not multiplane/multiplane.wasm");
    for (const piece of this.#missing([wanted])) keep(this.#fetched, piece, downloadNow(addressOf(piece), ADVICE));
    const all = [...this.#fetched.values()];
    const module = new WebAssembly.Module(assemble(all));
    this.#moveTo(new WebAssembly.Instance(module, this.#importsOf(module)), all);
  }

  #missing(pieces: readonly Piece[]): Piece[] {
    const needed = new Set<Piece>(["core", ...pieces.flatMap((piece) => [...(NEEDS[piece] ?? []), piece])]);
    return [...needed].filter((piece) => !this.#fetched?.has(piece));
  }

  #moveTo({ exports }: WebAssembly.Instance, pieces: readonly PieceContents[]): void {
    // A later call may have been quicker.
    if (pieces.length <= this.#linked) return;
    const { memory } = exports as Exports;
    if (this.#linked > 0) {
      const old = new Uint8Array(this.exports.memory.buffer);
      memory.grow((old.length - memory.buffer.byteLength) / PAGE_BYTES);
      new Uint8Array(memory.buffer).set(old);
    }
    const bytes = new Uint8Array(memory.buffer);
    for (const { statics } of pieces.slice(this.#linked)) for (const [address, values] of statics) bytes.set(values, address);
    this.exports = exports as Exports;
    this.#linked = pieces.length;
  }

  /** The other imports are those of the conformance kit and of the exporter's zip library, and are never called. */
  #importsOf(module: WebAssembly.Module): WebAssembly.Imports {
    const imports: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => undefined;
    return { ...imports, engine: this.#imports };
  }
}

/** The core comes first. */
function keep(fetched: Map<Piece, PieceContents>, piece: Piece, file: Uint8Array): void {
  const contents = readPiece(file);
  if (contents.build !== (fetched.get("core") ?? contents).build) {
    throw new MultiplaneError(`${addressOf(piece)} and the core beside it come from different builds; reload the page`);
  }
  fetched.set(piece, contents);
}

function addressOf(piece: Piece): string {
  return besideScripts(PIECES[piece]());
}
