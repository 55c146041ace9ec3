// Looking at a biome: motion, the camera, and the choice of biome, palette, tier and device.

import assert from "node:assert/strict";
import { test } from "node:test";

import { colours, DESKTOP, differing, PHONE, visit, type Playground } from "./page";

/** The camera's distance for one pixel comes from the scale. */
async function view(playground: Playground): Promise<{ x: number; y: number; zoom: number; scale: number }> {
  const command = await playground.command();
  const flag = (name: string): number[] =>
    new RegExp(`--${name}[ =](\\S+)`).exec(command)?.[1]?.split(",").map(Number) ?? [];
  const [[x = 0, y = 0], [zoom = 1], [scale = 1]] = [flag("camera"), flag("zoom"), flag("scale")];
  return { x, y, zoom, scale };
}

function assertNear(actual: number, expected: number): void {
  assert.ok(Math.abs(actual - expected) < 0.02, `${String(actual)} is not ${String(expected)}`);
}

test("it opens on a moving biome, which Space stops", async (t) => {
  const playground = await visit(t, "", { ...DESKTOP, reducedMotion: "no-preference" });
  await playground.page.locator(".timing", { hasText: "ms" }).waitFor();
  const first = await playground.glimpse();
  assert.ok(colours(first).size > 500);
  await playground.page.waitForTimeout(200);
  await playground.page.keyboard.press("Space");
  const stopped = await playground.picture();
  assert.ok(differing(first, stopped) > 0.05);
  await playground.page.waitForTimeout(200);
  assert.equal(differing(stopped, await playground.picture()), 0);
  await playground.assertDrawnAsByCommand();
});

test("the mouse and the keys drag and zoom", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  const start = await playground.picture();
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(300, 230, { steps: 3 });
  await page.waitForTimeout(100);
  await page.mouse.up();
  const dragged = await view(playground);
  assertNear(dragged.x * dragged.scale, 100);
  assertNear(dragged.y * dragged.scale, -30);

  await page.mouse.move(400, 200);
  await page.mouse.wheel(0, -200);
  assertNear((await view(playground)).zoom, Math.exp(0.3));
  await playground.assertDrawnAsByCommand();

  await page.locator(".surface").press("0");
  assert.equal(differing(start, await playground.picture()), 0);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "+", "+", "-"]) await page.keyboard.press(key);
  const keyed = await view(playground);
  assertNear(keyed.x * keyed.scale, 96);
  assertNear(keyed.y * keyed.scale, -48);
  assert.equal(keyed.zoom, 1.25);
});

test("a finger drags, and two zoom", async (t) => {
  const playground = await visit(t, "#biome=hills", PHONE);
  await playground.settle();
  const input = await playground.page.context().newCDPSession(playground.page);
  const swipe = async (from: number[], to: number[]): Promise<void> => {
    const points = (xs: number[]): { x: number; y: number; id: number }[] => xs.map((x, id) => ({ x, y: 150, id }));
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(from) });
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(to) });
    await playground.page.waitForTimeout(100);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe([250], [150]);
  const dragged = await view(playground);
  assertNear(dragged.x * dragged.scale, 200);
  await swipe([140, 220], [100, 260]);
  assertNear((await view(playground)).zoom, 2);
  await playground.assertDrawnAsByCommand();
});

test("a biome, palette, tier and device are drawn as the command draws them", async (t) => {
  const playground = await visit(t);
  await playground.choose("sunrise");
  await playground.labelled("Palette").selectOption("night");
  await playground.labelled("Tier").selectOption("low");
  assert.match(await playground.command(), /^multiplane render sunrise\.toml .*--tier low --palette night/);
  await playground.assertDrawnAsByCommand();

  await playground.labelled("Device").selectOption({ label: "RGB565, 240×240" });
  assert.match(await playground.command(), /--size 240x240 .*--backend rgb565/);
  await playground.assertDrawnAsByCommand();

  await playground.choose("pocket");
  await playground.labelled("Device").selectOption({ label: "1 bit, 128×64" });
  assert.equal(await playground.labelled("Palette").inputValue(), "ink");
  assert.equal(colours(await playground.picture()).size, 2);
  await playground.assertDrawnAsByCommand();
});

test("each biome in the list has a picture, and its recipe has no error", async (t) => {
  const playground = await visit(t);
  await playground.page.getByTitle("Choose a biome").click();
  await playground.page.waitForFunction(() => !document.querySelector(".card canvas:not([data-state])"));
  assert.equal(await playground.page.locator(".card canvas[data-state=drawn]").count(), 17);
});

test("on a phone, either way up, all is within reach and nothing spills", async (t) => {
  const playground = await visit(t, "#biome=harbor", PHONE);
  const { page } = playground;
  for (const size of [
    { width: 320, height: 568 },
    { width: 740, height: 360 },
  ]) {
    await page.setViewportSize(size);
    for (const tab of ["Layers", "Colours", "Art", "Recipe"]) {
      await playground.button(tab).tap();
      await playground.settle();
      const spilled = await page
        .locator(".app > *, .top *, .view-bar select, .pane > *, .surface canvas")
        .evaluateAll((all) =>
          all
            .filter((part) => part.getBoundingClientRect().right > innerWidth + 1)
            .map((part) => part.getAttribute("class") ?? part.tagName),
        );
      assert.deepEqual(spilled, [], tab);
      assert.equal(await page.locator(".cm-content").isVisible(), tab === "Recipe");
      const [stage, canvas] = [
        await page.locator(".stage").boundingBox(),
        await page.locator(".surface canvas").boundingBox(),
      ];
      assert.ok(stage && canvas && stage.height > 150 && Math.abs(canvas.width - stage.width) <= 1);
    }
  }
});

test("on a phone, the size of a download can be read, and an error is not covered", async (t) => {
  const playground = await visit(t, "#biome=hills", PHONE);
  const { page } = playground;
  await playground.opened("hills");
  const size = await playground.inDialog("Download", () => playground.labelled("Size").boundingBox());
  assert.ok(size && size.width > 120, String(size?.width));

  await playground.button("Recipe").tap();
  await playground.write("sky =");
  await playground.about("Delete");
  const [tag, fault] = [await page.locator(".unsaved").boundingBox(), await page.locator(".fault").boundingBox()];
  assert.ok(tag && fault && tag.y + tag.height <= fault.y);
});
