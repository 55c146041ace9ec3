/** Opens pages in Chromium or Firefox, with no driver: Playwright cannot steer a stock Firefox. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const PATIENCE_MS = 600_000;

/** WebGL is drawn in software, on any machine. */
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"];

export type Preferences = Record<string, string | number | boolean>;

/** Shows each address in a frame, in turn, and gives the message that each posts to its parent. */
export async function visit(browser: "chromium" | "firefox", urls: readonly string[], preferences: Preferences = {}): Promise<unknown[]> {
  const page = `<!doctype html><iframe></iframe><script type="module">
    const messages = [];
    for (const url of ${JSON.stringify(urls)}) {
      document.querySelector("iframe").src = url;
      messages.push(await new Promise((resolve) => (onmessage = ({ data }) => resolve(data))));
    }
    await fetch("/report", { method: "POST", body: JSON.stringify(messages) });
  </script>`;
  const server = createServer((request, response) => {
    if (request.url === "/report") void json(request).then((messages) => server.emit("report", messages));
    response.writeHead(request.url === "/" ? 200 : 404, { "Content-Type": "text/html" }).end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;

  // The server is also the browser's proxy, so that its own calls home go nowhere.
  const profile = await mkdtemp(join(tmpdir(), "multiplane-"));
  const proxy = { type: 1, http: "127.0.0.1", http_port: port, ssl: "127.0.0.1", ssl_port: port, failover_direct: false, allow_bypass: false };
  const settings = [...Object.entries(proxy).map(([key, value]) => [`network.proxy.${key}`, value]), ...Object.entries(preferences)];
  await writeFile(join(profile, "user.js"), settings.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`));
  const [program, ...flags] = {
    chromium: [process.env.CHROMIUM ?? "chromium", "--headless", "--no-sandbox", ...CHROMIUM_FLAGS, `--user-data-dir=${profile}`, `--proxy-server=127.0.0.1:${port}`],
    // Headless, it has no WebGL. A test that asks for that needs a display.
    firefox: [process.env.FIREFOX ?? "firefox-esr", ...(preferences["webgl.force-enabled"] ? [] : ["--headless"]), "--no-remote", "--profile", profile],
  }[browser] as [string, ...string[]];
  const child = spawn(program, [...flags, `http://127.0.0.1:${port}/`], { stdio: "ignore" });
  const exit = once(child, "exit");
  try {
    const early = exit.then(() => Promise.reject(new Error(`${program} ended before it reported`)));
    const [messages] = (await Promise.race([once(server, "report", { signal: AbortSignal.timeout(PATIENCE_MS) }), early])) as [unknown[]];
    return messages;
  } finally {
    child.kill();
    await exit.catch(() => undefined);
    server.close().closeAllConnections();
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
