/** The `multiplane` command, which the package must agree with, and files for both to draw. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { FETCHED_BIOMES } from "multiplane";
import { PNG } from "pngjs";

export const BUILT_IN = ["sunrise", "old_earth", "deep_space", "forest", "cavern", "reef", ...FETCHED_BIOMES];

function setting(name: string): string {
  return process.env[name] ?? assert.fail(`$${name} is not set; run backends/web/check`);
}

export function inCheckout(path: string): string {
  return join(setting("CHECKOUT"), path);
}

export function command(...args: string[]): Buffer {
  return execFileSync(setting("MULTIPLANE"), args, { maxBuffer: 1 << 28, stdio: "pipe" });
}

/** The pixels of `multiplane render`. */
export function render(recipe: string, flags: string): Uint8Array {
  return PNG.sync.read(command("render", recipe, "--out", "-", ...flags.split(" "))).data;
}

/** The same, for a recipe and art that are in memory. */
export function renderText(text: string, files: Record<string, Uint8Array>, flags: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "multiplane-"));
  try {
    for (const [name, bytes] of Object.entries({ ...files, "recipe.toml": text })) writeFileSync(join(folder, name), bytes);
    return render(join(folder, "recipe.toml"), flags);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The largest and the mean difference of a channel, in levels. */
export function difference(one: ArrayLike<number>, other: ArrayLike<number>): { worst: number; mean: number } {
  assert.equal(one.length, other.length);
  const gaps = Array.from(one, (level, at) => Math.abs(level - (other[at] ?? NaN)));
  return {
    worst: gaps.reduce((worst, gap) => Math.max(worst, gap)),
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
  };
}

/** A blank picture would agree too easily, so it fails too. */
export function assertSame(actual: ArrayLike<number>, expected: ArrayLike<number>, what = "the picture"): void {
  assert.deepEqual({ what, ...difference(actual, expected) }, { what, worst: 0, mean: 0 });
  assert.ok(new Set(new Uint32Array(Uint8Array.from(expected).buffer)).size > 1, `${what} is blank`);
}

/** Within the conformance kit's tolerance. */
export function assertNear(actual: ArrayLike<number>, expected: ArrayLike<number>, what: string): void {
  const { worst, mean } = difference(actual, expected);
  // The kit's mean is of three channels, and alpha is opaque here.
  assert.ok(worst <= 8 && mean <= 0.75, `${what}: ${worst} at worst, and ${mean} on average`);
}

/** A PNG file in which every level of colour meets every level of alpha. */
export function everyAlpha(): Buffer {
  const png = new PNG({ width: 256, height: 256 });
  for (let at = 0; at < 256 * 256; at++) png.data.set([at % 256, 255 - (at % 256), (at * 7) % 256, at >> 8], 4 * at);
  return PNG.sync.write(png);
}

/** A recipe that shows the file `art` as an image layer. */
export function asImage(more = ""): string {
  return `sky = "#4080c0"\n[[layer]]\nid = "art"\nkind = "image"\nslot = "mid"\nparallax = 1\nfile = "art"\n${more}`;
}

/** A recipe that shows the file `art` as one stamp, 100 pixels a side. Line 6 names it. */
export function asStamp(ink?: string): string {
  return `sky = "#ffffff"
    [[family]]
    id = "art"
    base_density = 1
    size = [100, 100]
    variants = [{ file = "art"${ink ? `, ink = "${ink}"` : ""} }]
    [[layer]]
    min_tier = "low"
    id = "art"
    kind = "landmark"
    slot = "mid"
    parallax = 1
    family = "art"
    tint = "${ink === "color" ? "#ffffff" : "#000000"}"`;
}
