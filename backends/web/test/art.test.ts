/** The art module in Node: decoding and importing, against the command. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { Backdrop, decodeArt, importArt, unzipArt } from "multiplane";

import { asImage, assertSame, inCheckout, renderText } from "./native.js";

const SIZE = { width: 96, height: 54 };

function fixture(name: string): Buffer {
  return readFileSync(inCheckout(`core/recipe/tests/fixtures/${name}`));
}

test("animations, layers, profiles and pages give the command's pixels", async () => {
  const backdrop = await Backdrop.create();
  for (const [name, keys] of [
    ["inputs/blink.webp", ""],
    ["inputs/animated-cutout.webp", ""],
    ["inputs/p3.png", ""],
    ["inputs/page-em.svg", ""],
    ["inputs/page-none.svg", "crop = [4, 8, 20, 20]"],
    ["art/scene.psd", 'layer = "wood"'],
    ["keys/scene.aseprite", 'layer = "bird"'],
  ] as const) {
    const [text, art] = [asImage(keys), fixture(name)];
    backdrop.setBiome((await backdrop.load(text, { files: { art } })).id);
    assertSame(backdrop.render({ ...SIZE, time: 0.35 }).data, renderText(text, { art }, "--size 96x54 --time 0.35"), name);
  }
});

test("a pack is imported with its preview and with progress, and a zip file with its names", async () => {
  const cases = inCheckout("examples/viewer/tests/import");
  const folder = `${cases}/order-preview/pack`;
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
  const done: number[] = [];
  const pack = await importArt(files, { onProgress: (count) => done.push(count) });
  assert.deepEqual([pack.layers, pack.isScene, pack.designHeight, done], [["sky", "mountains", "cloud"], true, 54, [0, 1, 2]]);
  const backdrop = await Backdrop.create();
  backdrop.setBiome((await backdrop.load(pack.recipe, { files: pack.files })).id);
  assertSame(backdrop.render(SIZE).data, (await decodeArt(readFileSync(`${folder}/preview.png`))).data);

  const zip = readFileSync(`${cases}/zips/windows-german.zip`);
  assert.deepEqual((await importArt(new Map([["a.zip", zip]]))).layers, ["1 Himmel", "2 Hügel", "3 Bäume"]);
  assert.ok((await unzipArt(zip, { endings: ["png"] })).has("pack/2 Hügel.png"));
  await assert.rejects(importArt(new Map([["a.kra", zip]])), /a Krita file, which is not read/);
});

test("the art module is fetched only for art", async () => {
  const backdrop = await Backdrop.create({ biome: "harbor", artWasm: new URL("gone.wasm", import.meta.url) });
  await assert.rejects(backdrop.load(asImage(), { files: { art: fixture("inputs/p3.png") } }), /serve multiplane\/multiplane-art.wasm/);
});
