// What is guessed of dropped art, and the clicks that correct it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

import { ART, hills, noise, png, TREE, TRIANGLE, ZIPS } from "./fixtures";
import { colours, differing, fileWith, folderWith, visit, type Playground } from "./page";

const INK = 0x102030ff;

function pack(width: number, height: number, sky = 0x4060f0ff): Promise<string> {
  const ridge = (share: number, colour: number): Buffer => hills(share * height, colour, width, height);
  return folderWith({
    "1.png": png(width, height, () => sky),
    "2.png": ridge(0.2, 0x8080c0ff),
    "3.png": ridge(0.6, INK),
  });
}

/** Four times as wide as it is high, and clear of its sides. */
function whale(height = 100): Buffer {
  return png(400, height, (x, y) => (Math.hypot((x - 200) / 190, (y - height / 2) / 45) < 1 ? INK : 0));
}

/** The choices that are made in the dialog. */
function chosen({ page }: Playground): Promise<string[]> {
  return page.locator(".import label:has(:checked)").allTextContents();
}

async function layers(playground: Playground): Promise<Record<string, unknown>[]> {
  return (getStaticTOMLValue(parseTOML(await playground.text())) as { layer: Record<string, unknown>[] }).layer;
}

test("packs of any shape are biomes, things are stamps, and a strip is scenery", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  const onPaper = png(200, 100, (x, y) => (Math.hypot(x - 100, y - 50) < 40 ? 0x000000ff : 0xffffffff));
  const tga = Buffer.concat([
    Buffer.from([0, 0, 2, ...Array<number>(9).fill(0), 8, 0, 8, 0, 32, 8]),
    Buffer.alloc(256, 200),
  ]);
  for (const [dropped, use] of [
    [await pack(160, 160), "New biome"],
    [await pack(120, 240), "New biome"],
    [await pack(160, 90), "New biome"],
    [await fileWith("whale.png", whale()), "Stamps"],
    [await folderWith({ "a.png": whale(), "b.png": whale(), "c.png": whale(120) }), "Stamps"],
    [await fileWith("ink.png", onPaper), "Stamps"],
    [await fileWith("block.tga", tga), "Stamps"],
    [join(ART, "inputs/anim.gif"), "Stamps"],
    [join(ART, "art/scene.psd"), "New biome"],
    [
      await fileWith(
        "copses.png",
        png(400, 160, (x, y) => (y > 110 && x % 50 > 9 && x % 50 < 40 ? INK : 0)),
      ),
      "Scenery",
    ],
    [await fileWith("treeline.png", hills(20, INK, 640, 80)), "Scenery"],
  ] as const) {
    await playground.offer(dropped);
    assert.equal((await chosen(playground))[0], use, dropped);
    assert.ok(await playground.button("Add").isEnabled(), dropped);
    await playground.button("Close").click();
    await playground.page.locator("dialog").waitFor({ state: "detached" });
  }

  // A strip stands at the foot of the picture, and leaves the sky in sight.
  const before = await playground.picture();
  await playground.drop(await fileWith("treeline.png", hills(20, INK, 640, 80)));
  const covered = differing(before, await playground.picture());
  assert.ok(covered > 0.08 && covered < 0.25, String(covered));
  assert.equal(await playground.verdict(), "5 layers, no problems");
});

test("art with wide margins is as large as without them", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  const before = await playground.picture();
  const covered = async (name: string, content: Buffer | string): Promise<number> => {
    await playground.drop(await fileWith(name, content));
    const share = differing(before, await playground.picture());
    await playground.undo();
    return share;
  };
  const peak = (side: number): Buffer =>
    png(side, side, (x, y) => (2 * Math.abs(x - side / 2) < y - side / 2 + 80 && y < side / 2 + 80 ? INK : 0));
  const full = await covered("full.png", peak(160));
  for (const [name, content] of [
    ["margins.png", peak(800)],
    [
      "margins.svg",
      TRIANGLE.replace("0 0 100 100", "-200 -200 500 500").replace("<svg", '<svg width="64" height="64"'),
    ],
  ] as const) {
    const share = await covered(name, content);
    assert.ok(share > 0.7 * full && share < 1.3 * full, `${name} covers ${String(share)}, against ${String(full)}`);
  }
});

