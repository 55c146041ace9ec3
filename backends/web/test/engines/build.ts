import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { build } from "vite";

import { inCheckout } from "../native.js";

/** Builds pages for production: one beside each of these scripts, and the pages in `others`. It gives the path that serves them. */
export async function buildPages(scripts: readonly string[], others: readonly string[] = []): Promise<string> {
  const root = join(import.meta.dirname, "..");
  const pages = scripts.map((name) => {
    writeFileSync(join(root, `${name}.html`), `<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="./${basename(name)}.js"></script>`);
    return join(root, `${name}.html`);
  });
  for (const other of others) cpSync(inCheckout(other), join(root, "examples", basename(other)), { recursive: true });
  const input = [...pages, ...others.map((other) => join(root, "examples", basename(other), "index.html"))];
  await build({ root, base: "./", logLevel: "error", build: { outDir: "built", rollupOptions: { input } } });
  return "/test/built";
}
