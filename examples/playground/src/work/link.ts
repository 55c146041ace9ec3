// A work in the fragment of a link, which a browser sends to no server.

import { unpack, unzip, zip } from "./archive";
import { readView, writeView, type View } from "./view";
import { newWork, USUAL_HEIGHT, type Work } from "./work";

/** Art is left out of a link that it would make longer than this. */
export const MAX_LINK_LENGTH = 100_000;

export interface Shared {
  /** An example's name, or a work that the link carries. */
  readonly work: string | Work;
  readonly view: View;
}

export interface Link {
  readonly fragment: string;
  readonly lacksArt: boolean;
}

export function writeLink({ work, view }: Shared): Link {
  const fragment = (...pairs: string[][]): string => `#${new URLSearchParams(pairs).toString()}`;
  if (typeof work === "string") return { fragment: fragment(["biome", work], ...writeView(view)), lacksArt: false };

  const whole = zip(work);
  const bare = zip({ ...work, art: new Map() });
  const lacksArt = whole.length > bare.length && (whole.length * 4) / 3 > MAX_LINK_LENGTH;
  // The recipe comes last, so that a link that is cut short is known to be.
  const recipe = ["recipe", toBase64(lacksArt ? bare : whole)];
  return { fragment: fragment(...writeView(view), ["height", String(work.height)], recipe), lacksArt };
}

export function exampleIn(fragment: string): string | undefined {
  return new URLSearchParams(fragment.slice(1)).get("biome") ?? undefined;
}

export function readLink(fragment: string): Shared | undefined {
  const pairs = new URLSearchParams(fragment.slice(1));
  const [biome, recipe] = [exampleIn(fragment), pairs.get("recipe")];
  const view = readView(pairs);
  if (recipe === null) return biome === undefined ? undefined : { work: biome, view };
  try {
    const files = unzip(fromBase64(recipe));
    const path = [...files.keys()].find((name) => name.endsWith(".toml"));
    if (path === undefined) throw new Error("no recipe");
    const { name, text, art } = unpack(files, path);
    const height = Number(pairs.get("height"));
    return { work: newWork(name, text, art, height >= 1 && height <= 16_384 ? height : USUAL_HEIGHT), view };
  } catch (cause) {
    throw new Error("That link holds no recipe that can be read. It may have been cut short.", { cause });
  }
}

function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
