// Reloads, other tabs and links: no work is lost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { COMMENTED, noise, TREE } from "./fixtures";
import { address, colours, differing, folderWith, Playground, visit } from "./page";

async function dropTree(playground: Playground): Promise<void> {
  await playground.opened("hills");
  await playground.drop(join(await folderWith({ "tree.png": TREE }), "tree.png"));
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
});

test("edits outlast another biome, and a restore or a deletion can be undone", async (t) => {
  const playground = await visit(t);
  const undo = (): Promise<void> => playground.page.locator(".toast").getByText("Undo").click();
  await playground.opened("hills");
  const original = await playground.text();
  await playground.write(COMMENTED);
  await playground.choose("city");
  await playground.reload();
  await playground.choose("hills");
  assert.equal(await playground.text(), COMMENTED);

  await playground.button("Restore").click();
  await playground.button("Restore").waitFor({ state: "detached" });
  assert.equal(await playground.text(), original);
  await undo();
  await playground.button("Restore").waitFor();
  assert.equal(await playground.text(), COMMENTED);

  await playground.drop(join(await folderWith({ "a.toml": COMMENTED }), "a.toml"));
  await playground.labelled("Name").fill(" mine!");
  await playground.page.keyboard.press("Enter");
  await playground.page.getByTitle("Choose a biome").click();
  await playground.button("Delete mine").click();
  await playground.opened("alpine_lake");
  await undo();
  await playground.opened("mine");
  await playground.reload();
  assert.equal(await playground.text(), COMMENTED);
});

test("two tabs on one work do not undo each other", async (t) => {
  const first = await visit(t);
  await first.opened("hills");
  const second = await new Playground(await first.page.context().newPage()).go("#biome=hills");
  await second.opened("hills");
  await first.write(COMMENTED);
  await second.page.getByText("A note at the top").waitFor();
  await second.slider("Height").fill("77");
  await first.reload();
  assert.equal(await first.text(), COMMENTED.replace("=   200", "=   77"));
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

test("a link carries the recipe and its art, and writes over nothing", async (t) => {
  const author = await visit(t);
  await author.opened("hills");
  assert.equal(await author.link(), `${address}#biome=hills`);
  await dropTree(author);
  const [link, picture, text] = [await author.link(), await author.picture(), await author.text()];

  const reader = await visit(t);
  await reader.opened("hills");
  await reader.write(COMMENTED);
  await reader.page.goto(link);
  await reader.page.waitForURL(address);
  assert.equal(differing(picture, await reader.picture()), 0);
  assert.equal(await reader.text(), text);

  await reader.write(`# mine\n${text}`);
  await reader.reload();
  assert.equal(await reader.text(), `# mine\n${text}`);
  await reader.page.goto(link.slice(0, -30));
  await reader.page.getByText("may have been cut short").waitFor();
  await reader.page.getByTitle("Choose a biome").click();
  await reader.button(/^hills A sky/).click();
  await reader.button("Restore").waitFor();
  assert.equal(await reader.text(), COMMENTED);
});

test("a link leaves out art that is too large, and says so", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.drop(join(await folderWith({ "noise.png": noise(200) }), "noise.png"));
  assert.ok((await playground.link()).length < 2000);
  await playground.button("Share").click();
  await playground.page.getByText("too large for a link").waitFor();
});
