/** The package in Node, where it has no canvas. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { Backdrop, builtInRecipe, type Decoder, FETCHED_BIOMES, type Frame, MultiplaneError, RecipeError, encodePng } from "multiplane";
import { PNG } from "pngjs";

import { garbagePerCall } from "./garbage.js";
import { asImage, asStamp, assertSame, command, difference, everyAlpha, inCheckout, render, renderText } from "./native.js";

const SIZE = { width: 250, height: 141 };
const FLAGS = "--size 250x141";
const decode: Decoder = (bytes) => PNG.sync.read(Buffer.from(bytes));

test("every built-in biome has the command's pixels, on every device", async () => {
  const backdrop = await Backdrop.create();
  assert.throws(() => backdrop.setBiome("canyon"), /first await fetchBiome\("canyon"\)/);
  await Promise.all(FETCHED_BIOMES.map((id) => backdrop.fetchBiome(id)));
  assert.equal((await Backdrop.create({ biome: "pocket" })).biome?.id, "pocket");
  const listed = command("list").toString().trim().split("\n");
  assert.deepEqual(backdrop.biomes.map(({ id }) => id), listed.map((line) => line.split(" ")[0]));
  for (const { id, palettes } of backdrop.biomes) {
    backdrop.setBiome(id);
    for (const [device, backend] of [["rgba", "skia"], ["rgb565", "rgb565"], ["mono", "mono"]] as const) {
      const palette = device === "mono" && palettes.includes("ink") ? "ink" : "default";
      backdrop.setPalette(palette);
      const { data } = backdrop.render({ ...SIZE, camera: [321, 5], scale: 0.25, time: 3 }, device);
      const flags = `${FLAGS} --camera 321,5 --scale 0.25 --time 3 --backend ${backend} --palette ${palette}`;
      assertSame(data, render(id, flags), `${id} on ${device}`);
    }
  }
});

test("each built-in biome gives its text, which draws the same picture, and its design height", async () => {
  const backdrop = await Backdrop.create();
  await Promise.all(FETCHED_BIOMES.map((id) => backdrop.fetchBiome(id)));
  backdrop.setMaskQuality({ largestSide: 32 });
  for (const { id, designHeight } of backdrop.biomes) {
    assert.ok(designHeight, id);
    await backdrop.load(await builtInRecipe(id), { name: "copy" });
    const draw = (biome: string): Uint8ClampedArray => {
      backdrop.setBiome(biome);
      return backdrop.render({ ...SIZE, designHeight }).data;
    };
    assertSame(draw("copy"), draw(id), id);
  }
  await assert.rejects(builtInRecipe("sunrse"), /choose from sunrise/);
});

test("a screen is fitted to the design height, unless it is a panel or is told a size", async () => {
  const backdrop = await Backdrop.create({ biome: "forest" });
  const canvas = { width: 400, height: 270, getContext: () => ({ canvas }), addEventListener: () => undefined } as unknown as OffscreenCanvas;
  const height = (view: Frame, device?: "mono"): number => {
    const [[, top], [, bottom]] = backdrop.screen(canvas, { device }).shot(view).layer("pines").visibleArea();
    return Math.round(bottom - top);
  };
  const heights = [height({}), height({ zoom: 1 }), height({ scale: 1 }), height({ designHeight: 540 }), height({}, "mono")];
  assert.deepEqual(heights, [1080, 270, 270, 540, 270]);
});

test("each part of a view means what its flag does", async () => {
  const backdrop = await Backdrop.create({ biome: "forest" });
  const renderer = backdrop.renderer();
  const cases: [Frame, string][] = [
    [{ camera: [-80.25, 12.5], zoom: 0.4, motion: "smooth" }, "--camera -80.25,12.5 --zoom 0.4 --smooth"],
    [{ designHeight: 720, shake: [3, -2], seed: 4e9 }, "--design-height 720 --shake 3,-2 --seed 4000000000"],
    [{ scale: 0.3, rotation: 12, seed: -7, time: 40 }, "--scale 0.3 --rotate 12 --seed -7 --time 40"],
    [
      {
        scale: 0.2,
        adjustments: [
          { layer: "clouds", time: 90, tint: "#ff000080" },
          { layer: "near_pines", offset: [30, -40], tint: "sky" },
          { slot: "fg", opacity: 0.5 },
        ],
      },
      "--scale 0.2 --set clouds.time=90 --set clouds.tint=#ff000080 --set near_pines.offset=30,-40 " +
        "--set near_pines.tint=sky --set fg.opacity=0.5",
    ],
  ];
  for (const [frame, flags] of cases) {
    assertSame(renderer.render({ ...SIZE, ...frame }).data, render("forest", `${FLAGS} ${flags}`), flags);
  }
  backdrop.setTier("low");
  backdrop.setPalette("night");
  backdrop.setMaskQuality({ largestSide: 32 });
  const flags = `${FLAGS} --scale 0.2 --tier low --palette night --mask-size 32`;
  assertSame(renderer.render({ ...SIZE, scale: 0.2 }).data, render("forest", flags), flags);
});

test("masks are sharpened as the command's are", async () => {
  const backdrop = await Backdrop.create();
  const text = asStamp().replace('{ file = "art" }', '"M50 50L90 10L80 90Z"');
  backdrop.setBiome((await backdrop.load(text)).id);
  const usual = backdrop.maskBytes;
  backdrop.sharpenFor(7);
  assertSame(backdrop.render({ ...SIZE, zoom: 7 }).data, renderText(text, {}, `${FLAGS} --zoom 7`));
  assert.ok(backdrop.maskBytes > usual);
  backdrop.sharpenFor(1);
  assert.equal(backdrop.maskBytes, usual);
});

test("every blend mode has the command's pixels", async () => {
  const backdrop = await Backdrop.create();
  const modes =
    "lighter multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light " +
    "difference exclusion hue saturation color luminosity";
  const layer = (mode: string, seed: number): string =>
    `[[layer]]\nid = "${mode}"\nkind = "stamp"\nslot = "mid"\nparallax = 1\nfamily = "orbs"\ntile_size = 400\n` +
    `density = 2\nopacity = 0.7\ntint = "#${(seed % 9) + 1}a${9 - (seed % 7)}"\nseed = ${seed}\ncomposite = "${mode}"`;
  const text = `sky = ["#246", "#fa78"]\n${modes.split(" ").map(layer).join("\n")}`;
  backdrop.setBiome((await backdrop.load(text)).id);
  assertSame(backdrop.render({ ...SIZE, zoom: 0.3 }).data, renderText(text, {}, `${FLAGS} --zoom 0.3`));
});

test("a kept renderer draws a pan as a new one does, and leaves nothing of the last frame", async () => {
  const backdrop = await Backdrop.create({ biome: "sunrise" });
  const [renderer, into] = [backdrop.renderer(), { ...SIZE, data: new Uint8ClampedArray(4 * 250 * 141) }];
  for (let step = 0; step < 6; step++) {
    const slots = step % 2 ? (["mid", "near"] as const) : undefined;
    const frame = { ...SIZE, scale: 0.2, camera: [37 * step * step, -9 * step] as const, slots };
    assert.equal(renderer.render(frame, into), into);
    assertSame(into.data, backdrop.render(frame).data);
  }
  assert.ok(renderer.bufferBytes > 0);
  renderer.dispose();
  assert.throws(() => renderer.render(SIZE), /after dispose/);
});

test("translucent pixels are the command's, and a PNG file keeps them", async () => {
  const backdrop = await Backdrop.create({ decode });
  const [text, files] = [asImage().replace(/^sky.*/, ""), { art: everyAlpha() }];
  backdrop.setBiome((await backdrop.load(text, { files })).id);
  const pixels = backdrop.render({ width: 256, height: 256 });
  assertSame(pixels.data, renderText(text, files, "--size 256x256"));
  assertSame(PNG.sync.read(Buffer.from(await encodePng(pixels))).data, pixels.data);
});

