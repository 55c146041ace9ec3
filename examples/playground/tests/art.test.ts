// Dropping in art and packs, and taking them out again.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { zipSync } from "fflate";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

import { hills, png, RECIPES, TREE, TRIANGLE } from "./fixtures";
import { colours, differing, elsewhere, fileWith, folderWith, shell, UNGUARDED, visit } from "./page";

const SKY = png(240, 120, (_, y) => 0x4060f0ff + y * 0x01000000);

test("dropped pictures become stamps, which the command draws the same from the zip file", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  const name = `my "tree" #1 <é>.png`;
  const folder = await folderWith({
    [name]: TREE,
    "peak.svg": TRIANGLE.replace("<svg", '<svg width="9000" height="9000"'),
  });
  assert.equal(await playground.drop(join(folder, name)), `Added ${name} as stamps.`);
  assert.equal(await playground.verdict(), "5 layers, no problems");
  assert.ok(colours(await playground.picture()).has("#e02030ff"));
  await playground.assertDrawnAsByCommand();

  const before = await playground.picture();
  await playground.drop(join(folder, "peak.svg"));
  assert.ok(differing(before, await playground.picture()) > 0.02);
  const { page, command } = await playground.drawBothWays("1280 × 720");
  assert.equal(page.width, 1280);
  assert.equal(differing(page, command), 0);
});

