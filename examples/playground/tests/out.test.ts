// Links, downloads and exports: each carries what is on screen.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";
import { PNG } from "pngjs";

import { COMMENTED, hills, noise, TREE } from "./fixtures";
import { address, differing, fileWith, folderWith, shell, visit, type Playground } from "./page";

/** Chooses something other than the usual for each part of the view. */
async function lookAskew(playground: Playground, hide: string): Promise<void> {
  await playground.labelled("Palette").selectOption("night");
  await playground.labelled("Tier").selectOption("mid");
  await playground.labelled("Device").selectOption({ label: "RGB565, 240×240" });
  await playground.button(`Hide ${hide}`).click();
  for (const key of ["ArrowRight", "+"]) await playground.page.locator(".surface").press(key);
}

async function follow(playground: Playground, link: string): Promise<void> {
  await playground.page.goto(link);
  await playground.page.waitForURL(address);
}

test("a link to an example carries the view, and shows none of the reader's edits", async (t) => {
  const playground = await visit(t, "#biome=desert");
  await playground.opened("desert");
  assert.equal(await playground.link(), `${address}#biome=desert&paused=1`);
  await lookAskew(playground, "stamp_mesas");
  const [link, picture, command] = [await playground.link(), await playground.picture(), await playground.command()];
  assert.match(command, /--zoom 1\.25 --tier mid --backend rgb565 --palette night --set stamp_mesas\.opacity=0/);

  await playground.choose("hills");
  await playground.choose("desert");
  assert.match(await playground.command(), /--palette night --set stamp_mesas\.opacity=0/);

  await follow(playground, `${address}#biome=desert`);
  await playground.write(COMMENTED);
  assert.doesNotMatch(await playground.command(), /--zoom|--tier|--backend|--palette|--set/);
  await follow(playground, link);
  assert.equal(differing(picture, await playground.picture()), 0);
  assert.equal(await playground.command(), command);
  await playground.choose("desert");
  assert.equal(await playground.text(), COMMENTED);
});

test("a link carries a recipe with its art, or says what it lacks", async (t) => {
  const author = await visit(t);
  await author.opened("hills");
  await author.drop(await fileWith("tree.png", TREE));
  await author.button("Hide peaks").click();
  const [picture, text] = [await author.picture(), await author.text()];
  await author.write(`${text}half a thought`);
  const link = await author.inDialog("Share", async () => {
    await author.page.getByText("has an error, so this is its last good version").waitFor();
    return author.copyable();
  });

  const reader = await visit(t, new URL(link).hash);
  await reader.page.waitForURL(address);
  assert.equal(differing(picture, await reader.picture()), 0);
  assert.equal(await reader.text(), text);
  await reader.page.goto(link.slice(0, -30));
  await reader.page.getByText("may have been cut short").waitFor();

  const typed = await author.inDialog("Download", () => author.download("As typed"));
  assert.match(new TextDecoder().decode(unzipSync(await readFile(typed))["hills.toml"]), /half a thought/);
  await author.write(text);
  await author.drop(await fileWith("noise.png", noise(200)));
  assert.ok((await author.link()).length < 2000);
  await author.button("Share").click();
  await author.page.getByText("too large for a link").waitFor();
});

