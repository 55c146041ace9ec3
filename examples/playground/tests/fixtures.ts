// Recipes and art that the tests share.

import { join } from "node:path";

import { PNG } from "pngjs";

export const RECIPES = join(import.meta.dirname, "../../recipes");

export const ZIPS = join(import.meta.dirname, "../../viewer/tests/import/zips");
export const ART = join(import.meta.dirname, "../../../core/recipe/tests/fixtures");

export const COMMENTED = `# A note at the top: height = 1
sky = "sky"  # beside the sky

[palette]
sky = "#204060"   # slate
hill = '#8ac'     # short, in single quotes

[palettes.night]  # only the sky changes
sky = "#000010"

# The only layer
[[layer]]
id = "hill"
kind = "ridge"
slot = "mid"
parallax = [0.3,   0.1] # across, down
tint = "hill"
height   =   200 # was 300
min_tier = "low" # last of its table
# At the end
`;

/** `paint` gives `0xrrggbbaa`. */
export function png(width: number, height: number, paint: (x: number, y: number) => number): Buffer {
  const image = new PNG({ width, height });
  for (let n = 0; n < width * height; n++) image.data.writeUInt32BE(paint(n % width, Math.floor(n / width)), 4 * n);
  return PNG.sync.write(image);
}

/** A layer of a pack, filled below a zigzag. */
export function hills(skyline: number, colour: number, width = 240, height = 120): Buffer {
  return png(width, height, (x, y) => (y > skyline + Math.abs((x % 40) - 20) ? colour : 0));
}

/** A red tree with a green trunk. */
export const TREE = png(24, 24, (x, y) =>
  Math.abs(x - 12) < y / 2 && y < 18 ? 0xe02030ff : Math.abs(x - 12) < 2 ? 0x20a040ff : 0,
);

export const TRIANGLE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M50 5 95 100H5Z"/></svg>`;

/** Pixels that no compression shortens. */
export function noise(side: number): Buffer {
  let state = 1;
  return png(side, side, () => ((state = Math.imul(state, 1664525) + 1013904223) | 255) >>> 0);
}
