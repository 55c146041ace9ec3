/** The package in a browser: canvases, layout, a worker, and art. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { crc32, gzipSync } from "node:zlib";

import type { Page } from "playwright-core";
import { PNG } from "pngjs";

import { launch } from "./browser.js";
import { asImage, asStamp, assertSame, difference, everyAlpha, inCheckout, render, renderText } from "./native.js";
import type { Job } from "./worker.js";

const browser = await launch();
after(() => browser.close());

async function screenshot(page: Page): Promise<Uint8Array> {
  return PNG.sync.read(await page.locator("canvas").first().screenshot()).data;
}

function canvasSize(page: Page): Promise<number[]> {
  return page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight];
  });
}

async function show(page: Page, maxPixelRatio?: number): Promise<void> {
  await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement, maxPixelRatio) => {
    const { Backdrop } = await import("multiplane");
    const backdrop = await Backdrop.create({ biome: "sunrise" });
    backdrop.screen(canvas, { maxPixelRatio }).draw({ camera: [400, 0], scale: 0.25, shake: [3, 0] });
  }, maxPixelRatio);
}

test("three lines put a moving backdrop on a canvas", async () => {
  const page = await browser.open("<canvas></canvas>");
  await page.addScriptTag({
    type: "module",
    content: `import { Backdrop } from "multiplane";
      const backdrop = await Backdrop.create({ biome: "sunrise" });
      backdrop.screen(document.querySelector("canvas")).play((time) => ({ camera: [60 * Math.min(time, 0.5), 0], time: 0 }));`,
  });
  const expected = render("sunrise", "--size 300x150 --camera 30,0");
  await page.waitForFunction((pixels) => {
    const shown = document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 300, 150).data;
    return shown?.every((level, at) => level === pixels[at]);
  }, [...expected]);
  await page.close();
});

test("playing gives the time, and ends when it is stopped", async () => {
  const page = await browser.open();
  const times = await page.evaluate(async () => {
    const { Backdrop } = await import("multiplane");
    const [screen, times] = [(await Backdrop.create()).screen(document.createElement("canvas")), [] as number[]];
    screen.play((time) => {
      if (times.push(time) === 3) screen.stop();
      return {};
    });
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
    return times;
  });
  assert.deepEqual(times.map(Math.sign), [0, 1, 1]);
});

test("a canvas gets the device's pixels, and follows the layout and the pixel ratio", async () => {
  const page = await browser.open('<body><canvas style="display: block; width: 50vw; height: 100px"></canvas>', 2);
  await show(page);
  assertSame(await screenshot(page), render("sunrise", "--size 400x200 --camera 400,0 --scale 0.5 --shake 6,0"));

  await page.setViewportSize({ width: 300, height: 300 });
  assert.deepEqual(await canvasSize(page), [300, 200, 150, 100]);
  assertSame(await screenshot(page), render("sunrise", "--size 300x200 --camera 400,0 --scale 0.5 --shake 6,0"));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 300, height: 310, deviceScaleFactor: 3, mobile: false });
  assert.deepEqual(await canvasSize(page), [450, 300, 150, 100]);
});

test("more pixels never change a canvas's layout", async () => {
  for (const [style, maxPixelRatio, expected] of [
    ["", undefined, [900, 450, 300, 150]],
    ["width: 200px; padding: 5px", 2, [400, 200, 210, 110]],
    ["width: 90px; aspect-ratio: 1", undefined, [270, 270, 90, 90]],
    ["display: none", undefined, [0, 0, 0, 0]],
  ] as const) {
    const page = await browser.open(`<canvas style="${style}"></canvas>`, 3);
    await show(page, maxPixelRatio);
    assert.deepEqual(await canvasSize(page), expected, style);
    await page.close();
  }
});

test("slots on separate canvases stack into the whole picture", async () => {
  const page = await browser.open('<canvas style="position: absolute"></canvas>'.repeat(3), 2);
  const corner = await page.evaluate(async () => {
    const { Backdrop } = await import("multiplane");
    const backdrop = await Backdrop.create({ biome: "forest" });
    const slots = [["back"], ["mid", "near"], ["fg"]] as const;
    const screens = Array.from(document.querySelectorAll("canvas"), (canvas, at) => backdrop.screen(canvas, { slots: slots[at] }));
    for (const screen of screens) screen.draw({ designHeight: 720 });
    const clouds = screens[0]?.shot().layer("clouds");
    return clouds?.toScreen(clouds.visibleArea()[1]).map(Math.round);
  });
  assert.deepEqual(corner, [300, 150]);
  const whole = render("forest", "--size 600x300 --design-height 720");
  const { worst, mean } = difference(await screenshot(page), whole);
  assert.ok(worst <= 4 && mean < 0.5, `${worst} at worst, and ${mean} on average`);
  await page.locator("canvas").nth(1).evaluate((canvas) => canvas.remove());
  assert.ok(difference(await screenshot(page), whole).mean > 2);
});

async function stackBlendModes(gpu: boolean): Promise<void> {
  const page = await browser.open('<div style="width: 40px; height: 20px; background: linear-gradient(90deg, #204060 50%, #e0c0a0 0)"><canvas width="40" height="20" style="display: block"></canvas></div>');
  const veil = (mode: string, tint: string): string =>
    asStamp().replace('{ file = "art" }', '"M0 0H100V100H0Z"').replace('"mid"', '"fg"').replace('"#000000"', `"${tint}"\ncomposite = "${mode}"`);
  const held = await page.locator("canvas").evaluateHandle(async (canvas: HTMLCanvasElement, gpu) => {
    const backdrop = await (await import("multiplane")).Backdrop.create({ gpu });
    return { backdrop, screen: backdrop.screen(canvas, { slots: ["fg"], autoResize: false }) };
  }, gpu);
  assert.equal(await held.evaluate(({ screen }) => screen.gpu), gpu);
  const show = async (text: string): Promise<Uint8Array[]> => {
    await held.evaluate(async ({ backdrop, screen }, text) => {
      backdrop.setBiome((await backdrop.load(text)).id);
      screen.draw();
    }, text);
    const pixels = await screenshot(page);
    return [5, 35].map((x) => pixels.subarray(4 * x, 4 * x + 4));
  };
  for (const [mode, tint] of [["multiply", "#808080"], ["multiply", "#ffffff"], ["screen", "#404040"], ["source-over", "#c04020"]] as const) {
    const shown = await show(veil(mode, tint));
    for (const [side, game] of ["#204060", "#e0c0a0"].entries()) {
      const exact = renderText(veil(mode, tint).replace("#ffffff", game), {}, "--size 1x1");
      assert.ok(difference(shown[side] ?? [], exact).worst <= 2, `${mode} of ${tint} over ${game}`);
    }
  }
  for (const mode of ["multiply", "screen", "lighter", "overlay", "darken", "difference", "soft-light", "hue"]) {
    const [dark = [], light = []] = await show(veil(mode, "#e07030"));
    assert.ok(difference(dark, light).mean > 25, `${mode} hides the game`);
  }
}

test("a blend mode on a stacked canvas never hides the game, and is exact for greys", () => stackBlendModes(false));
test("nor does it on the GPU", () => stackBlendModes(true));

test("a still screen is drawn again when its context is restored, until it is disposed of", async () => {
  const page = await browser.open("<canvas></canvas>");
  const [before, restored, disposed] = await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    const screen = (await (await import("multiplane")).Backdrop.create({ biome: "sunrise" })).screen(canvas);
    const pixels = (): number[] => [...(canvas.getContext("2d")?.getImageData(0, 0, 300, 150).data ?? [])];
    const restore = (): number[] => {
      canvas.getContext("2d")?.reset();
      canvas.dispatchEvent(new Event("contextrestored"));
      return pixels();
    };
    screen.draw({ scale: 0.2, time: 7 });
    return [pixels(), restore(), (screen.dispose(), restore())] as const;
  });
  assertSame(restored, before);
  assert.ok(disposed.every((level) => level === 0));
});

test("a server's fallback page is not taken for the module", async () => {
  const page = await browser.open();
  const said = await page.evaluate(async () => (await import("multiplane")).Backdrop.create({ wasm: "/gone.wasm" }).then(() => "", String));
  assert.match(said, /answered with a web page; serve multiplane\/multiplane.wasm/);
});

test("a worker draws what the page does, with its own decoder or the page's", async () => {
  const page = await browser.open("<canvas></canvas>", 2);
  const { own, lent, alone } = await page.locator("canvas").evaluate(async (element: HTMLCanvasElement) => {
    const { Backdrop, lendDecoder, watchSize } = await import("multiplane");
    const size = await new Promise<Job["size"]>((report) => watchSize(element, report));
    const ask = (canvas: OffscreenCanvas, decode?: MessagePort): Promise<number[] | string> =>
      new Promise((resolve) => {
        const worker = new Worker("/test/worker.js", { type: "module" });
        worker.onmessage = ({ data }: MessageEvent<number[] | string>) => resolve(data);
        worker.postMessage({ canvas, size, decode } satisfies Job, decode ? [canvas, decode] : [canvas]);
      });
    const backdrop = await Backdrop.create();
    backdrop.setBiome((await backdrop.fetch("checkout/examples/recipes/desert.toml")).id);
    const text = (pixels: Iterable<number> | string): string => (typeof pixels === "string" ? pixels : [...pixels].join());
    return {
      own: text(backdrop.render({ ...size, scale: 0.4 }).data),
      lent: text(await ask(element.transferControlToOffscreen(), lendDecoder())),
      alone: text(await ask(new OffscreenCanvas(1, 1))),
    };
  });
  const levels = (text: string): number[] => text.split(",").map(Number);
  assertSame(levels(lent), levels(own));
  assert.ok(difference(levels(own), render(inCheckout("examples/recipes/desert.toml"), "--size 600x300 --scale 0.4")).mean < 0.05);
  assertSame(levels(alone), levels(own));
});

const artPage = await browser.open();

/** Draws a recipe whose one file is `art`, and gives its pixels and warnings, or the line and reason of its error. */
async function withArt(text: string, art: Uint8Array): Promise<{ pixels: Uint8Array; said: string }> {
  const { pixels, said } = await artPage.evaluate(
    async ([text, art]) => {
      const { Backdrop, RecipeError } = await import("multiplane");
      const backdrop = await Backdrop.create();
      try {
        const { id, warnings } = await backdrop.load(text, { files: { art: new Blob([Uint8Array.from(art)]) } });
        backdrop.setBiome(id);
        const pixels = new Uint8Array(backdrop.render({ width: 256, height: 256 }).data);
        return { pixels, said: warnings.map(({ reason }) => reason).join() };
      } catch (error) {
        if (!(error instanceof RecipeError)) throw error;
        return { pixels: new Uint8Array(), said: `${String(error.line)}: ${error.reason}` };
      }
    },
    [text, new Uint8Array(art)] as const,
  );
  return { pixels, said };
}

