/** The adapters and their examples, built for production, in Chromium. */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";
import { PNG } from "pngjs";

import { launch } from "../browser.js";
import { assertNear, difference, render } from "../native.js";
import { buildPages } from "./build.js";
import { HEIGHT, type Pose, type Setup, WIDTH } from "./rig.js";

const ENGINES = ["pixi", "phaser"];
const MARKS = "/checkout/backends/web/test/engines/marks.toml";
const STILL: Pose = { x: 0, y: 0, zoom: 1, degrees: 0, shake: 0 };
const TURNED: Pose = { x: 14, y: -6, zoom: 1.5, degrees: 30, shake: 8 };

const built = await buildPages(ENGINES.map((engine) => `engines/${engine}`), ENGINES.map((engine) => `backends/web/examples/${engine}`));
const browser = await launch();
after(() => browser.close());

/** Opens a page, and fails if it logs an error or WebGL a warning. */
async function withPage(path: string, pixelRatio: number, use: (page: Page) => Promise<void>): Promise<void> {
  const [page, faults] = [await browser.open("", pixelRatio), [] as string[]];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (line) => (line.type() === "error" || /INVALID_/.test(line.text())) && faults.push(line.text()));
  try {
    // An example's frames come only as the test moves the clock on.
    if (path.startsWith("examples")) await page.clock.install({ time: 0 }).then(() => page.clock.pauseAt(3_600_000));
    await page.goto(`${browser.origin}${built}/${path}`);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

function withRig(engine: string, setup: Setup, use: (show: (pose: Pose) => Promise<PNG>, page: Page) => Promise<void>): Promise<void> {
  return withPage(`engines/${engine}.html`, setup.pixelRatio, async (page) => {
    await page.evaluate((setup) => rig.start(setup), setup);
    await use(async (pose) => {
      await page.evaluate((pose) => rig.show(pose), pose);
      return PNG.sync.read(await page.locator("canvas").screenshot());
    }, page);
  });
}

function assertIsForest({ data }: PNG, { x, y, zoom, degrees, shake, width = WIDTH }: Pose, ratio: number): void {
  const camera = [x, y].map((along) => (along * 1080) / HEIGHT).join();
  const view = `--size ${width * ratio}x${HEIGHT * ratio} --scale ${(HEIGHT * ratio) / 1080}`;
  const flags = `${view} --camera ${camera} --zoom ${zoom} --rotate ${degrees} --shake ${shake * ratio},0`;
  const expected = render("forest", flags);
  // A GPU turns each layer, and the command the whole frame, so their edges differ.
  if (degrees === 0) assertNear(data, expected, flags);
  else assert.ok(difference(data, expected).mean <= 1, flags);
}

/** The centre and the area of the pixels that have about this colour. */
function patch({ data, width }: PNG, color: readonly number[]): { x: number; y: number; area: number } {
  const found = Array.from({ length: data.length / 4 }, (_, at) => at).filter((at) => color.every((level, part) => Math.abs((data[4 * at + part] ?? NaN) - level) < 48));
  const mean = (of: (at: number) => number): number => found.reduce((sum, at) => sum + of(at), 0) / found.length;
  return { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)), area: found.length };
}

for (const engine of ENGINES) {
  for (const renderer of ["webgl2", "webgl1", "canvas"] as const) {
    test(`${engine} on ${renderer} shows the command's picture as its camera pans, zooms, shakes and turns, and its size changes`, () =>
      withRig(engine, { renderer, source: "forest", pixelRatio: 2, hasSprite: false }, async (show, page) => {
        const pan = { ...STILL, x: 40, y: -10 };
        for (const pose of [STILL, pan, { ...pan, zoom: 1.5 }, { ...pan, zoom: 1.5, shake: 6 }, TURNED, { ...pan, width: 160 }]) {
          assertIsForest(await show(pose), pose, 2);
        }
        const usesCpu = await page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /pixels.*\.wasm/.test(name)));
        assert.equal(usesCpu, renderer !== "webgl2");
      }));
  }

  for (const [renderer, hasFilter] of [["webgl2", false], ["webgl2", true], ["webgl1", false]] as const) {
    test(`in ${engine} on ${renderer}${hasFilter ? " under a filter" : ""}, a sprite stays on its layer, and a blend mode acts on it`, () =>
      withRig(engine, { renderer, source: MARKS, pixelRatio: 1, hasSprite: true, hasFilter }, async (show) => {
        for (const pose of [STILL, TURNED]) {
          const picture = await show(pose);
          const [mark, sprite] = [patch(picture, [128, 0, 0]), patch(picture, [0, 0, 128])];
          assert.ok(Math.hypot(mark.x - sprite.x, mark.y - sprite.y) < 1.2, JSON.stringify({ mark, sprite }));
          // The mark is 100 units of a design height of 300.
          const sides = [mark.area + sprite.area, sprite.area].map((area) => Math.sqrt(area) / pose.zoom);
          assert.ok(difference(sides, [HEIGHT / 3, 16]).worst < 1.5, sides.join());
        }
      }));
  }

  for (const renderer of ["webgl2", "webgl1"] as const) {
    test(`${engine} on ${renderer} draws a second view, and nothing once the objects are destroyed`, () =>
      withRig(engine, { renderer, source: "forest", pixelRatio: 1, hasSprite: false }, async (show, page) => {
        await page.evaluate(() => rig.addInset());
        const inset = new PNG({ width: 64, height: 36 });
        PNG.bitblt(await show({ ...STILL, x: 50 }), inset, 120, 10, 64, 36);
        assertNear(inset.data, render("forest", "--size 64x36"), "the inset");
        await page.evaluate(() => rig.clear());
        assert.equal(patch(await show(STILL), [0, 0, 0]).area, WIDTH * HEIGHT);
      }));
  }

  test(`${engine} goes on after a lost context`, () =>
    withRig(engine, { renderer: "webgl2", source: "forest", pixelRatio: 1, hasSprite: false }, async (show, page) => {
      await show(STILL);
      await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
        const switcher = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
        canvas.addEventListener("webglcontextlost", () => setTimeout(() => switcher?.restoreContext()));
        switcher?.loseContext();
        await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
      });
      assertIsForest(await show({ ...STILL, x: 20 }), { ...STILL, x: 20 }, 1);
    }));

  test(`in the example for ${engine}, a key lifts the hero`, { timeout: 600_000 }, () =>
    withPage(`examples/${engine}/index.html`, 1, async (page) => {
      const heroAfter = async (milliseconds: number): Promise<{ y: number; area: number }> => {
        await page.clock.runFor(milliseconds);
        return patch(PNG.sync.read(await page.screenshot()), engine === "pixi" ? [0xd5, 0x4d, 0x3c] : [0xee, 0x7d, 0x34]);
      };
      let before = await heroAfter(17);
      while (before.area < 20) before = await heroAfter(17);
      await page.keyboard.down("Space");
      const { y } = await heroAfter(400);
      assert.ok(y < before.y - 4, `from ${before.y} to ${y}`);
    }));
}
