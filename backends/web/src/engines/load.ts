import type { LoadOptions } from "../art/library.js";
import { Backdrop, type BackdropOptions } from "../backdrop.js";

/** How an engine's loader makes a backdrop. `name` and `files` are for a recipe that a bundler has renamed. */
export interface AssetOptions extends Omit<BackdropOptions, "biome">, LoadOptions {}

/** A backdrop that shows a built-in biome, or else the recipe at an address. */
export async function loadBackdrop(source: { biome: string } | { url: string }, options: AssetOptions): Promise<Backdrop> {
  if ("biome" in source) return Backdrop.create({ ...options, ...source });
  const backdrop = await Backdrop.create(options);
  backdrop.setBiome((await backdrop.fetch(source.url, options)).id);
  return backdrop;
}