test("a download opens again as the picture that was on screen, and `unzip` keeps its names", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.write(COMMENTED);
  await playground.drop(await fileWith("forêt.png", hills(40, 0x102030ff)));
  // With no height of its own and only an image left, its height would be guessed from that image.
  const text = (await playground.text()).replace(/\[\[layer\]\]\nid = "hill"[^]*?(?=\[\[layer)/, "");
  await playground.write(
    `${text.replace(/scale = .*/, "scale = 2")}\n${text.slice(text.indexOf("[[layer]]")).replace('id = "', 'id = "other ')}`,
  );
  await lookAskew(playground, "other forêt");
  const [picture, zip] = [await playground.picture(), await playground.downloadRecipe()];
  await follow(playground, `${address}#biome=city`);
  await playground.drop(zip);
  assert.equal(differing(picture, await playground.picture()), 0);
  assert.doesNotMatch(await playground.text(), /playground/);

  const folder = await folderWith({});
  await shell(`LC_ALL=C.UTF-8 unzip '${zip}' && multiplane check hills.toml`, folder);
  assert.deepEqual(await readdir(join(folder, "art")), ["forêt.png"]);
});

test("a biome is fitted to the picture as the command fits it, pixel art too", async (t) => {
  const playground = await visit(t);
  await playground.opened("hills");
  await playground.drop(await fileWith("tree.png", TREE));
  await playground.write((await playground.text()).replace("design_height = 720", "design_height = 250"));
  const shown = await playground.picture();
  const folder = await folderWith(unzipSync(await readFile(await playground.downloadRecipe())));
  await shell((await playground.command()).replace(/--scale \S+/, ""), folder);
  assert.equal(differing(shown, PNG.sync.read(await readFile(join(folder, "hills.png")))), 0);
});

test("Export gives the command's pack, without hidden layers, and each engine's lines", async (t) => {
  const playground = await visit(t, "#biome=desert");
  const { page } = playground;
  await playground.opened("desert");
  await playground.labelled("Palette").selectOption("night");
  await playground.labelled("Tier").selectOption("mid");
  const exported = (): Promise<Record<string, Uint8Array>> =>
    playground.inDialog("Export", async () => {
      await playground.labelled("Screen").selectOption("360");
      return unzipSync(await readFile(await playground.download("Pack")));
    });
  const folder = await folderWith(unzipSync(await readFile(await playground.downloadRecipe())));
  await shell("multiplane export desert.toml --height 360 --palette night --tier mid --out pack", folder);
  const whole = await exported();
  assert.deepEqual(Object.keys(whole).sort(), (await readdir(join(folder, "pack"))).sort());
  for (const [name, bytes] of Object.entries(whole))
    assert.ok((await readFile(join(folder, "pack", name))).equals(bytes), name);

  await playground.button("Hide stamp_mesas").click();
  const sheets = (files: object): string[] =>
    Object.keys(files).flatMap((name) => /^\d+-(.*)\.png/.exec(name)?.[1] ?? []);
  assert.ok(sheets(whole).includes("stamp_mesas"));
  assert.deepEqual(
    sheets(await exported()),
    sheets(whole).filter((name) => name !== "stamp_mesas"),
  );

  await playground.button("Export").click();
  const lines = new Map<string, string>();
  for (const engine of ["Bevy", "PixiJS", "Phaser", "C", "Firmware"]) {
    await playground.labelled(engine).click();
    await page.getByText(`The lines for ${engine}`).waitFor();
    lines.set(engine, await playground.copyable());
    assert.match(lines.get(engine) ?? "", /desert\.toml(?=[^]*"night")(?=[^]*mid)/i);
    const manual = (await page.getByRole("link", { name: "The manual" }).getAttribute("href")) ?? "";
    assert.ok((await page.request.get(address + manual)).ok(), manual);
  }
  await shell(/multiplane bake .*/.exec(lines.get("Firmware") ?? "")?.[0].replace("src/", "") ?? "false", folder);
  assert.match(await readFile(join(folder, "biome.rs"), "utf8"), /pub static BIOME/);
  const game = `#include <multiplane.h>
void play(multiplane_backdrop *backdrop, multiplane_renderer *renderer, multiplane_surface surface,
          multiplane_error error, unsigned width, unsigned height) {
${lines.get("C") ?? ""}
}`;
  const header = join(import.meta.dirname, "../../../backends/c/include");
  await shell(`cc -Wall -Werror -fsyntax-only -I '${header}' game.c`, await folderWith({ "game.c": game }));
});

test("a download of text that is not TOML opens again with its art", async (t) => {
  const playground = await visit(t, "#biome=glen");
  await playground.opened("glen");
  const [picture, text] = [await playground.picture(), await playground.text()];
  await playground.write(`${text}half a thought`);
  const zip = await playground.inDialog("Download", () => playground.download("As typed"));
  await playground.choose("hills");
  await playground.drop(zip);
  await playground.write(text);
  assert.match(await playground.verdict(), /no problems/);
  assert.equal(differing(picture, await playground.picture()), 0);
});