test("one click corrects the order, the axis or the use, and the preview follows", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  const preview = async (): Promise<string> => {
    await playground.settle();
    return page.locator(".import-picture canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const order = (): Promise<string[]> => page.locator(".order .art-name").allTextContents();
  await playground.offer(await pack(240, 120));
  assert.deepEqual(
    [await chosen(playground), await order()],
    [
      ["New biome", "Across", "Pixel art"],
      ["1", "2", "3"],
    ],
  );
  const guessed = await preview();
  await playground.button("Reverse").click();
  await page.locator(".order li:last-child", { hasText: "2" }).waitFor();
  assert.deepEqual(await order(), ["1", "3", "2"]);
  assert.notEqual(await preview(), guessed);
  await playground.button("Move 2 farther").click();
  assert.equal(await preview(), guessed);
  await playground.button("Move 2 nearer").click();
  await playground.labelled("Down").click();
  await playground.button("Add").click();
  const moves = (await layers(playground)).map(({ id, parallax }) => [id, parallax]);
  assert.deepEqual(moves, [
    ["1", [0, 0.247]],
    ["3", [0, 0.444]],
    ["2", [0, 0.8]],
  ]);

  await playground.offer(await fileWith("tree.png", TREE));
  await playground.labelled("Scenery").click();
  await playground.button("Add").click();
  assert.equal(await playground.notice(), "Added tree.png as scenery.");
  assert.equal((await layers(playground)).at(-1)?.kind, "image");
});

test("a second pack with the same names is a biome of its own, unless it is told to replace", async (t) => {
  const playground = await visit(t);
  const skies = async (): Promise<boolean[]> => {
    const all = colours(await playground.picture());
    return ["#4060f0ff", "#f06040ff"].map((colour) => all.has(colour));
  };
  await playground.opened("hills");
  const [blue, red] = [await pack(240, 120), await pack(240, 120, 0xf06040ff)];
  const name = /^Imported (.*)\.$/.exec(await playground.drop(blue))?.[1] ?? "";
  await playground.drop(red);
  assert.deepEqual(await skies(), [false, true]);
  await playground.choose(name);
  assert.deepEqual(await skies(), [true, false]);

  await playground.offer(red);
  await playground.labelled("Replace").first().click();
  await playground.button("Replace").click();
  assert.match(await playground.notice(), /^Replaced /);
  await playground.opened(name);
  assert.deepEqual(await skies(), [false, true]);
});

test("zip files from macOS and Windows keep their names and their layers", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  for (const [zip, names] of [
    ["macos-french", ["1 ciel", "2 forêt", "3 étang"]],
    ["windows-german", ["1 Himmel", "2 Hügel", "3 Bäume"]],
    ["windows-japanese", ["1 空", "2 地表", "3 ソ"]],
  ] as const) {
    await playground.drop(join(ZIPS, `${zip}.zip`));
    const files = (await layers(playground)).map(({ file }) => file);
    assert.deepEqual(
      files.sort(),
      names.map((name) => `pack/${name}.png`),
    );
  }
  await playground.assertDrawnAsByCommand();
});

test("a large drop shows its progress and can be cancelled, and an SVG file says what it loses", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  // The drop stays as large as it is until it is cancelled.
  await page.route("**/art-worker.js", () => undefined, { times: 1 });
  await playground.release(await folderWith({ "a.png": noise(64), "b.png": noise(65) }));
  await page.getByRole("progressbar", { name: "Finding the layers" }).waitFor();
  await playground.button("Cancel").click();
  assert.equal(await playground.verdict(), "4 layers, no problems");
  assert.equal(await page.locator(".toast, dialog").count(), 0);

  const animated = TRIANGLE.replace('Z"/>', 'Z"><animate attributeName="opacity" to="0" dur="1s"/></path>');
  await playground.offer(await fileWith("blink.svg", animated));
  assert.match(await page.locator(".import-notes .caution").innerText(), /^blink\.svg is not drawn in full: /);
});
