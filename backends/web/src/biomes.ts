/** The built-in biomes that the module leaves out, since their art would add a third to it. */

/** Each address is written out, so that a bundler finds its file. */
export const RECIPES: ReadonlyMap<string, () => URL> = new Map([
  ["alpine_lake", () => new URL("./biomes/alpine_lake.toml", import.meta.url)],
  ["canyon", () => new URL("./biomes/canyon.toml", import.meta.url)],
  ["harbor", () => new URL("./biomes/harbor.toml", import.meta.url)],
  ["pocket", () => new URL("./biomes/pocket.toml", import.meta.url)],
]);

/** The ids of the built-in biomes that `Backdrop.fetchBiome` must fetch before they are used. */
export const FETCHED_BIOMES: readonly string[] = [...RECIPES.keys()];
