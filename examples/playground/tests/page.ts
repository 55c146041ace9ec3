// A browser on the built page, driven as a user would drive it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, type TestContext } from "node:test";
import { isDeepStrictEqual, promisify } from "node:util";

import { unzipSync } from "fflate";
import { chromium, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import { PNG } from "pngjs";

import { serve } from "../tools/server";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1000, height: 620 } };
/** Without the content policy, which would otherwise hide a fault behind it. */
export const UNGUARDED: BrowserContextOptions = { ...DESKTOP, bypassCSP: true };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);

const server = await serve(0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
const scratch = await mkdtemp(join(tmpdir(), "playground-"));
after(() => Promise.all([browser.close(), server.stop(), rm(scratch, { recursive: true })]));

export const { address } = server;

/**
 * A fresh profile, on a page that stands still unless `options` say otherwise. Every test that uses it fails if the
 * page throws, logs an error, breaks its content policy or asks another server for anything.
 */
export async function visit(t: TestContext, fragment = "#biome=hills", options = DESKTOP): Promise<Playground> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address)
    )
      faults.push(`fetched ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new Playground(await context.newPage()).go(fragment);
}

/** The address of another server, which the test fails if anything calls. */
export async function elsewhere(t: TestContext): Promise<string> {
  const calls: (string | undefined)[] = [];
  const other = createServer((request, response) => response.end(String(calls.push(request.url))));
  await once(other.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    other.close();
    assert.deepEqual(calls, []);
  });
  return `http://127.0.0.1:${String((other.address() as AddressInfo).port)}/`;
}

export class Playground {
  constructor(readonly page: Page) {}

