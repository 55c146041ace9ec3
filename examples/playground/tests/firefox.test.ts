// The main flows in Firefox. Playwright cannot steer a stock one, so a page beside the playground does.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { context } from "esbuild";

import { visit } from "../../../backends/web/test/visit";

test("in Firefox, a pack goes from a zip file to an engine, and outlasts a reload and a link", async (t) => {
  const [home, dist] = [import.meta.dirname, join(import.meta.dirname, "../dist")];
  const esbuild = await context({
    entryPoints: [join(home, "firefox/flows.html"), join(home, "firefox/flows.ts")],
    outdir: dist,
    write: false,
    bundle: true,
    format: "esm",
    loader: { ".html": "copy", ".zip": "binary" },
  });
  t.after(() => esbuild.dispose());
  const { port } = await esbuild.serve({ servedir: dist, host: "127.0.0.1", port: 0 });
  const [report] = await visit("firefox", [`http://127.0.0.1:${String(port)}/flows.html`], {
    "ui.prefersReducedMotion": 1,
  });
  assert.deepEqual(report, {
    guessed: ["1 Himmel", "2 Hügel", "3 Bäume"],
    reversed: ["1 Himmel", "3 Bäume", "2 Hügel"],
    imported: "windows-german",
    tuningRedraws: true,
    reloadKeeps: true,
    undoOutlastsReload: true,
    recipe: ["pack/1 Himmel.png", "pack/2 Hügel.png", "pack/3 Bäume.png", "windows-german.toml"],
    packHasScene: true,
    linkShowsTheSame: true,
    faults: [],
  });
});