test("a range of layers is what its slots are", async () => {
  const backdrop = await Backdrop.create({ biome: "forest" });
  const draw = (frame: Frame): Uint8ClampedArray => backdrop.render({ ...SIZE, scale: 0.2, ...frame }).data;
  const lastOfMid = backdrop.biome?.layers.findLast(({ slot }) => slot === "mid")?.id ?? "";
  assertSame(draw({ through: { layer: lastOfMid } }), draw({ slots: ["back", "mid"] }));
  assertSame(draw({ after: { slot: "back" }, through: { slot: "near" } }), draw({ slots: ["mid", "near"] }));
});

test("crossfades, palette blends and overlays go from one picture to the other", async () => {
  const backdrop = await Backdrop.create({ biome: "forest" });
  const draw = (frame?: Frame): Uint8ClampedArray => backdrop.render({ ...SIZE, scale: 0.2, ...frame }).data;
  const [forest, reef] = [draw(), render("reef", `${FLAGS} --scale 0.2`)];
  let steps = 0;
  while (!backdrop.prepare("reef")) steps++;
  assert.ok(steps > 1);
  backdrop.crossfade("forest", "reef", 0.75);
  assert.equal(backdrop.biome?.id, "reef");
  assert.ok(difference(draw(), reef).mean > 1 && difference(draw(), reef).mean < difference(draw(), forest).mean);
  backdrop.crossfade("forest", "reef", 1);
  assertSame(draw(), reef);

  backdrop.setBiome("forest");
  const sky = (amount: number): string | undefined =>
    backdrop.shot({ ...SIZE, palettes: [{ colors: { sky: "#000" } }, { colors: { sky: "#fe0000" }, amount }] }).color("sky");
  assert.deepEqual([0, 0.5, 1].map(sky), ["#000000", "#7f0000", "#fe0000"]);
  backdrop.blendPalettes("default", "night", 1);
  assertSame(draw(), render("forest", `${FLAGS} --scale 0.2 --palette night`));
});