  async go(fragment: string): Promise<this> {
    await this.page.goto(address + fragment);
    await this.page.locator(".app").waitFor();
    return this;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  slider(name: string): Locator {
    return this.page.getByRole("slider", { name, exact: true });
  }

  labelled(name: string): Locator {
    return this.page.getByLabel(name, { exact: true });
  }

  /** Waits until the picture shows all that was asked for. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 3;) {
        await new Promise(requestAnimationFrame);
        calm = document.querySelector(".app") && !document.querySelector("[aria-busy=true]") ? calm + 1 : 0;
      }
    });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Of the user's own and an example with one name, it takes the user's. */
  async choose(biome: string): Promise<void> {
    await this.page.getByTitle("Choose a biome").click();
    await this.page
      .locator(".card", { has: this.page.getByText(biome, { exact: true }) })
      .first()
      .click();
    await this.opened(biome);
  }

  /** Opens the dialog of the biome as a whole, and presses one of its buttons. */
  async about(button: string | RegExp): Promise<void> {
    await this.button("This biome").click();
    await this.page.locator("dialog").getByRole("button", { name: button, exact: true }).first().click();
    await this.page.locator("dialog").waitFor({ state: "detached" });
    await this.settle();
  }

  async undo(): Promise<void> {
    await this.page.keyboard.press("ControlOrMeta+z");
    await this.settle();
  }

  /** Another tab of the same profile, which opens on what this one shows. */
  async secondTab(): Promise<Playground> {
    await this.reload();
    const other = await new Playground(await this.page.context().newPage()).go("");
    await other.settle();
    return other;
  }

  async opened(name: string): Promise<void> {
    await this.page.locator(".biome").getByText(name, { exact: true }).waitFor();
    await this.settle();
  }

  /** Replaces the recipe, as a paste would. */
  async write(text: string): Promise<void> {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  /** The whole recipe. The editor keeps only the lines in view in the page, but copies them all. */
  async text(): Promise<string> {
    await this.settle();
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    return this.page.locator(".cm-content").evaluate((editor) => {
      const clipboardData = new DataTransfer();
      editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
      return clipboardData.getData("text/plain");
    });
  }

  async verdict(): Promise<string> {
    await this.settle();
    return (await this.page.locator(".verdict").textContent()) ?? "";
  }

  /** The picture as it is now, settled or not. */
  async glimpse(): Promise<PNG> {
    const url = await this.page.locator(".surface canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(url.slice(url.indexOf(",")), "base64"));
  }

  async picture(): Promise<PNG> {
    await this.settle();
    return this.glimpse();
  }

  /** Drops files or folders from the disk on the picture, agrees to what is guessed, and gives the notice. */
  async drop(...files: string[]): Promise<string> {
    await this.offer(...files);
    if (await this.page.locator(".import").isVisible()) await this.button("Add").click();
    return this.notice();
  }

  async notice(): Promise<string> {
    const notice = await this.page.locator(".toast p").innerText();
    await this.settle();
    return notice;
  }

  /** Drops, and waits for a guess or a notice. */
  async offer(...files: string[]): Promise<void> {
    await this.release(...files);
    await this.page.locator(".toast p, .import[aria-busy=false]").waitFor();
  }

  async release(...files: string[]): Promise<void> {
    if (await this.button("Dismiss").isVisible()) await this.button("Dismiss").click();
    const input = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await input.send("Input.dispatchDragEvent", {
        type,
        x: 99,
        y: 199,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  /** Presses a button that asks for files, and gives it these. */
  async pick(button: string | RegExp, ...files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(files);
  }

  async command(): Promise<string> {
    return this.inDialog("Download", () => this.copyable());
  }

  async link(): Promise<string> {
    return this.inDialog("Share", () => this.copyable());
  }

  /** Downloads the recipe, and gives the file's path. */
  async downloadRecipe(): Promise<string> {
    return this.inDialog("Download", () => this.download("Recipe"));
  }

  /** Downloads all that is offered, and runs the command that is shown in a shell, beside the recipe. */
  async drawBothWays(size?: string): Promise<{ page: PNG; command: PNG }> {
    return this.inDialog("Download", async () => {
      if (size !== undefined) await this.labelled("Size").selectOption(size);
      const png = await this.download("Picture");
      const recipe = await this.download("Recipe");
      const folder = recipe.endsWith(".toml") ? dirname(recipe) : await folderWith(unzipSync(await readFile(recipe)));
      await shell(await this.copyable(), folder);
      const drawn = join(folder, png.slice(dirname(png).length));
      return { page: PNG.sync.read(await readFile(png)), command: PNG.sync.read(await readFile(drawn)) };
    });
  }

  /** The canvas, the downloaded picture and the command's all have the same pixels. */
  async assertDrawnAsByCommand(): Promise<void> {
    const shown = await this.picture();
    const { page, command } = await this.drawBothWays();
    assert.equal(differing(page, command), 0, "the download differs from the command's picture");
    assert.equal(differing(shown, command), 0, "the canvas differs from the command's picture");
  }

  async inDialog<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    await this.settle();
    await this.button(name).click();
    const result = await task();
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
    return result;
  }

  async copyable(): Promise<string> {
    return (await this.page.locator(".copyable code").textContent()) ?? "";
  }

  /** Saves what the open dialog offers under this title, and gives the file's path. */
  async download(title: string): Promise<string> {
    const button = this.page.getByRole("group", { name: title, exact: true }).getByRole("button");
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    const path = join(await folderWith({}), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}

/** Asks again until the answer is as `expected`, for up to a minute. */
export async function eventually<Value>(ask: () => Promise<Value>, expected: Value): Promise<void> {
  const deadline = Date.now() + 60_000;
  let answer = await ask();
  while (!isDeepStrictEqual(answer, expected) && Date.now() < deadline) answer = await ask();
  assert.deepEqual(answer, expected);
}

export async function shell(line: string, cwd: string): Promise<void> {
  await promisify(execFile)("sh", ["-c", `multiplane() { "$MULTIPLANE" "$@"; }; ${line}`], { cwd });
}

export async function fileWith(name: string, content: Uint8Array | string): Promise<string> {
  return join(await folderWith({ [name]: content }), name);
}

export async function folderWith(files: Readonly<Record<string, Uint8Array | string>>): Promise<string> {
  const folder = await mkdtemp(join(scratch, "files-"));
  for (const [path, content] of Object.entries(files)) {
    assert.doesNotMatch(path, /^\/|\.\.\//);
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

/** The share of pixels in which a channel differs by more than `tolerance`. */
export function differing(a: PNG, b: PNG, tolerance = 0): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2, 3].some((n) => Math.abs(a.data.readUInt8(at + n) - b.data.readUInt8(at + n)) > tolerance)) count++;
  }
  return count / (a.width * a.height);
}

/** Each colour in a picture, as `#rrggbbaa`. */
export function colours({ data }: PNG): Set<string> {
  return new Set(Array.from({ length: data.length / 4 }, (_, n) => `#${data.toString("hex", 4 * n, 4 * n + 4)}`));
}