function fixture(name: string): Buffer {
  return readFileSync(inCheckout(`core/recipe/tests/fixtures/${name}`));
}

async function gap(text: string, art: Uint8Array): Promise<{ worst: number; mean: number }> {
  const { pixels, said } = await withArt(text, art);
  assert.ok(pixels.length > 0, said);
  return difference(pixels, renderText(text, { art }, "--size 256x256"));
}

/** A PNG file that also says that its levels are linear light. */
function withGamma(png: Buffer): Buffer {
  const [afterHeader, chunk] = [33, Buffer.from("\0\0\0\x04gAMA\0\x01\x86\xa0\0\0\0\0", "latin1")];
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)]);
}

test("bitmaps that lose nothing have the command's pixels", async () => {
  const names = ["art/quarters-interlaced-16.png", "art/quarters-palette.png", "art/quarters.webp", "inputs/pixel-art.png", "inputs/exif6.png", "inputs/anim.gif", "inputs/still.bmp"];
  const files = { everyAlpha: everyAlpha(), gamma: withGamma(everyAlpha()), ...Object.fromEntries(names.map((name) => [name, fixture(name)])) };
  for (const [name, art] of Object.entries(files)) {
    for (const text of [asImage(), asStamp("color"), asStamp("alpha"), asStamp("dark"), asStamp()]) {
      assertSame((await withArt(text, art)).pixels, renderText(text, { art }, "--size 256x256"), `${name} in ${text}`);
    }
  }
});

