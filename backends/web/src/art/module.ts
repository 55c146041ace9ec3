/** The second WebAssembly module, which decodes and imports art. It is fetched when it is first needed. */

import { artModuleAddress, download } from "../download.js";
import type { WasmSource } from "../module/instance.js";
import { MultiplaneError } from "../errors.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  art_open(): number;
  art_input(session: number, length: number): number;
  art_call(session: number): void;
}

export interface ArtModuleOptions {
  /** The default is `multiplane-art.wasm`, beside the package's scripts. */
  readonly artWasm?: WasmSource | undefined;
}

/** Is told how many images have been read, and out of how many. */
export type Progress = (done: number, all: number) => void;

/** Runs one of the calls in `art/src/calls.rs`, and gives its value and its arrays of bytes. */
export type ArtCall = (call: object, inputs: readonly Uint8Array[]) => [value: unknown, outputs: Uint8Array<ArrayBuffer>[]];

const ADVICE = "serve multiplane/multiplane-art.wasm, and give its address as `artWasm`";

const compiled = new Map<WasmSource, Promise<WebAssembly.Module>>();

/** An instance of its own, so that its memory is collected with it, and a trap harms no other call. */
export async function openArtModule({ artWasm }: ArtModuleOptions, progress?: Progress): Promise<ArtCall> {
  const module = await compile(artWasm ?? artModuleAddress());
  let outputs: Uint8Array<ArrayBuffer>[] = [];
  // A library brings imports for features that are never used.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => undefined;
  imports.host = {
    output: (start: number, length: number) => outputs.push(new Uint8Array(exports.memory.buffer, start >>> 0, length >>> 0).slice()),
    progress: (done: number, all: number) => progress?.(done, all),
  };
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  const session = exports.art_open();

  return (call, inputs) => {
    outputs = [];
    try {
      for (const input of [...inputs, new TextEncoder().encode(JSON.stringify(call))]) {
        const start = exports.art_input(session, input.length) >>> 0;
        new Uint8Array(exports.memory.buffer).set(input, start);
      }
      exports.art_call(session);
    } catch (cause) {
      throw cause instanceof WebAssembly.RuntimeError ? new MultiplaneError("it cannot be drawn, or does not fit in memory", { cause }) : cause;
    }
    const json = new TextDecoder().decode(outputs.pop());
    const { value, error } = JSON.parse(json, (_, value: unknown) => value ?? undefined) as { value?: unknown; error?: string };
    if (error !== undefined) throw new MultiplaneError(error);
    return [value, outputs];
  };
}

function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return Promise.resolve(source);
  const key = source instanceof URL ? source.href : source;
  let module = compiled.get(key);
  if (!module) {
    module = typeof key === "string" ? download(key, ADVICE).then((code) => WebAssembly.compile(code)) : WebAssembly.compile(key);
    compiled.set(key, module);
    // A download that failed is tried again.
    module.catch(() => compiled.delete(key));
  }
  return module;
}
