// Reloads, other tabs and the history: no work is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { COMMENTED, png, TREE } from "./fixtures";
import { colours, differing, eventually, fileWith, visit, type Playground } from "./page";

const [RED, BLUE, YELLOW] = [0xe02030ff, 0x2040e0ff, 0xe0e020ff];

/** A shape in two colours, so that it is drawn in them. */
function bush(colour: number): Buffer {
  return png(24, 24, (x, y) => (Math.abs(x - 12) < y / 2 ? (y < 18 ? colour : 0x20a040ff) : 0));
}

async function shown(playground: Playground): Promise<number[]> {
  const all = colours(await playground.picture());
  return [RED, BLUE, YELLOW].filter((colour) => all.has(`#${colour.toString(16)}`));
}

async function dropTree(playground: Playground): Promise<void> {
  await playground.opened("hills");
  await playground.drop(await fileWith("tree.png", TREE));
}

test("a reload keeps the text, the art, the view and the last good picture", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await dropTree(playground);
  await playground.labelled("Tier").selectOption("mid");
  for (const key of ["ArrowRight", "+"]) await page.locator(".surface").press(key);
  const [picture, text, command] = [await playground.picture(), await playground.text(), await playground.command()];
  assert.ok(colours(picture).has("#e02030ff"));

  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.insertText("half a thought");
  await playground.reload();
  assert.equal(await playground.text(), `${text}half a thought`);
  assert.match(await playground.verdict(), /^Line /);
  assert.equal(await playground.command(), command);
  assert.equal(differing(picture, await playground.picture()), 0);

  await playground.write("all typed over");
  await playground.reload();
  await playground.button("Go back to the last good text").click();
  assert.equal(await playground.text(), text);
});

test("an example's first edit is kept at once, before its art is stored", async (t) => {
  const playground = await visit(t, "#biome=glen");
  await playground.opened("glen");
  const [text, picture] = [await playground.text(), await playground.picture()];
  await playground.page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('not yet') }; undefined");
  await playground.write(`# mine\n${text}`);
  playground.page.once("dialog", (question) => void question.accept());
  await playground.reload();
  assert.equal(await playground.text(), `# mine\n${text}`);
  assert.equal(differing(picture, await playground.picture()), 0);
});

test("one history holds text, art, Restore and Delete, and outlasts a reload", async (t) => {
  const playground = await visit(t);
  await dropTree(playground);
  const planted = await playground.text();
  assert.equal(await playground.drop(await fileWith("tree.png", bush(BLUE))), "Replaced tree.png.");
  await playground.write(`# mine\n${planted}`);
  await playground.about("Restore");
  const original = await playground.text();
  await playground.about("Delete");
  await playground.reload();
  await playground.button("Deleted: put it back").waitFor();

  // Behind a dialog, the keys do nothing.
  await playground.inDialog("Share", () => playground.undo());
  assert.ok(await playground.button("Deleted: put it back").isVisible());
  const state = async (): Promise<unknown> => [await playground.text(), await shown(playground)];
  for (const expected of [
    [original, []],
    [`# mine\n${planted}`, [BLUE]],
    [planted, [BLUE]],
    [planted, [RED]],
    [original, []],
  ]) {
    await playground.undo();
    assert.deepEqual(await state(), expected);
  }
  await playground.page.keyboard.press("ControlOrMeta+y");
  assert.deepEqual(await state(), [planted, [RED]]);

  // An edit after an undo drops no step.
  await playground.write(COMMENTED);
  await playground.reload();
  await playground.about(/^Replaced tree.png/);
  assert.deepEqual(await state(), [planted, [BLUE]]);
});

test("a run of keys is one step, and a long history is cut without losing art that is in use", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await dropTree(playground);
  await playground.drop(await fileWith("tree.png", bush(BLUE)));
  const text = await playground.text();
  // However busy the machine is, no pause comes between the keys.
  await page.evaluate("performance.now = () => 0");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("# one run");
  await playground.undo();
  assert.equal(await playground.text(), text);

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("# ");
  await page.locator(".cm-content").evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x");
    for (let step = 0; step < 260; step++) editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  const files = (): Promise<number> =>
    page.evaluate(async () => {
      const opening = indexedDB.open("multiplane");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const reading = opening.result.transaction("art").objectStore("art").getAll();
      await new Promise((resolve) => (reading.onsuccess = resolve));
      return reading.result.filter((value) => value instanceof Uint8Array).length;
    });
  await eventually(files, 1);
  await playground.reload();
  assert.deepEqual(await shown(playground), [BLUE]);
  const steps = await playground.inDialog("This biome", () => page.locator(".history li").count());
  assert.ok(steps >= 200 && steps <= 250, String(steps));
});

