/** What a page downloads, and what happens when it needs more. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { Backdrop } from "multiplane";
import type { Page } from "playwright-core";

import { launch } from "./browser.js";
import { BUILT_IN, assertSame, render } from "./native.js";

const browser = await launch();
after(() => browser.close());

/** A page, and a function that gives the package's files that it has asked for since the last call. */
async function watched(): Promise<[Page, () => string[]]> {
  const [page, asked] = [await browser.open(), [] as string[]];
  page.on("request", (request) => asked.push(...(/(?<=\/package\/).*/.exec(request.url()) ?? [])));
  return [page, () => asked.splice(0).sort()];
}

function kilobytes(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, import.meta.resolve("multiplane")))).length, 0) / 1000;
}

test("a page that shows a built-in biome downloads at most 300 KB gzipped, with all of the scripts", async (context) => {
  const [page, asked] = await watched();
  await page.evaluate(() => import("multiplane").then(() => undefined));
  const scripts = kilobytes(asked());
  context.diagnostic(`the scripts: ${scripts.toFixed(0)} KB`);
  for (const biome of BUILT_IN) {
    const totals = [];
    for (const gpu of [true, false]) {
      await page.evaluate(async ([biome, gpu]) => {
        const backdrop = await (await import("multiplane")).Backdrop.create({ biome, gpu });
        const screen = backdrop.screen(new OffscreenCanvas(0, 0));
        screen.draw();
        screen.dispose();
      }, [biome, gpu] as const);
      const files = asked();
      assert.equal(files.length, 3, files.join());
      totals.push(scripts + kilobytes(files));
    }
    context.diagnostic(`${biome}, on the GPU and on the CPU: ${totals.map(Math.round).join(" and ")} KB`);
    assert.ok(Math.max(...totals) <= 300, biome);
  }
  await page.close();
});

test("a call fetches the piece that it lacks, and the backdrop keeps all that it had", async () => {
  const [page, asked] = await watched();
  const backdrop = await page.evaluateHandle(async () => (await import("multiplane")).Backdrop.create({ biome: "pocket", gpu: true }));
  asked();
  const frame = { width: 96, height: 54, scale: 0.5 };
  const draw = (device: "rgba" | "mono"): Promise<Uint8Array> => backdrop.evaluate((it, [frame, device]) => new Uint8Array(it.render(frame, device).data), [frame, device] as const);

  assertSame(await draw("rgba"), render("pocket", "--size 96x54 --scale 0.5"));
  assert.deepEqual(asked(), ["pieces/pixels.wasm"]);
  assertSame(await draw("mono"), render("pocket", "--size 96x54 --scale 0.5 --backend mono --palette default"));
  assert.deepEqual(asked(), ["pieces/panel.wasm"]);
  await backdrop.evaluate((it) => it.setBiome("reef"));
  assert.deepEqual(asked(), ["pieces/stock.wasm"]);
  await backdrop.evaluate((it) => it.load('sky = "#123"'));
  assert.deepEqual(asked(), ["pieces/reader.wasm"]);
  assertSame(await draw("rgba"), render("reef", "--size 96x54 --scale 0.5"));
  await page.close();
});

test("a piece that is missing or of another build is an error, and the backdrop goes on", async () => {
  const page = await browser.open();
  const stale = readFileSync(new URL("pieces/panel.wasm", import.meta.resolve("multiplane")));
  stale.fill(0, stale.indexOf("piece") + 6, stale.indexOf("piece") + 14);
  await page.route("**/panel.wasm", (route) => route.fulfill({ body: stale }));
  await page.route("**/reader.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  const said = await page.evaluate(async () => {
    const backdrop = await (await import("multiplane")).Backdrop.create({ biome: "pocket" });
    const attempt = (call: () => unknown): Promise<string> => Promise.resolve().then(call).then(() => "done", String);
    const load = (): unknown => backdrop.load('sky = "#123"');
    return [await attempt(() => backdrop.renderer("mono")), await attempt(load), await attempt(load)];
  });
  assert.match(said.join("\n"), /different builds.*\n.*reader.wasm: the server answered 404.*\ndone$/);
  await page.close();
});

test("pieces may come in any order, and a recipe is never replaced by a built-in biome", async () => {
  const backdrop = await Backdrop.create({ biome: "canyon" });
  const renderer = backdrop.renderer();
  const waiting = [backdrop.load('sky = "#123"', { name: "forest" }), backdrop.fetchBiome("harbor")];
  backdrop.renderer("rgb565");
  await Promise.all(waiting);
  assert.deepEqual(backdrop.biomes.find(({ id }) => id === "forest")?.layers, []);
  backdrop.setBiome("harbor");
  assertSame(renderer.render({ width: 96, height: 54, scale: 0.1 }).data, render("harbor", "--size 96x54 --scale 0.1"));
});
