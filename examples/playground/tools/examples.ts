// The biomes that the page offers. Their text and art are read from examples/recipes.

import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";

import { artNames } from "../src/recipe/outline";
import { numberAt, parse } from "../src/recipe/toml";
import type { Example } from "../src/work/library";

type Entry = readonly [name: string, about: string];

/** The page opens on the first. */
const LANDSCAPES: readonly Entry[] = [
  ["alpine_lake", "Ranges over a rippling lake"],
  ["harbor", "A hill town at dusk"],
  ["canyon", "Mesas in the heat"],
  ["neon_city", "A wet street in the rain"],
  ["ascent", "A climb from a forest to the stars"],
  ["sunrise", "A city of towers at dawn"],
  ["old_earth", "Ruins on a golden plain"],
  ["deep_space", "A ringed planet in a nebula"],
  ["forest", "Misty pine woods"],
  ["cavern", "Dripstone lit by crystals"],
  ["reef", "A coral garden"],
  ["glen", "A pack of pixel art"],
  ["pocket", "Drawn for 128 × 64 at one bit"],
];

const STARTERS: readonly Entry[] = [
  ["hills", "A sky and four ridges"],
  ["desert", "Your own art, and a night"],
  ["city", "Built-in families"],
  ["nebula", "A world seen from above"],
];

/** Reads the recipes in `folder`, and copies their art into `artFolder`. */
export async function gatherExamples(folder: string, artFolder: string): Promise<Example[]> {
  const withRecipe =
    (group: string) =>
    async ([name, about]: Entry): Promise<Example> => {
      const text = await readFile(join(folder, `${name}.toml`), "utf8");
      const height = numberAt(parse(text), "design_height");
      if (height === undefined) throw new Error(`${name}.toml has no design_height`);
      const art = [...new Set(artNames(parse(text)).map(({ path }) => path))];
      for (const path of art) await cp(join(folder, path), join(artFolder, path));
      return { name, group, about, height, text, art };
    };
  return [
    ...(await Promise.all(LANDSCAPES.map(withRecipe("Landscapes")))),
    ...(await Promise.all(STARTERS.map(withRecipe("Short recipes to start from")))),
  ];
}