test("a pack is guessed as `multiplane import` guesses it", async (t) => {
  const playground = await visit(t);
  const named = { "near-trees.png": hills(90, 0x102010ff, 480), "bg.png": SKY, "FarHills.png": hills(30, 0x8080c0ff) };
  const numbered = {
    "layer_1.png": hills(10, 0x102010ff, 240, 40),
    "layer_2.png": hills(50, 0x405060ff),
    "layer_10.png": SKY,
  };
  const parent = await folderWith({
    ...Object.fromEntries(Object.entries(named).map(([path, bytes]) => [`named/${path}`, bytes])),
    ...Object.fromEntries(Object.entries(numbered).map(([path, bytes]) => [`numbered/${path}`, bytes])),
    "named/preview.png": SKY,
    "named/pack.toml": 'name = "hills"',
    "named/source.psd": new Uint8Array((64 << 20) + 1),
    ...Object.fromEntries(["a", "b", "c", "d", "e"].map((name) => [`named/props/${name}.png`, TREE])),
    "zipped.zip": zipSync({ pack: { layers: numbered, "cover.png": SKY } }),
  });
  const layers = (text: string): unknown => getStaticTOMLValue(parseTOML(text.replace(/file = ".*\//g, 'file = "')));

  for (const [dropped, folder, leftOut] of [
    [join(RECIPES, "glen"), join(RECIPES, "glen"), /^$/],
    [join(parent, "named"), join(parent, "named"), /source\.psd is longer.*pack\.toml.*preview\.png.*props/s],
    [join(parent, "zipped.zip"), join(parent, "numbered"), /cover\.png/],
  ] as const) {
    await playground.offer(dropped);
    assert.match((await playground.page.locator(".import-notes .aside").allInnerTexts()).join(), leftOut);
    await playground.button("Add").click();
    const out = await folderWith({});
    await shell(`multiplane import '${folder}' --out pack.toml`, out);
    assert.deepEqual(layers(await playground.text()), layers(await readFile(join(out, "pack.toml"), "utf8")));
  }
  await playground.assertDrawnAsByCommand();
});

test("a downloaded zip file opens again, and a recipe's missing art can be supplied", async (t) => {
  const playground = await visit(t, "#biome=glen");
  await playground.opened("glen");
  const original = await playground.picture();
  const zip = await playground.downloadRecipe();
  await playground.choose("hills");
  await playground.pick("Open", zip);
  await playground.opened("glen");
  assert.equal(differing(original, await playground.picture()), 0);

  await playground.drop(join(RECIPES, "desert.toml"));
  assert.match(await playground.verdict(), /^Line \d+: cannot use art\/cactus\.svg/);
  await playground.page.getByText("Nothing to draw yet").waitFor();
  assert.equal(await playground.drop(join(RECIPES, "art/cactus.svg")), "Added cactus.svg.");
  assert.match(await playground.verdict(), /no problems/);
  const supplied = await playground.picture();

  await playground.drop(join(await folderWith({ "cactus.svg": TRIANGLE }), "cactus.svg"));
  assert.ok(differing(supplied, await playground.picture()) > 0.01);
  await playground.page.locator(".toast").getByText("Undo").click();
  assert.equal(differing(supplied, await playground.picture()), 0);

  await playground.button("Art").click();
  await playground.pick("Replace art/cactus.svg", await fileWith("tree.png", TREE));
  assert.equal(await playground.notice(), "Replaced cactus.svg by tree.png.");
  assert.match(await playground.text(), /"art\/tree\.png"/);
  assert.match(await playground.verdict(), /no problems/);
  await playground.button("Remove art/tree.png").click();
  assert.match(await playground.verdict(), /no problems/);
  assert.doesNotMatch(await playground.text(), /tree\.png/);
});

test("a file that cannot be used is named with the cause, and replaces nothing", async (t) => {
  const playground = await visit(t, "#biome=glen");
  await playground.opened("glen");
  await playground.write((await playground.text()).replace('sky.png"', 'sky.png"\ncrop = [0, 0, 200, 160]'));
  const [text, picture] = [await playground.text(), await playground.picture()];
  const locked = zipSync({ "a.png": TREE });
  for (const flags of [6, Buffer.from(locked).lastIndexOf("PK\x01\x02") + 8]) locked[flags] = 1;
  const cases = [
    ["notes.txt", "", /notes\.txt/],
    ["scene.kra", "PK", /Krita file/],
    ["map.tmx", "<map/>", /no image layer/],
    ["sky.png", TREE.subarray(0, 40), /^Cannot use sky\.png: it is a broken PNG/],
    ["sky.png", png(16385, 1, () => 255), /^Cannot use sky\.png: .*limit is 16384/],
    ["sky.png", new Uint8Array((64 << 20) + 1), /^sky\.png is longer than the limit of 64 MiB/],
    ["sky.png", TREE, /^Nothing was replaced: .*crop must lie within/],
    ["sky.png", png(240, 160, () => 0), /^Cannot use sky\.png: it is wholly transparent/],
    ["blank.png", png(24, 24, () => 0), /^Cannot use blank\.png: it is wholly transparent/],
    ["bad.svg", "<svg><path", /^Cannot use bad\.svg: /],
    ["bad.zip", "PK", /^Cannot use bad\.zip: it is a broken zip file/],
    ["locked.zip", locked, /^Cannot use locked\.zip: it is locked with a password/],
  ] as const;
  for (const [name, content, message] of cases) {
    assert.match(await playground.drop(await fileWith(name, content)), message);
    assert.ok(await playground.page.locator(".toast.failure").isVisible(), name);
  }
  await playground.button("Art").click();
  await playground.pick(
    "Scenery",
    await fileWith(
      "clear.png",
      png(240, 160, () => 0),
    ),
  );
  await playground.page.getByText("Cannot use clear.png: it is wholly transparent").waitFor();
  await playground.reload();
  assert.equal(await playground.text(), text);
  assert.equal(differing(picture, await playground.picture()), 0);
});

test("an SVG file runs nothing and fetches nothing", async (t) => {
  const playground = await visit(t, "#biome=hills", UNGUARDED);
  const remote = `${await elsewhere(t)}a`;
  const active = TRIANGLE.replace(
    "<path",
    `<script>top.document.title = 1</script><image href="${remote}.png" width="9" height="9" opacity="0" onerror="top.document.title = 1"/><path`,
  );
  await playground.opened("hills");
  await playground.drop(join(await folderWith({ "active.svg": active }), "active.svg"));
  await playground.button("Art").click();
  await playground.page.locator(".art-list canvas[data-state=drawn]").waitFor();
  assert.equal(await playground.page.title(), "hills · multiplane playground");

  await playground.write((await playground.text()).replace("art/active.svg", `${remote}.svg`));
  assert.match(await playground.verdict(), /no file of that name/);
});

test("a stamp that is drawn anew is not cut by the old one's margins, but a crop of the user's stays", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  const block = (side: number, margin: number): Buffer =>
    png(side, side, (x, y) => (Math.min(x, y, side - 1 - x, side - 1 - y) < margin ? 0 : 0x102030ff));
  const both = (bytes: Buffer): Promise<string> => folderWith({ "a.png": bytes, "b.png": bytes });
  const crops = async (): Promise<unknown> => (await playground.text()).match(/(?<=crop = \[)[^\]]*/g);
  await playground.drop(await both(block(100, 40)));
  await playground.drop(await fileWith("a.png", block(100, 20)));
  assert.deepEqual(await crops(), ["20, 20, 60, 60", "40, 40, 20, 20"]);

  await playground.write((await playground.text()).replace("40, 40, 20, 20", "0, 0, 30, 30"));
  await playground.offer(await both(block(50, 10)));
  await playground.button("Replace").click();
  assert.equal(await playground.notice(), "Replaced a.png, b.png.");
  assert.deepEqual(await crops(), ["10, 10, 30, 30", "0, 0, 30, 30"]);
});
