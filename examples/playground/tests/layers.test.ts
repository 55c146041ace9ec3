// Layers and keys by hand, with a pointer, with keys and with a finger.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Locator } from "playwright-core";

import { TABLES } from "../src/recipe/schema";
import { literalAt, parse, type Literal, type Path } from "../src/recipe/toml";
import { COMMENTED } from "./fixtures";
import { colours, differing, PHONE, visit, type Playground } from "./page";

interface Point {
  x: number;
  y: number;
}

async function middle(of: Locator): Promise<Point> {
  await of.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await of.boundingBox()) ?? assert.fail("it is not in view");
  return { x: x + width / 2, y: y + height / 2 };
}

/** The list of layers, with the headings of its slots. */
async function stack({ page }: Playground): Promise<string> {
  return (await page.locator(".layer-list :is(.slot, .layer-name)").allTextContents()).join(" ");
}

async function valueAt(playground: Playground, ...path: Path): Promise<Literal | undefined> {
  return literalAt(parse(await playground.text()), ...path);
}

async function drag({ page }: Playground, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function swipe({ page }: Playground, from: Point, dx: number, dy: number): Promise<void> {
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const share of [0.04, 0.3, 0.6, 1, 1]) {
    const touchPoints = [{ x: from.x + share * dx, y: from.y + share * dy }];
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  // A finger that is lifted while it moves starts a fling, and the next tap would only stop that.
  await page.waitForTimeout(150);
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function type(box: Locator, text: string): Promise<void> {
  await box.fill(text);
  await box.press("Enter");
}

async function unfold({ page }: Playground): Promise<void> {
  const folded = page.locator(".deck details:not([open]) > summary");
  while ((await folded.count()) > 0) {
    await folded.first().click();
    await page.waitForFunction(() => !document.querySelector(".deck details[open] > summary:only-child"));
  }
}

test("a pointer adds, renames, copies, reorders, places and deletes layers", async (t) => {
  const playground = await visit(t, "#biome=hills", { viewport: { width: 1000, height: 900 } });
  const { page } = playground;
  await playground.opened("hills");
  const bare = await playground.picture();

  await playground.button("Add a layer").click();
  await page.locator(".card", { hasText: "Hills" }).locator("canvas[data-state=drawn]").waitFor();
  await playground.button(/^Conifers/).click();
  assert.equal(await stack(playground), "Back peaks foothills Middle downs Near meadow conifers Foreground");
  assert.ok(differing(bare, await playground.picture()) > 0.05);
  await playground.labelled("Stand on").selectOption("meadow");
  await playground.button("Copy conifers").click();
  await type(playground.labelled("Name"), "firs");
  await playground.button(/^meadow/).click();
  await type(playground.labelled("Name"), "field");
  assert.match(await playground.verdict(), /^6 layers, no problems/);

  const to = await middle(playground.button(/^downs/));
  await drag(playground, await middle(playground.button(/^field/)), { ...to, y: to.y - 8 });
  assert.equal(await stack(playground), "Back peaks foothills Middle field downs Near conifers firs Foreground");
  await playground.button("Delete field").click();
  assert.match(await page.locator(".toast p").innerText(), /level ground: conifers, firs/);
  assert.match(await playground.verdict(), /^5 layers, no problems/);

  await playground.button("Add a layer").click();
  await playground.button(/^Disc/).click();
  await playground.button(/^downs/).click();
  const box = (await page.locator(".surface").boundingBox()) ?? assert.fail();
  const scale = box.height / 720;
  const sun = { x: box.x + box.width / 2 + 200 * scale, y: box.y + box.height / 2 - 220 * scale };
  await playground.settle();
  await page.mouse.click(sun.x, sun.y);
  await playground.button("Delete disc").waitFor();
  await playground.button("Place the layer").click();
  await drag(playground, sun, { x: sun.x - 300 * scale, y: sun.y - 50 * scale });
  assert.deepEqual(await valueAt(playground, "layer", 0, "position"), [-100, -220]);
  await playground.assertDrawnAsByCommand();
  await playground.button("Undo").first().click();
  assert.deepEqual(await valueAt(playground, "layer", 0, "position"), [200, -170]);
});

test("keys reorder, place and add a layer, and steer the picture after a click", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  await playground.button("Reorder downs").focus();
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  assert.equal(await stack(playground), "Back peaks downs foothills Middle Near meadow Foreground");
  await playground.button(/^meadow/).focus();
  for (const key of ["Enter", "Alt+ArrowDown", "Alt+ArrowDown", "m"]) await page.keyboard.press(key);
  assert.equal(await stack(playground), "Back peaks downs foothills Middle Near Foreground meadow");
  await page.locator(".surface").focus();
  for (const key of ["Shift+ArrowUp", "ArrowLeft", "m"]) await page.keyboard.press(key);
  assert.deepEqual(await valueAt(playground, "layer", 3, "offset"), [-1, -10]);
  await playground.button("Add a layer").press("Space");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator("[aria-label='Add a layer']:focus").waitFor();
  assert.match(await stack(playground), /^Back .*mountains.* Middle/);

  await playground.button("Zoom in").click();
  await page.keyboard.press("0");
  await page.keyboard.press("Space");
  await playground.button("Pause").waitFor();
  assert.equal(await page.locator(".figure").textContent(), "100%");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await page.locator(".figure", { hasText: "80%" }).waitFor();
  assert.ok(await playground.button("Pause").isVisible());
});

test("a finger scrolls past a slider, drags one, and reorders, adds and places layers", async (t) => {
  const playground = await visit(t, "#biome=hills", PHONE);
  const { page } = playground;
  await playground.opened("hills");
  const opacity = playground.slider("Opacity");
  await swipe(playground, await middle(opacity), 6, -90);
  await page.waitForFunction(() => document.querySelector(".layers .pane")?.scrollTop);
  assert.equal(await playground.labelled("Opacity, as a number").inputValue(), "1");
  assert.ok(colours(await playground.picture()).has("#52679aff"));
  await swipe(playground, await middle(opacity), -200, 6);
  assert.equal(await playground.labelled("Opacity, as a number").inputValue(), "0");

  await playground.button(/^peaks/).tap();
  const from = await middle(playground.button("Reorder peaks"));
  const next = (await playground.button(/^foothills/).boundingBox()) ?? assert.fail();
  await swipe(playground, from, next.x + next.width / 2 + 6 - from.x, 0);
  assert.match(await stack(playground), /^Back foothills peaks Middle/);

  await playground.button("Add a layer").tap();
  await playground.button(/^Water/).tap();
  await playground.button("Place the layer").tap();
  const { height } = (await page.locator(".surface").boundingBox()) ?? assert.fail();
  await swipe(playground, await middle(page.locator(".surface")), 0, -height / 4);
  assert.equal(await playground.labelled("Offset y, as a number").inputValue(), "-180");
});

test("a number box shows the recipe's number whole, also after undo, and a slider regains its ends", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.write(COMMENTED);
  const [box, slider] = [playground.labelled("Height, as a number"), playground.slider("Height")];
  const usual = await slider.getAttribute("max");
  await type(box, "99999");
  assert.deepEqual([await box.inputValue(), await slider.getAttribute("max")], ["8192", "8192"]);
  await box.press("ControlOrMeta+z");
  await playground.settle();
  assert.deepEqual([await box.inputValue(), await slider.getAttribute("max")], ["200", usual]);
  assert.equal(await playground.text(), COMMENTED);

  await type(box, "0.0125625");
  assert.ok(await box.evaluate((input) => input.scrollWidth <= input.clientWidth));
  await type(box, "");
  assert.equal(await box.inputValue(), "0.0125625");
  await playground.button("Reset Height").click();
  assert.equal(await playground.text(), COMMENTED.replace("height   =   200 ", ""));
});

