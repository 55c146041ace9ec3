/** A game built by Vite and by webpack from the installed package, in Chromium and in Firefox. */

import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import { FETCHED_BIOMES } from "multiplane";
import { type InlineConfig, build, createServer, preview } from "vite";
import webpack, { type Configuration, type Stats } from "webpack";

import type { Report } from "./app/game.js";
import { assertSame, inCheckout, render } from "./native.js";
import { visit } from "./visit.js";

// The game lies in the folder that the package was installed in, as a real one does.
const root = join(import.meta.dirname, "..");
const app = join(import.meta.dirname, "app");
for (const name of ["glen", "glen.toml"]) cpSync(inCheckout(`examples/recipes/${name}`), join(app, name), { recursive: true });
writeFileSync(join(root, "index.html"), '<!doctype html><body><script type="module" src="/out/app/vite.js"></script>');

const local = { host: "127.0.0.1", port: 0 };
const config: InlineConfig = { root, logLevel: "error", server: local, preview: local };
await build(config);
const bundle = promisify<Configuration, Stats | undefined>(webpack);
const stats = await bundle({ mode: "production", entry: join(app, "webpack.js"), output: { path: join(root, "dist/webpack") } });
assert.ok(!stats?.hasErrors(), stats?.toString());
writeFileSync(join(root, "dist/webpack/index.html"), '<!doctype html><body><script src="main.js"></script>');

const [dev, built] = [await (await createServer(config)).listen(), await preview(config)];
after(() => Promise.all([dev.close(), built.close()]));
const [devUrl = "", builtUrl = ""] = [dev, built].map((server) => server.resolvedUrls?.local[0]);
const GAMES = { "Vite's dev server": devUrl, "Vite's build": builtUrl, "webpack's build": `${builtUrl}webpack/` };

function assertDrawn(report: Report, name: string, recipe = name): void {
  assert.match(report[name] ?? "", /^[\w+/=]+$/);
  assertSame(Buffer.from(report[name] ?? "", "base64"), render(recipe, "--size 96x54 --scale 0.1"), name);
}

for (const browser of ["chromium", "firefox"] as const) {
  test(`a bundled game draws the command's pixels in ${browser}`, async (context) => {
    const reports = (await visit(browser, Object.values(GAMES))) as Report[];
    for (const [at, [game, url]] of Object.entries(GAMES).entries()) {
      await context.test(game, () => {
        const report = reports[at] ?? {};
        assertDrawn(report, "sunrise");
        assertDrawn(report, "harbor");
        assert.equal(report.fetched, FETCHED_BIOMES.join());
        assertDrawn(report, "glen", inCheckout("examples/recipes/glen.toml"));
        // The dev server leaves files where they are.
        if (url === devUrl) assert.deepEqual([report.withoutFiles, report.withoutName], ["loaded", report.glen]);
        else for (const said of [report.withoutFiles, report.withoutName]) assert.match(said ?? "", /`name` and `files`: see Bundlers/);
      });
    }
  });
}

test("when Firefox resists fingerprinting, art is still drawn", async () => {
  const [report = {}] = (await visit("firefox", [builtUrl], { "privacy.resistFingerprinting": true })) as Report[];
  assertDrawn(report, "glen", inCheckout("examples/recipes/glen.toml"));
  assertDrawn(report, "harbor");
});