test("JPEG, lossy WebP and SVG art are within a level of the command's pixels", async () => {
  const svg = (attributes: string): Buffer => Buffer.from(`<svg ${attributes}><circle cx="30" cy="25" r="20" fill="teal"/></svg>`);
  const sizes = ['viewBox="0 0 90 50"', 'width="90" height="50"', 'width="1in" height="15mm" viewBox="5 0 60 50"', 'width="120" viewBox="0 0 90 50"', 'width="50%" height="100%" viewBox="0 0 90 50"'];
  const names = [
    ...["quarters.jpg", "quarters-progressive.jpg", "quarters-cmyk.jpg", "triangle.jpg", "quarters-lossy.webp", "figma.svg", "inkscape.svg"].map((name) => `art/${name}`),
    ...["saved-compressed.svgz", "saved-with-entities.svg", "paper-letterboxed.svg", "saved-hill.webp"].map((name) => `inputs/${name}`),
  ];
  const files = [...names.map((name) => [name, fixture(name)] as const), ...sizes.map((size) => [size, svg(size)] as const)];
  for (const [name, art] of files) {
    for (const text of [asImage(), asStamp()]) {
      const { worst, mean } = await gap(text, art);
      assert.ok(worst <= 1, `${name}: ${worst} at worst, and ${mean} on average`);
    }
  }
});

