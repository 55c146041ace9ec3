// The biomes that the page offers. Their text and art are read from examples/recipes.

import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";

import { artNames } from "../src/recipe/outline";
import { parse } from "../src/recipe/toml";
import type { Example } from "../src/work/library";

type Entry = readonly [name: string, height: number, about: string];

/** The page opens on the first. */
const LANDSCAPES: readonly Entry[] = [
  ["alpine_lake", 1080, "Ranges over a rippling lake"],
  ["harbor", 1080, "A hill town at dusk"],
  ["canyon", 1080, "Mesas in the heat"],
  ["neon_city", 1080, "A wet street in the rain"],
  ["ascent", 1080, "A climb from a forest to the stars"],
  ["sunrise", 1080, "A city of towers at dawn"],
  ["old_earth", 1080, "Ruins on a golden plain"],
  ["deep_space", 1080, "A ringed planet in a nebula"],
  ["forest", 1080, "Misty pine woods"],
  ["cavern", 1080, "Dripstone lit by crystals"],
  ["reef", 1080, "A coral garden"],
  ["glen", 160, "A pack of pixel art"],
  ["pocket", 64, "Drawn for 128 × 64 at one bit"],
];

const STARTERS: readonly Entry[] = [
  ["hills", 720, "A sky and four ridges"],
  ["desert", 720, "Your own art, and a night"],
  ["city", 720, "Built-in families"],
  ["nebula", 720, "A world seen from above"],
];

/** Reads the recipes in `folder`, and copies their art into `artFolder`. */
export async function gatherExamples(folder: string, artFolder: string): Promise<Example[]> {
  const withRecipe =
    (group: string) =>
    async ([name, height, about]: Entry): Promise<Example> => {
      const text = await readFile(join(folder, `${name}.toml`), "utf8");
      const art = [...new Set(artNames(parse(text)).map(({ path }) => path))];
      for (const path of art) await cp(join(folder, path), join(artFolder, path));
      return { name, group, about, height, text, art };
    };
  return [
    ...(await Promise.all(LANDSCAPES.map(withRecipe("Landscapes")))),
    ...(await Promise.all(STARTERS.map(withRecipe("Short recipes to start from")))),
  ];
}
