/** The exporter in Node, against the command. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { MultiplaneError, RecipeError, exportPack } from "multiplane";

import { command, inCheckout } from "./native.js";

test("a built-in biome gives the command's archive, with every option", async () => {
  const pack = await exportPack({ biome: "harbor" }, { width: 512, height: 270, palette: "night", tier: "mid", seed: -7 });
  const flags = "--width 512 --height 270 --palette night --tier mid --seed -7 --out -";
  assert.ok(command("export", "harbor", ...flags.split(" ")).equals(pack.zip));
  assert.match(new TextDecoder().decode(pack.files.get("backdrop.json")), /"size": \[480, 270\]/);
  assert.ok(pack.notes.some((note) => note.startsWith("waves are frozen")));
});

test("a recipe with art gives the command's archive", async () => {
  const read = (name: string): Buffer => readFileSync(inCheckout(`examples/recipes/${name}`));
  const pack = await exportPack({ recipe: read("glen.toml"), name: "glen.toml", files: read });
  assert.ok(command("export", inCheckout("examples/recipes/glen.toml"), "--out", "-").equals(pack.zip));
});

test("what cannot be exported is an error that says why", async () => {
  await assert.rejects(exportPack({ recipe: "skye = 1" }), RecipeError);
  await assert.rejects(exportPack({ biome: "pocket" }, { width: 1 }), MultiplaneError);
  const exportWasm = new URL("gone.wasm", import.meta.url);
  await assert.rejects(exportPack({ biome: "pocket" }, { exportWasm }), /serve multiplane\/multiplane-export.wasm/);
});
