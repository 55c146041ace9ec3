/** Times pans in PixiJS and Phaser. `backends/web/bench engines` runs it. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { exportPack } from "multiplane";

import { launch } from "../browser.js";
import { buildPages } from "../engines/build.js";
import type {} from "./race.js";

const ENGINES = ["pixi", "phaser"];
const built = await buildPages(ENGINES.map((engine) => `bench/${engine}`));
const browser = await launch();
const row = (numbers: number[], digits: number): string => numbers.map((number) => number.toFixed(digits).padStart(7)).join("");

console.log("1920x1080. The main thread's ms for a frame: median, mean, worst. Then its uploads in KiB: mean, worst");
for (const biome of process.argv.slice(2)) {
  const folder = join(import.meta.dirname, biome);
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of (await exportPack({ biome }, { height: 1080 })).files) writeFileSync(join(folder, name), bytes);
  for (const engine of ENGINES) {
    const page = await browser.open();
    await page.goto(`${browser.origin}${built}/bench/${engine}.html`);
    const results = await page.evaluate((biome) => race(biome, `/test/bench/${biome}`), biome);
    const [ours, theirs] = results.map(({ milliseconds, kibibytes }) => row(milliseconds, 3) + row(kibibytes, 1));
    console.log(`${biome.padEnd(12)}${engine.padEnd(8)}scenery${ours ?? ""}   tiling sprites${theirs ?? ""}`);
    await page.close();
  }
}
await browser.close();
