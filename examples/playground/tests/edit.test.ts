// Editing a recipe, by typing and with the controls.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";

import { COMMENTED } from "./fixtures";
import { colours, differing, elsewhere, folderWith, PHONE, shell, UNGUARDED, visit } from "./page";

test("an error is shown at its line, over the last good picture", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  await playground.write(COMMENTED);
  const good = await playground.picture();
  assert.ok(colours(good).has("#204060ff"));

  await playground.write(COMMENTED.replace("#204060", "#ff0000").replace('tint = "hill"', 'tint = "hill"\nopacty = 1'));
  assert.match(await playground.verdict(), /^Line 18: opacty is not a key.*did you mean opacity/);
  await page.locator(".fault").click();
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "opacty");
  assert.equal(await page.locator(".cm-activeLineGutter").innerText(), "18");
  assert.equal(differing(good, await playground.picture()), 0);

  await playground.write(COMMENTED.replace("[palette]", "[palette"));
  assert.match(await playground.verdict(), /^Line 4: /);
  assert.ok(await playground.slider("Height").isDisabled());
  assert.equal(differing(good, await playground.picture()), 0);

  const stars = '[[layer]]\nid = "stars_far"\nkind = "stars"\nslot = "back"\nparallax = 0\ntint = "hill"\n';
  await playground.write(COMMENTED.replace("#204060", "#ff0000").replace(/min_tier.*/, "") + stars);
  assert.match(await playground.verdict(), /^Line 13: .*low tier/);
  assert.ok(colours(await playground.picture()).has("#ff0000ff"));
  assert.equal(await page.locator(".fault").count(), 0);
});

test("sliders and pickers change their value and nothing else, and are undone", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.write(COMMENTED);
  await playground.slider("Height").fill("321");
  await playground.slider("Parallax y").fill("0.25");
  await playground.slider("Roughness").press("ArrowRight");
  await playground.labelled("Offset y, as a number").fill("-12.5");
  await playground.page.keyboard.press("Enter");
  await playground.labelled("Tint").fill("#10e020");
  await playground.labelled("Slot").selectOption("near");
  assert.ok(colours(await playground.picture()).has("#10e020ff"));

  // The night inherits the hill's colour, so it gets a line of its own.
  await playground.labelled("Palette").selectOption("night");
  await playground.slider("Tint: alpha").fill("128");
  await playground.button("Colours").click();
  await playground.labelled("Sky").fill("#332211");
  const expected = COMMENTED.replace("=   200", "=   321")
    .replace("0.1]", "0.25]")
    .replace("'#8ac'", '"#10e020"')
    .replace('"mid"', '"near"')
    .replace('"#000010"', '"#332211"\nhill = "#10e02080"')
    .replace("its table\n", "its table\nroughness = 0.43\noffset = [0, -12.5]\n");
  assert.equal(await playground.text(), expected);
  await playground.assertDrawnAsByCommand();

  await playground.button("Layers").click();
  await playground.slider("Height").fill("50");
  await playground.page.keyboard.press("ControlOrMeta+z");
  assert.equal(await playground.text(), expected);
});

test("a dragged slider redraws the picture, and a hidden layer leaves it", async (t) => {
  const playground = await visit(t, "#biome=hills", PHONE);
  await playground.opened("hills");
  await playground.button(/^meadow/).tap();
  const before = await playground.picture();
  assert.ok(colours(before).has("#26375fff"));
  await playground.slider("Opacity").dragTo(playground.slider("Opacity"), { sourcePosition: { x: 150, y: 20 } });
  assert.ok(!colours(await playground.picture()).has("#26375fff"));
  await playground.button("Hide meadow").tap();
  await playground.assertDrawnAsByCommand();
  await playground.button("Recipe").tap();
  assert.match(await playground.text(), /\nopacity = 0\.(49|5|51)\n$/);
});

test("a recipe's text stays text, in the page and in the command", async (t) => {
  const markup = `<img src=${await elsewhere(t)} onerror=document.title=1></code><script>document.title=1</script>`;
  const word = `-'; touch a; $(touch b) ${markup}`;
  const recipe = COMMENTED.replace("A note", markup)
    .replace("palettes.night", () => `palettes."${word}"`)
    .replace('id = "hill"', () => `id = "${word}"`)
    .replace("hill = ", () => `"${markup}" = "#123"\n__proto__ = "#456"\nhill = `);
  const author = await visit(t);
  await author.opened("hills");
  await author.write(recipe);
  await author.labelled("Palette").selectOption(word);

  const reader = await visit(t, new URL(await author.link()).hash, UNGUARDED);
  const { page } = reader;
  await reader.opened("hills");
  const assertText = async (): Promise<void> => {
    assert.equal(await page.locator("body script, body img[src]:not([src='logo.svg'])").count(), 0);
    assert.equal(await page.title(), "hills · multiplane playground");
  };
  assert.equal(await page.locator(".layer-name").textContent(), word);
  await reader.button(/^Hide /).click();
  await assertText();
  await reader.assertDrawnAsByCommand();
  const folder = await folderWith({ "hills.toml": recipe });
  await shell(await reader.command(), folder);
  assert.deepEqual(await readdir(folder), ["hills.png", "hills.toml"]);

  await reader.button("Colours").click();
  await reader.labelled(markup).fill("#abcdef");
  assert.ok((await reader.text()).includes(`sky = "#000010"\n"${markup}" = "#abcdef"\n`));
  await reader.write(`"${markup}" = 1`);
  assert.ok((await reader.verdict()).includes(markup.slice(0, 20)));
  await assertText();
});

test("the editor's search box gets every key, and its own undo", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  await playground.write(COMMENTED);
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("parallax = -0 m");
  assert.equal(await playground.labelled("Find").inputValue(), "parallax = -0 m");
  await playground.undo();
  assert.equal(await playground.text(), COMMENTED);
});

test("undo works on a keyboard that has no Latin letters", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.write(COMMENTED);
  await playground.slider("Height").fill("77");
  const input = await playground.page.context().newCDPSession(playground.page);
  const ctrlZ = { modifiers: 2, key: "я", code: "KeyZ", windowsVirtualKeyCode: 90 };
  for (const type of ["rawKeyDown", "keyUp"] as const) await input.send("Input.dispatchKeyEvent", { type, ...ctrlZ });
  assert.equal(await playground.text(), COMMENTED);
});

test("a name keeps its vowel signs and accents, and selecting it does not close the dialog", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  await playground.button("This biome").click();
  const box = playground.labelled("The biome's name");
  for (const name of ["पहाड़", "ภูเขา", "fore\u0302t"]) {
    await box.fill(name);
    await box.press("Enter");
    assert.equal(await box.inputValue(), name.normalize());
  }
  await box.hover();
  await page.mouse.down();
  await page.mouse.move(2, 200);
  await page.mouse.up();
  assert.match(await playground.verdict(), /no problems/);
  assert.ok(await box.isVisible());
  await page.mouse.click(2, 200);
  await box.waitFor({ state: "detached" });
});

test("a recipe that is pasted from a Windows file has its controls", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.page.locator(".cm-content").press("ControlOrMeta+a");
  await playground.page.locator(".cm-content").evaluate(
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    `\ufeff${COMMENTED.replaceAll("\n", "\r\n")}`,
  );
  assert.equal(await playground.verdict(), "1 layer, no problems");
  assert.ok(await playground.button("Add a layer").isEnabled());
  assert.equal(await playground.text(), COMMENTED);
});
