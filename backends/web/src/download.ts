/** Files at addresses, as servers and bundlers really give them. */

import { MultiplaneError, messageOf } from "./errors.js";

/** The bytes at an address. In Node, that can be a `file:` URL. `advice` ends the message of an error. */
export async function download(url: string | URL, advice?: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // Not an import, which bundlers would try to follow.
    if (isFile(url)) return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(new URL(url)));
    const response = await fetch(url);
    return checked(response.status, response.headers.get("Content-Type"), new Uint8Array(await response.arrayBuffer()));
  } catch (cause) {
    throw failure(url, cause, advice);
  }
}

/** The same, holding up the thread until they have come. */
export function downloadNow(url: string, advice: string): Uint8Array {
  try {
    if (isFile(url)) return process.getBuiltinModule("node:fs").readFileSync(new URL(url));
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    // A page may wait only for text. In this encoding, the low byte of each letter is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
    return checked(request.status, request.getResponseHeader("Content-Type"), bytes);
  } catch (cause) {
    throw failure(url, cause, advice);
  }
}

function isFile(url: string | URL): boolean {
  return String(url).startsWith("file:") && "process" in globalThis;
}

function checked(status: number, type: string | null, bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  if (status < 200 || status > 299) throw new Error(`the server answered ${status}`);
  // The server of a single-page app answers with its page for any file that it lacks.
  if (type?.startsWith("text/html") && /^\s*</.test(new TextDecoder().decode(bytes))) throw new Error("the server answered with a web page");
  return bytes;
}

function failure(url: string | URL, cause: unknown, advice: string | undefined): MultiplaneError {
  return new MultiplaneError(`cannot fetch ${String(url)}: ${messageOf(cause)}${advice ? `; ${advice}` : ""}`, { cause });
}

/** The address of one of the package's files. Before version 8, Vite's dev server moves the scripts away from them. */
export function besideScripts(url: URL): string {
  return url.href.replace("/node_modules/.vite/deps/", "/node_modules/multiplane/dist/");
}

/** Written here, at the top of the package, since that is where the dev server's copy of the scripts lies. */
export function artModuleAddress(): string {
  return besideScripts(new URL("./multiplane-art.wasm", import.meta.url));
}
