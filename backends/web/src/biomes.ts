/** The recipes of the built-in biomes. Each address is written out, so that a bundler finds its file. */

import { besideScripts, download } from "./download.js";
import { MultiplaneError } from "./errors.js";

/** Those that every backdrop knows. They are in the `stock` piece too. */
const STOCK: ReadonlyMap<string, () => URL> = new Map([
  ["sunrise", () => new URL("./biomes/sunrise.toml", import.meta.url)],
  ["old_earth", () => new URL("./biomes/old_earth.toml", import.meta.url)],
  ["deep_space", () => new URL("./biomes/deep_space.toml", import.meta.url)],
  ["forest", () => new URL("./biomes/forest.toml", import.meta.url)],
  ["cavern", () => new URL("./biomes/cavern.toml", import.meta.url)],
  ["reef", () => new URL("./biomes/reef.toml", import.meta.url)],
]);

/** Those with art of their own. Each is also a piece, for a page that has no reader. */
export const RECIPES: ReadonlyMap<string, () => URL> = new Map([
  ["alpine_lake", () => new URL("./biomes/alpine_lake.toml", import.meta.url)],
  ["canyon", () => new URL("./biomes/canyon.toml", import.meta.url)],
  ["harbor", () => new URL("./biomes/harbor.toml", import.meta.url)],
  ["pocket", () => new URL("./biomes/pocket.toml", import.meta.url)],
  ["neon_city", () => new URL("./biomes/neon_city.toml", import.meta.url)],
  ["ascent", () => new URL("./biomes/ascent.toml", import.meta.url)],
]);

/** The ids of the built-in biomes that `Backdrop.fetchBiome` must fetch before they are used. */
export const FETCHED_BIOMES: readonly string[] = [...RECIPES.keys()];

/** The ids of all the built-in biomes. */
export const BUILT_IN: readonly string[] = [...STOCK.keys(), ...FETCHED_BIOMES];

/** Fetches the text of a built-in biome's recipe, to edit and give to `Backdrop.load`. */
export async function builtInRecipe(id: string): Promise<string> {
  const url = STOCK.get(id) ?? RECIPES.get(id);
  if (!url) throw new MultiplaneError(`there is no built-in biome \`${id}\`; choose from ${BUILT_IN.join(", ")}`);
  return new TextDecoder().decode(await download(besideScripts(url())));
}
