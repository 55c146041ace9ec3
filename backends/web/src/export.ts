/** `multiplane export`, in a WebAssembly module that is fetched only for this. */

import type { LoadOptions } from "./art/library.js";
import { Backdrop, type BackdropOptions, type Tier } from "./backdrop.js";
import { besideScripts, download } from "./download.js";
import type { WasmSource } from "./module/instance.js";

/** A built-in biome, or a recipe's text with its name and art. */
export type ExportSource = { readonly biome: string } | ({ readonly recipe: string | Uint8Array } & LoadOptions);

export interface ExportOptions extends Omit<BackdropOptions, "biome" | "wasm" | "gpu" | "panels"> {
  /** The pixels after which a sheet repeats. The default is 2048. */
  readonly width?: number | undefined;
  /** The height of the game's view in pixels. The default is the biome's design height. */
  readonly height?: number | undefined;
  readonly palette?: string | undefined;
  readonly tier?: Tier | undefined;
  readonly seed?: number | undefined;
  /** The default is `multiplane-export.wasm`, beside the package's scripts. */
  readonly exportWasm?: WasmSource | undefined;
}

/** Layers that repeat with no seam, and the files that describe them to Godot, Tiled and other engines. */
export interface Pack {
  readonly files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  /** The same files as a zip archive. */
  readonly zip: Uint8Array<ArrayBuffer>;
  /** What the pack, or one engine's file, cannot hold. Each line names the layers that it is about. */
  readonly notes: readonly string[];
}

type Place = [start: number, length: number];

const ADVICE = "serve multiplane/multiplane-export.wasm, and give its address as `exportWasm`";

/**
 * Exports a backdrop for any engine. It keeps its thread busy for a second or more, so a page should
 * call it in a worker.
 *
 * @throws {RecipeError} With the line at fault.
 */
export async function exportPack(source: ExportSource, options: ExportOptions = {}): Promise<Pack> {
  const code = options.exportWasm ?? besideScripts(new URL("./multiplane-export.wasm", import.meta.url));
  const wasm = typeof code === "string" || code instanceof URL ? await download(code, ADVICE) : code;
  const backdrop = await Backdrop.create({ ...options, wasm, biome: "biome" in source ? source.biome : undefined });
  if ("recipe" in source) backdrop.setBiome((await backdrop.load(source.recipe, source)).id);

  const engine = Backdrop.engineOf(backdrop);
  const { files, zip, notes } = engine.callPiece("export", options) as { files: [string, Place][]; zip: Place; notes: string[] };
  const copy = (place: Place): Uint8Array<ArrayBuffer> => new Uint8Array(engine.buffer, ...place).slice();
  return { files: new Map(files.map(([name, place]) => [name, copy(place)])), zip: copy(zip), notes };
}
