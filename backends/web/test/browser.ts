/** Chromium, on a page that can import the installed package and fetch from the checkout. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { type Page, chromium } from "playwright-core";

import { inCheckout } from "./native.js";
import { CHROMIUM_FLAGS } from "./visit.js";

const PAGE = `<!doctype html><script type="importmap">{ "imports": { "multiplane": "/package/index.js", "multiplane/webgl": "/package/webgl.js" } }</script>`;
const TYPES: Record<string, string> = { ".js": "text/javascript", ".html": "text/html" };

export interface Browser {
  /** `/package/`, `/test/` and `/checkout/` are folders there. Any other path is a page, which runs its `?script`. */
  readonly origin: string;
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
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    const [, top = "", ...rest] = pathname.split("/");
    const folder = folders[top];
    // Isolation gives the page a fine clock.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin").setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    const script = searchParams.has("script") ? `<script type="module" src="/test/${encodeURI(searchParams.get("script") ?? "")}"></script>` : "";
    if (!folder) return void response.setHeader("Content-Type", "text/html").end(PAGE + script);
    response.setHeader("Content-Type", TYPES[extname(pathname)] ?? "application/octet-stream");
    readFile(join(folder, ...rest)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: CHROMIUM_FLAGS,
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    async open(body = "", deviceScaleFactor = 1) {
      const page = await browser.newPage({ viewport: { width: 400, height: 300 }, deviceScaleFactor });
      page.setDefaultTimeout(240_000);
      await page.goto(origin);
      await page.evaluate((html) => (document.body.innerHTML = html), body);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