test("queries agree with the picture", async () => {
  const backdrop = await Backdrop.create();
  const square = asStamp().replace('{ file = "art" }', '"M0 0H100V100H0Z"').replace("parallax = 1", "parallax = 0.5");
  const ridge = 'id = "hills"\nkind = "ridge"\nslot = "fg"\nparallax = 1\ntint = "#123456"';
  backdrop.setBiome((await backdrop.load(`${square}\n[[layer]]\n${ridge}`)).id);
  const view = { width: 200, height: 600, camera: [40, 0] as const };
  const [art, hills] = [backdrop.shot(view).layer("art"), backdrop.shot(view).layer("hills")];

  assert.deepEqual([art.toScreen([0, 0]), art.toWorld([80, 300])], [[80, 300], [0, 0]]);
  assert.deepEqual(art.visibleArea(), [[-80, -300], [120, 300]]);
  const stamps = art.stamps().map((stamp) => ({ ...stamp, id: typeof stamp.id }));
  assert.deepEqual(stamps, [{ id: "bigint", variant: 0, frame: 0, center: [0, 0], side: 100, rotation: 0, flip: [false, false] }]);
  assert.deepEqual(art.stamps([[500, 0], [600, 100]]), []);

  const { data } = backdrop.render({ ...view, slots: ["fg"] });
  const top = Array.from({ length: 600 }, (_, y) => data[4 * (200 * y + 100) + 3] ?? 0).findIndex((alpha) => alpha > 127);
  assert.ok(Math.abs(hills.toScreen([40.5, hills.skyline(40.5) ?? NaN])[1] - top) <= 1);
  assert.deepEqual([hills.color, hills.roofline(0), backdrop.shot(view).color("none")], ["#123456", undefined, undefined]);
});