test("every key of the schema has a control, and a meaning that links to the manual", async (t) => {
  const playground = await visit(t, "#biome=desert");
  const { page } = playground;
  await playground.opened("desert");
  await type(playground.labelled("Density, as a number"), "300");
  assert.match(await page.locator("[data-key='stamp.density'] .error").innerText(), /base_density.*256/);
  await playground.slider("Density").fill("2");
  const seen = new Set<string>();
  const look = async (): Promise<void> => {
    await unfold(playground);
    const keys = await page.locator("[data-key]").evaluateAll((all) => all.map((it) => it.dataset.key));
    for (const key of keys.join(" ").split(" ")) seen.add(key);
  };
  for (const tab of ["Colours", "Biome", "Layers"]) {
    await playground.button(tab).click();
    await look();
  }
  for (const effect of ["Gradient", "Rim", "Wave", "Reflection", "Clump", "Glow"])
    await playground.labelled(effect).check();
  await look();
  for (const kind of await playground.labelled("Kind").locator("option").allTextContents()) {
    await playground.labelled("Kind").selectOption(kind);
    if (kind === "image") await playground.labelled("Haze").check();
    assert.equal(await page.locator(".remark.error").count(), 0, await playground.verdict());
    await look();
  }
  const keys = [...TABLES.values()].flat().map(({ table, name }) => `${table}.${name}`);
  assert.deepEqual(
    keys.filter((key) => !seen.has(key)),
    [],
  );

  await playground.button("About Blend").click();
  assert.match(await page.locator(".note").innerText(), /^composite: A blend mode\. The default is "source-over"/);
  const [manual] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Manual" }).click()]);
  assert.equal(await manual.locator(":target").innerText(), "Blend modes");
});

