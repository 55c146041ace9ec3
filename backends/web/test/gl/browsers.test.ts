/** The driver and screens on real WebGL2, which the browsers draw in software. */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { launch } from "../browser.js";
import { BUILT_IN, assertNear, render, renderText } from "../native.js";
import { visit } from "../visit.js";
import type { Report } from "./page.js";

const MODES_THAT_READ = "overlay darken lighten color-dodge color-burn soft-light difference hue saturation color luminosity".split(" ");

const browser = await launch();
after(() => browser.close());

for (const name of ["chromium", "firefox"] as const) {
  test(`the driver in ${name}`, async (context) => {
    const [report = "nothing"] = (await visit(name, [`${browser.origin}/?script=gl/page.js`], { "webgl.force-enabled": true })) as (Report | string)[];
    if (typeof report === "string") assert.fail(report);
    const { kit, pictures, changed, errors } = report;
    const assertShows = (picture: string, x: number): void => assertNear(pictures[picture] ?? [], render("forest", `--size 160x90 --camera ${x},0`), picture);

    await context.test("passes the conformance kit", () => {
      assert.deepEqual(kit.failed, [], kit.report);
      assert.ok(kit.passed.length > 60, kit.report);
      // The kit has no layer behind these, and a shader cannot read the game's pixels. The next test draws them over a sky.
      assert.deepEqual(kit.skipped.filter((scene) => !MODES_THAT_READ.includes(scene.replace(/^[a-z]+_/, ""))), []);
    });
    await context.test("draws in a cluttered context, and puts it back", () => {
      assertShows("cluttered", 0);
      assert.deepEqual({ changed, errors }, { changed: [], errors: [0, 0, 0] });
    });
    await context.test("goes on after a lost context", () => {
      assertShows("restored", 0);
      assertShows("panned", 300);
    });
  });
}

test("on the GPU, a screen has the blend modes that read what is behind", async () => {
  const page = await browser.open('<canvas width="64" height="36"></canvas>');
  const recipes = MODES_THAT_READ.map((mode) => `sky = ["#246", "#fa7"]\n[[layer]]\nid = "veil"\nkind = "fill"\nslot = "mid"\nparallax = 0\ntint = "#5a9c"\ncomposite = "${mode}"`);
  const held = await page.locator("canvas").evaluateHandle(async (canvas: HTMLCanvasElement) => {
    const backdrop = await (await import("multiplane")).Backdrop.create({ gpu: true });
    return { backdrop, screen: backdrop.screen(canvas) };
  });
  for (const text of recipes) {
    await held.evaluate(async ({ backdrop, screen }, text) => {
      backdrop.setBiome((await backdrop.load(text)).id);
      screen.draw();
    }, text);
    assertNear(PNG.sync.read(await page.locator("canvas").screenshot()).data, renderText(text, {}, "--size 64x36"), text);
  }
  await page.close();
});

test("on the GPU, a screen shows the CPU's picture of each built-in biome, and shows it again after a lost context", async () => {
  const page = await browser.open('<canvas width="192" height="108"></canvas>');
  const pictures = await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement, ids) => {
    const backdrop = await (await import("multiplane")).Backdrop.create({ gpu: true });
    const screen = backdrop.screen(canvas);
    const read = (): Uint8Array => {
      const copy = new OffscreenCanvas(192, 108).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      return new Uint8Array(copy?.getImageData(0, 0, 192, 108).data ?? []);
    };
    const pictures = [];
    for (const id of ids) {
      await backdrop.fetchBiome(id);
      backdrop.setBiome(id);
      screen.draw({ camera: [250, 0], time: 2 });
      pictures.push(read());
    }
    const switcher = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => switcher?.restoreContext()));
    switcher?.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
    return [...pictures, read()];
  }, BUILT_IN);
  for (const [at, id] of [...BUILT_IN, ...BUILT_IN.slice(-1)].entries()) {
    assertNear(pictures[at] ?? [], render(id, "--size 192x108 --camera 250,0 --time 2"), id);
  }
  await page.close();
});

test("a screen takes a real GPU and no software one, unless it is told, is a panel or has a 2D canvas", async () => {
  const page = await browser.open();
  const choices = await page.evaluate(async () => {
    const { Backdrop } = await import("multiplane");
    const canvas = (): HTMLCanvasElement => document.createElement("canvas");
    const inSoftware = await Backdrop.create();
    // Chromium's software driver now passes for hardware.
    const { prototype } = WebGL2RenderingContext;
    const [getParameter, getContext] = [Reflect.get(prototype, "getParameter"), Reflect.get(OffscreenCanvas.prototype, "getContext")];
    prototype.getParameter = function (name) {
      return name === this.RENDERER ? "Adreno" : (getParameter.call(this, name) as unknown);
    };
    Object.assign(OffscreenCanvas.prototype, {
      getContext(this: OffscreenCanvas, kind: string) {
        return Reflect.apply(getContext, this, [kind]) as unknown;
      },
    });
    const [onHardware, used] = [await Backdrop.create(), canvas()];
    used.getContext("2d");
    return {
      software: inSoftware.screen(canvas()).gpu,
      toldTo: inSoftware.screen(canvas(), { gpu: true }).gpu,
      hardware: onHardware.screen(canvas()).gpu,
      toldNotTo: onHardware.screen(canvas(), { gpu: false }).gpu,
      panel: onHardware.screen(canvas(), { device: "mono" }).gpu,
      used: onHardware.screen(used).gpu,
    };
  });
  assert.deepEqual(choices, { software: false, toldTo: true, hardware: true, toldNotTo: false, panel: false, used: false });
  await page.close();
});