test("what the command passes over in an SVG file is passed over, with the same warnings", async () => {
  for (const name of ["undrawn-empty-image", "undrawn-hidden-by-class", "undrawn-marker", "undrawn-thumbnail", "dropped-foreign-object"]) {
    const art = fixture(`inputs/${name}.svg`);
    assert.match((await withArt(asStamp(), art)).said, name.startsWith("undrawn") ? /^$/ : /a `foreignObject`/);
    assert.ok((await gap(asStamp(), art)).mean < 0.2, name);
  }
});

test("bad art is blamed on its line, with its cause", async () => {
  const cases: [Uint8Array | string, RegExp][] = [
    ["", /it is empty/],
    ["hello", /not a PNG, JPEG, WebP, GIF/],
    [everyAlpha().subarray(0, 12), /broken PNG file/],
    [everyAlpha().subarray(0, 600), /broken PNG/],
    [fixture("art/triangle.jpg").subarray(0, -40), /broken JPEG/],
    ["<svg><g></svg>", /not valid SVG/],
    ['<svg viewBox="0 0 20 20"><text y="15">A</text></svg>', /has text; convert/],
    [`<svg viewBox="0 0 9 9"><image width="9" height="9" href="data:image/png;base64,${everyAlpha().toString("base64")}"/></svg>`, /has a bitmap/],
    [gzipSync("<svg/>").subarray(0, 15), /broken .svgz/],
    [gzipSync(" ".repeat(2 ** 24 + 1)), /unpacked, it is longer than the limit of 16 MiB/],
  ];
  for (const [art, cause] of cases) {
    const { said } = await withArt(asStamp(), Buffer.from(art));
    assert.match(said, /^6: cannot use `art`: /);
    assert.match(said, cause);
  }
  assert.match((await withArt(asImage(), Buffer.from('<svg width="19000" height="9"/>'))).said, /19000 x 9 pixels/);
});

test("an SVG file runs no script and fetches nothing", async () => {
  const requests: string[] = [];
  artPage.on("request", (request) => requests.push(request.url()));
  const art = `<svg viewBox="0 0 9 9" onload="fetch('/seen')"><script>fetch('/seen')</script><circle r="5"/>
    <image href="${artPage.url()}seen" width="1" height="1" opacity="0"/></svg>`;
  assert.ok((await withArt(asStamp(), Buffer.from(art))).pixels.length > 0);
  assert.deepEqual(requests.filter((url) => url.includes("seen")), []);
});