test("colours, palettes and families are made and renamed by hand, and a pack is reversed", async (t) => {
  const playground = await visit(t, "#biome=glen");
  await playground.opened("glen");
  await playground.button("Reverse the order of the pictures").click();
  assert.equal(await stack(playground), "Back pines lake peaks Middle clouds Near sky Foreground");
  assert.equal(await playground.button("Set Tint").innerText(), "none");
  await playground.button("Set Crop").click();
  await playground.slider("Crop y").fill("10");
  assert.equal(await playground.labelled("Crop height, as a number").inputValue(), "150");
  assert.doesNotMatch(await playground.verdict(), /crop/);

  await playground.write(`design_height = 720\n${COMMENTED}`);
  await playground.button("Colours").click();
  await type(playground.labelled("Name of hill"), "moor");
  await playground.button("Add a palette").click();
  await playground.settle();
  await type(playground.labelled("Name of the palette"), "dawn");
  await playground.settle();
  await playground.labelled("moor").fill("#aa5500");
  assert.ok(colours(await playground.picture()).has("#aa5500ff"));
  await playground.button("About Sky").click();
  await playground.button("Make it a gradient").click();
  await playground.slider("Sky 2 at").fill("0.6");

  await playground.button("Biome").click();
  await playground.button("Add a family").click();
  await unfold(playground);
  await playground.slider("shapes variants 1 weight").fill("2");
  await playground.button("Add a variant").click();
  assert.match(await playground.verdict(), /no problems/);
  const variant = '{ path = "M10 100 L50 10 L90 100 Z", weight = 2 }';
  const family = `id = "shapes"\nbase_density = 1\nsize = [108, 216]\nvariants = [${variant}, ${variant}]\nallow = ["unused"]`;
  const expected = COMMENTED.replace('sky = "sky"', 'sky = ["sky", { tint = "sky", at = 0.6 }]')
    .replace("hill = ", "moor = ")
    .replace('tint = "hill"', 'tint = "moor"')
    .replace("# The only", `[palettes.dawn]\nmoor = "#aa5500"\n\n[[family]]\n${family}\n\n$&`);
  assert.equal(await playground.text(), `design_height = 720\n${expected}`);
});
