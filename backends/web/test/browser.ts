/** Chromium, on a page that can import the installed package and fetch from the checkout. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { type Page, chromium } from "playwright-core";

import { inCheckout } from "./native.js";

const PAGE = `<!doctype html><script type="importmap">{ "imports": { "multiplane": "/package/index.js" } }</script>`;

export interface Browser {
  /** A new page that holds `body`. */
  open(body?: string, deviceScaleFactor?: number): Promise<Page>;
  close(): Promise<void>;
}

export async function launch(): Promise<Browser> {
  const folders: Record<string, string> = {
    package: dirname(fileURLToPath(import.meta.resolve("multiplane"))),
    test: import.meta.dirname,
    checkout: inCheckout("."),
  };
  const server = createServer((request, response) => {
    const [, top = "", ...rest] = new URL(request.url ?? "", "http://localhost").pathname.split("/");
    const folder = folders[top];
    // Isolation gives the page a fine clock.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin").setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    if (!folder) return void response.setHeader("Content-Type", "text/html").end(PAGE);
    if (request.url?.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    readFile(join(folder, ...rest)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    async open(body = "", deviceScaleFactor = 1) {
      const page = await browser.newPage({ viewport: { width: 400, height: 300 }, deviceScaleFactor });
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.evaluate((html) => (document.body.innerHTML = html), body);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