test("a recipe tells its layers, palettes and warnings, and its text stays text", async () => {
  const backdrop = await Backdrop.create();
  const id = 'a "b" \\ \0 é 🌲';
  const recipe = await backdrop.load(
    `\ufeff[palette]\r\nink = "#102030"\r\n[palettes.night]\r\nink = "#000"\r\n` +
      `[[family]]\nid = "f"\nbase_density = 1\nsize = [9, 9]\nvariants = ["M0 0H900V50Z"]\n` +
      `[[layer]]\nid = ${JSON.stringify(id)}\nkind = "landmark"\nfamily = "f"\nslot = "near"\nparallax = [0.5, 0]\n` +
      `tint = "ink"\nmin_tier = "mid"`,
    { name: "packs/woods.toml" },
  );
  const { warnings, files, ...biome } = recipe;
  assert.deepEqual(biome, {
    id: "woods",
    layers: [{ id, slot: "near", parallax: [0.5, 0], opacity: 1, tiers: ["mid", "high"] }],
    palettes: ["default", "night"],
    colors: { ink: "#102030" },
  });
  assert.deepEqual([files, backdrop.biomes.at(-1)], [[], biome]);
  assert.ok(warnings.some(({ line, column, reason }) => line === 9 && column === 13 && reason.includes("leaves the 100 x 100 box")));
  assert.ok(backdrop.families.includes("conifers"));
  backdrop.unregister("woods");
  assert.throws(() => backdrop.setBiome("woods"), MultiplaneError);
});

test("a recipe's error carries its line, and the last good picture stays", async () => {
  const backdrop = await Backdrop.create({ decode });
  const files = { art: everyAlpha() };
  backdrop.setBiome((await backdrop.load(asImage(), { files })).id);
  const before = backdrop.render(SIZE).data;

  const mistyped = backdrop.load(asImage("  opacty = 0.4"), { files, name: "recipe.toml" });
  await assert.rejects(mistyped, RecipeError);
  await assert.rejects(mistyped, { line: 8, column: 3, key: "opacty", reason: /mean `opacity`/, message: /^recipe.toml:8: / });
  await assert.rejects(backdrop.load(asImage()), { line: 7, reason: "cannot use `art`: no file of that name was given" });
  await assert.rejects(backdrop.load(asImage().replace('file = "art"', 'file = "toString"')), /no file of that name/);
  await assert.rejects(backdrop.load(Uint8Array.of(10, 35, 0xe9)), /line 2 is not UTF-8/);
  await assert.rejects(backdrop.load(" ".repeat(2 ** 20 + 1)), /limit of 1 MiB/);
  await assert.rejects(backdrop.load(`sky = ${"[".repeat(500_000)}`), RecipeError);
  assert.equal((await backdrop.fetch(pathToFileURL(inCheckout("examples/recipes/glen.toml")))).files.length, 5);
  await assert.rejects(backdrop.fetch(pathToFileURL(inCheckout("none.toml"))), /cannot fetch .*none.toml/);
  assertSame(backdrop.render(SIZE).data, before);
});

test("art is decoded once, may be pixels, and is held to the limits", async () => {
  let decoded = 0;
  const backdrop = await Backdrop.create({ decode: (bytes, options) => (decoded++, decode(bytes, options)) });
  const [png, sheet] = [everyAlpha(), asImage("frames = [4, 2]")];
  const expected = renderText(sheet, { art: png }, FLAGS);
  for (const art of [png, png, PNG.sync.read(png)]) {
    const recipe = await backdrop.load(sheet.replace('file = "art"', "file = '.\\art'"), { files: new Map([["art", art]]) });
    backdrop.setBiome(recipe.id);
    assertSame(backdrop.render(SIZE).data, expected);
    assert.deepEqual([recipe.files, decoded], [["art"], 1]);
  }

  for (const [art, reason] of [
    [{ width: 60_000, height: 1, data: new Uint8Array(240_000) }, /side is 60000, but the limits are 1 to 16384/],
    [new Uint8Array(2 ** 29 + 1), /limit of 512 MiB/],
    [{ width: 2, height: 2, data: new Uint8Array(15) }, /four bytes for each pixel/],
  ] as const) {
    await assert.rejects(backdrop.load(asStamp(), { files: { art } }), { line: 6, reason });
  }
  assert.equal(decoded, 1);
});

test("loads take effect in the order asked for", async () => {
  const backdrop = await Backdrop.create({ decode });
  const slow = backdrop.load(asImage(), { files: () => new Promise((give) => setTimeout(give, 30, everyAlpha())) });
  await Promise.all([slow, backdrop.load('sky = "#fff"')]);
  assert.deepEqual(backdrop.biomes.at(-1)?.layers, []);
});

