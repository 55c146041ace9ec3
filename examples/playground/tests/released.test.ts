// What the playground of the release fe0b212 stored still opens whole. That page wrote the files in released/, from
// `hills` with a dropped tree.png, and none of them may change.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { address, colours, type Playground, visit } from "./page";

interface Profile {
  readonly localStorage: Record<string, string>;
  /** The store `art` of the database `multiplane`: each work's files, as paths and bytes. */
  readonly art: Record<string, [string, number[]][]>;
}

const released = (name: string): string => join(import.meta.dirname, "released", name);
const TEXT = await readFile(released("recipe.toml"), "utf8");

async function assertWhole(playground: Playground, text = TEXT): Promise<void> {
  assert.ok(colours(await playground.picture()).has("#e02030ff"), "the tree is not drawn");
  assert.equal(await playground.text(), text);
}

test("a released link opens", async (t) => {
  const playground = await visit(t, (await readFile(released("link.txt"), "utf8")).trim());
  await playground.page.waitForURL(address);
  await assertWhole(playground);
});

test("a released zip file opens", async (t) => {
  const playground = await visit(t, "#biome=city");
  await playground.opened("city");
  await playground.drop(released("hills.zip"));
  await assertWhole(playground);
});

test("a released profile opens, with its view, its unfinished text and an edited example", async (t) => {
  const playground = await visit(t);
  const profile = JSON.parse(await readFile(released("profile.json"), "utf8")) as Profile;
  // On a file of the same site, where the page is not running.
  await playground.page.goto(`${address}examples.json`);
  await playground.page.evaluate(async ({ localStorage: items, art }) => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    Object.assign(localStorage, items);
    indexedDB.deleteDatabase("multiplane");
    const request = indexedDB.open("multiplane");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("art");
      for (const [id, files] of Object.entries(art)) {
        store.put(new Map(files.map(([path, bytes]) => [path, new Uint8Array(bytes)])), id);
      }
    };
    await new Promise((resolve) => {
      request.addEventListener("success", resolve);
    });
    request.result.close();
  }, profile);

  await playground.go("");
  await playground.opened("mine");
  await assertWhole(playground, `${TEXT}half a thought`);
  assert.equal(await playground.labelled("Tier").inputValue(), "mid");
  await playground.choose("hills");
  await assertWhole(playground);

  // Its first edit gives it a history, and takes none of its art.
  await playground.write(`# mine\n${TEXT}`);
  await playground.reload();
  await assertWhole(playground, `# mine\n${TEXT}`);
  await playground.about("Restore");
  await playground.undo();
  await playground.undo();
  await assertWhole(playground);
});