test("two tabs share one work, with its art and its history", async (t) => {
  const first = await visit(t);
  await dropTree(first);
  const second = await first.secondTab();
  await first.drop(await fileWith("tree.png", bush(BLUE)));
  await eventually(() => shown(second), [BLUE]);
  await second.drop(await fileWith("gorse.png", bush(YELLOW)));
  await first.reload();
  assert.deepEqual(await shown(first), [BLUE, YELLOW]);
  await first.undo();
  await eventually(() => shown(second), [BLUE]);

  // Even a work that was erased in one tab is whole again after an edit in the other.
  await first.about("Delete");
  await second.button("Deleted: put it back").waitFor();
  await first.page.getByTitle("Choose a biome").click();
  first.page.once("dialog", (question) => void question.accept());
  await first.button("Erase hills").click();
  await first.opened("alpine_lake");
  await second.page.locator(".recipe [aria-label=Undo]:disabled").waitFor();
  await second.write(`# mine\n${await second.text()}`);
  await second.reload();
  assert.deepEqual(await shown(second), [BLUE]);
});

test("an example that is edited, copied, renamed or varied is the user's own, and stays as it came", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  const listed = (title: string): Promise<string[]> =>
    page.getByRole("list", { name: title }).locator(".card:not(.new) strong").allTextContents();
  await playground.opened("hills");
  const [original, picture] = [await playground.text(), await playground.picture()];
  await playground.about("Variation 2");
  assert.ok(differing(picture, await playground.picture()) > 0.02);
  const unseeded = (text: string): string => text.replace(/^seed = .*\n/gm, "");
  assert.equal(unseeded(await playground.text()), unseeded(original));
  assert.match(await page.locator(".biome").innerText(), /^Yours/);
  await playground.inDialog("This biome", async () => {
    await playground.labelled("The biome's name").fill(" mine!");
    await page.keyboard.press("Enter");
  });
  await playground.about("Copy");
  await playground.opened("mine_copy");

  await page.getByTitle("Choose a biome").click();
  await playground.button("Delete mine").click();
  await playground.button("Put back mine").waitFor();
  await playground.button(/^New biome/).click();
  await playground.opened("untitled");
  assert.equal(await playground.text(), original);
  await playground.reload();
  await page.getByTitle("Choose a biome").click();
  await playground.button("Put back mine").waitFor();
  assert.deepEqual([await listed("Yours"), await listed("Deleted")], [["untitled", "mine_copy"], ["mine"]]);
  await playground.button("Put back mine").click();
  await playground.button("Delete mine").waitFor();
  await playground.button(/^hills A sky/).click();
  await playground.opened("hills");
  assert.ok(await page.locator(".biome:focus").isVisible(), "the focus was dropped");
  assert.equal(await playground.text(), original);
});

test("when the browser has no room, the page says so and keeps the work open", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.page.evaluate(() => {
    for (let length = 1 << 22; length >= 1; length /= 2) {
      try {
        localStorage.setItem(String(length), "x".repeat(length));
      } catch {
        // A shorter one may fit.
      }
    }
  });
  await playground.write(COMMENTED);
  await playground.button(/^Not saved/).waitFor();
  await playground.choose("city");
  await playground.choose("hills");
  assert.equal(await playground.text(), COMMENTED);

  await playground.page.evaluate(() => {
    localStorage.clear();
  });
  await playground.slider("Height").fill("77");
  await playground.button(/^Not saved/).waitFor({ state: "detached" });
});

test("an arrow key that is held is one step, and does not push the rest out of the history", async (t) => {
  const playground = await visit(t);
  const { page } = playground;
  await playground.opened("hills");
  await playground.write(COMMENTED);
  await page.evaluate("performance.now = () => 0");
  await playground.button("Place the layer").click();
  for (const held of [page.locator(".surface"), playground.labelled("Height, as a number")]) {
    await held.focus();
    for (let count = 0; count < 5; count++) await page.keyboard.down("ArrowUp");
    await page.keyboard.up("ArrowUp");
    assert.match(await playground.text(), /offset = \[0, -5\]|205/);
    await playground.undo();
    assert.equal(await playground.text(), COMMENTED);
  }
});