test("recipes that a bundler has inlined do not replace each other", async () => {
  const backdrop = await Backdrop.create();
  const id = async (sky: string, name?: string): Promise<string> => (await backdrop.fetch(`data:,sky = "%23${sky}"`, { name })).id;
  assert.deepEqual([await id("111"), await id("222"), await id("111"), await id("333", "dusk.toml")], ["recipe", "recipe-2", "recipe", "dusk"]);
});

test("a shot keeps its view, and a frame may hold a game's own things", async () => {
  const backdrop = await Backdrop.create({ biome: "forest" });
  const frame = { ...SIZE, camera: [0, 0] as [number, number], adjustments: [{ layer: "clouds", offset: [0, 0] as [number, number] }], tick: () => 0, game: {} };
  frame.game = frame;
  const clouds = backdrop.shot(frame).layer("clouds");
  const before = clouds.visibleArea();
  assertSame(backdrop.render(frame).data, backdrop.render(SIZE).data);
  frame.camera[0] = 900;
  for (const { offset } of frame.adjustments) offset[1] = 50;
  assert.deepEqual(clouds.visibleArea(), before);
});

test("a steady frame leaves no garbage", async () => {
  const renderer = (await Backdrop.create({ biome: "forest" })).renderer();
  const into = { width: 4, height: 4, data: new Uint8ClampedArray(64) };
  const camera: [number, number] = [0.5, 0];
  const frame = { width: 4, height: 4, camera, slots: ["fg"], motion: "smooth", adjustments: [{ slot: "fg", tint: "sky" }] } as const;
  const bytes = garbagePerCall(() => {
    camera[0] += 0.25;
    renderer.render(frame, into);
  });
  assert.ok(bytes < 50, `${bytes} bytes a frame`);
});

test("a bad call is refused by name, and the backdrop goes on", async () => {
  const wasm = readFileSync(new URL(import.meta.resolve("multiplane/multiplane.wasm")));
  const backdrop = await Backdrop.create({ biome: "forest", wasm });
  const before = backdrop.render(SIZE).data;
  const frames: [unknown, RegExp][] = [
    [{ width: 20_000 }, /16384/],
    [{ width: 1.5 }, /width must be a whole number/],
    [{ height: undefined }, /height must be a number/],
    [{ camera: [1] }, /camera must be \[x, y\]/],
    [{ camera: [NaN, 0] }, /camera/],
    [{ zoom: "2" }, /zoom must be a number/],
    [{ zoom: 16, scale: 8 }, /zoom times scale is 128, but the limits are 0.001 to 64/],
    [{ seed: 0.5 }, /seed must be a whole number/],
    [{ motion: "fast" }, /snapped or smooth/],
    [{ scale: 1, designHeight: 9 }, /not both/],
    [{ slots: "back" }, /must be a list/],
    [{ slots: ["front"] }, /back, mid, near or fg/],
    [{ slots: new Array(2) }, /slot must be a string/],
    [{ after: { layer: "cloud" } }, /clouds/],
    [{ adjustments: [{ opacity: 1 }] }, /layer or slot/],
    [{ adjustments: [{ slot: "fg", tint: "#12" }] }, /#rrggbb/],
    [{ palettes: new Array(5).fill({ colors: {} }) }, /overlaid palettes/],
  ];
  for (const [frame, message] of frames) assert.throws(() => backdrop.render({ ...SIZE, ...(frame as Frame) }), message);
  assert.throws(() => backdrop.render({ ...SIZE, zoom: "2" as never }), TypeError);
  assert.throws(() => backdrop.render({ ...SIZE, get zoom() { return backdrop.maskBytes; } }), /zoom must be a number/);
  assert.throws(() => backdrop.renderer("cga" as never), /rgba, rgb565 or mono/);
  assert.throws(() => backdrop.setTier("best" as never), /low, mid or high/);
  assert.throws(() => backdrop.setPalette("noon"), /noon/);
  assert.throws(() => backdrop.crossfade("forest", "reef", 2), /amount/);
  assert.throws(() => backdrop.setWorkBudget(0), /work budget/);
  assert.throws(() => backdrop.shot(SIZE).layer("clouds").toScreen([NaN, 0]), /finite/);
  assert.equal(backdrop.render({ width: 0, height: 9 }).data.length, 0);
  assertSame(backdrop.render(SIZE).data, before);
});
