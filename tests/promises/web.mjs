// Runs the JavaScript of a release's docs/web.md on today's package. `.ci/release web` starts it in a
// folder with the manual's `snippets`, and the woods.toml and pine.svg of docs/authoring.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";

const web = join(import.meta.dirname, "../../backends/web");
const { chromium } = createRequire(join(web, "package.json"))("playwright-core");
const [first, stacked, recipes, page, worker, inNode] = readFileSync("snippets", "utf8").split("\0");

mkdirSync("node_modules");
symlinkSync(web, "node_modules/multiplane");
writeFileSync("node.mjs", inNode);
execFileSync(process.execPath, ["node.mjs"]);
assert(statSync("canyon.png").size > 10_000);

// A worker has no import map, so each script names the package by its address.
const withBackdrop = `import { Backdrop } from "multiplane";\n`;
const scripts = {
  "first.js": first,
  "stacked.js": `${withBackdrop} const backdrop = await Backdrop.create({ biome: "forest" });
    const [backCanvas, frontCanvas] = document.querySelectorAll("canvas");
    ${stacked}`,
  "recipes.js": `${withBackdrop} const backdrop = await Backdrop.create();
    const text = (await (await fetch("levels/woods.toml")).text()).replace("pine.svg", "art/pine.png");
    const art = new OffscreenCanvas(8, 8);
    art.getContext("2d").fillRect(2, 2, 4, 4);
    const blob = await art.convertToBlob();
    ${recipes}
    backdrop.screen(document.querySelector("canvas")).draw({});`,
  "page.js": `const [canvas, worker] = [document.querySelector("canvas"), new Worker("worker.js", { type: "module" })];
    worker.onerror = (event) => console.error(event.message);
    ${page}`,
  "worker.js": withBackdrop + worker,
};

const TYPES = { js: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml" };
async function answer(path) {
  if (path === "") return `<!doctype html><link rel="icon" href="data:,">${"<canvas></canvas>".repeat(2)}`;
  const script = scripts[path]?.replaceAll(`"multiplane"`, `"/node_modules/multiplane/dist/index.js"`);
  return script ?? readFile(path.replace(/^levels\//, ""));
}
const server = createServer((request, response) => {
  const path = new URL(request.url, "http://localhost").pathname.slice(1);
  answer(path).then(
    (body) => response.setHeader("Content-Type", TYPES[path.split(".").pop()] ?? "text/html").end(body),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");

function hasPicture() {
  const copy = new OffscreenCanvas(64, 64).getContext("2d");
  copy.drawImage(document.querySelector("canvas"), 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size > 8;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
try {
  for (const name of ["first.js", "stacked.js", "recipes.js", "page.js"]) {
    const [tab, faults] = [await browser.newPage(), []];
    tab.on("pageerror", (error) => faults.push(error.message));
    // The snippet for recipes logs the error of one that does not load.
    tab.on("console", (line) => line.type() !== "warning" && faults.push(line.text()));
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
    await tab.evaluate(`import("/${name}").then(() => {})`);
    await tab.waitForFunction(hasPicture, undefined, { timeout: 60_000 });
    assert.deepEqual(faults, []);
    await tab.close();
    console.log(`${name} drew`);
  }
} finally {
  await browser.close();
  server.close();
}
