/** Files at addresses, as servers and bundlers really give them. */

import { MultiplaneError, messageOf } from "./errors.js";

/** The bytes at an address. In Node, that can be a `file:` URL. `advice` ends the message of an error. */
export async function download(url: string | URL, advice?: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    if (String(url).startsWith("file:") && "process" in globalThis) {
      // Not an import, which bundlers would try to follow.
      return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(new URL(url)));
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // The server of a single-page app answers with its page for any file that it lacks.
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html") && /^\s*</.test(new TextDecoder().decode(bytes));
    if (isPage) throw new Error("the server answered with a web page");
    return bytes;
  } catch (cause) {
    throw new MultiplaneError(`cannot fetch ${String(url)}: ${messageOf(cause)}${advice ? `; ${advice}` : ""}`, { cause });
  }
}

/** The address of one of the package's files. Before version 8, Vite's dev server moves the scripts away from them. */
export function besideScripts(url: URL): string {
  return url.href.replace("/node_modules/.vite/deps/", "/node_modules/multiplane/dist/");
}

/** Written here, at the top of the package, since that is where the dev server's copy of the scripts lies. */
export function artModuleAddress(): string {
  return besideScripts(new URL("./multiplane-art.wasm", import.meta.url));
}
