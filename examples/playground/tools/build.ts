// Builds the page into dist/, which any static server can serve from any folder.

import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { build } from "esbuild";

import { gatherExamples } from "./examples";
import { writeManual } from "./manual";

const home = join(import.meta.dirname, "..");
const dist = join(home, "dist");

await rm(dist, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: home,
  entryPoints: {
    main: "src/main.tsx",
    worker: "src/picture/worker.ts",
    "art-worker": "src/art/worker.ts",
    style: "src/style/index.css",
    manual: "src/style/manual.css",
  },
  outdir: dist,
  bundle: true,
  minify: true,
  format: "esm",
  // The first Safari with WebAssembly SIMD, and its contemporaries with `:has`.
  target: ["safari16.4", "chrome111", "firefox121"],
  loader: { ".woff2": "file" },
  metafile: true,
  logLevel: "warning",
});

for (const name of ["index.html", "logo.svg"]) await copyFile(join(home, "src", name), join(dist, name));
for (const name of ["multiplane.wasm", "multiplane-art.wasm", "multiplane-export.wasm"]) {
  await copyFile(join(home, "../../backends/web/dist", name), join(dist, name));
}
const examples = await gatherExamples(join(home, "../recipes"), join(dist, "recipes"));
await writeFile(join(dist, "examples.json"), JSON.stringify(examples));
await writeManual(join(home, "../../docs"), join(dist, "manual"));
await writeFile(join(dist, "licences.txt"), await licences(Object.keys(metafile.inputs)));

/** The bundled packages and fonts ask that their notices go wherever they do. */
async function licences(inputs: readonly string[]): Promise<string> {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notice = async (folder: string): Promise<string> => {
    const file = (await readdir(join(home, folder))).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`${folder} has no licence file`);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${await readFile(join(home, folder, file), "utf8")}`;
  };
  return (await Promise.all([...packages].sort().map(notice))).join(`\n${"-".repeat(80)}\n`);
}
