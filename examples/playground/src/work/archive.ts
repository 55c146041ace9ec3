// A work as a zip file, and back.

import { strToU8, unzipSync, zipSync } from "fflate";

import { apply, literal, type Change } from "../recipe/edit";
import { artNames, cleanPath } from "../recipe/outline";
import { parse } from "../recipe/toml";
import { MAX_ART_BYTES, MAX_FILE_BYTES, MAX_FILES, MAX_RECIPE_BYTES } from "./work";
import { baseName, folderOf, freeName, stem, usedArt, type Files, type Work } from "./work";

export const ENDINGS =
  "png jpg jpeg webp gif bmp tga svg svgz ase aseprite psd psb toml tmx tmj tsx tsj json zip".split(" ");
const WANTED = new RegExp(`\\.(${ENDINGS.join("|")})$`, "i");

/** Leaves out read-me files, and what an operating system hides in a folder. */
export function isWanted(path: string): boolean {
  return WANTED.test(path) && !/(^|\/)(\.[^./]|__MACOSX\/)/.test(path);
}

/** Counts files before they are read, and throws at the first that passes a limit. */
export function budget(): (path: string, size: number) => void {
  let [files, bytes] = [0, 0];
  return (path, size) => {
    const limit = /\.toml$/i.test(path) ? MAX_RECIPE_BYTES : /\.zip$/i.test(path) ? MAX_ART_BYTES : MAX_FILE_BYTES;
    if (size > limit) throw new Error(`${path} is longer than the limit of ${String(limit >> 20)} MiB.`);
    if (++files > MAX_FILES) throw new Error(`That is more than the limit of ${String(MAX_FILES)} files.`);
    if ((bytes += size) > MAX_ART_BYTES) {
      throw new Error(`Those files come to more than the limit of ${String(MAX_ART_BYTES >> 20)} MiB.`);
    }
  };
}

export function zip(work: Work): Uint8Array<ArrayBuffer> {
  const files = { [`${work.name}.toml`]: strToU8(work.text), ...Object.fromEntries(usedArt(work)) };
  // With a fixed date, one work always gives one link.
  return new Uint8Array(zipSync(files, { level: 9, mtime: new Date(2000, 0) }));
}

export function unzip(bytes: Uint8Array): Files {
  const spend = budget();
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!isWanted(cleanPath(name))) return false;
      spend(name, originalSize);
      return true;
    },
  });
  return new Map(Object.entries(files).map(([path, file]) => [cleanPath(path), file]));
}

export function recipesIn(files: Files): string[] {
  return [...files.keys()].filter((path) => /\.toml$/i.test(path)).sort();
}

export interface Unpacked {
  readonly name: string;
  readonly text: string;
  readonly art: Files;
}

/** The recipe at `path`, with the art that it names. */
export function unpack(files: Files, path: string): Unpacked {
  const text = decode(path, files.get(path));
  const { art, changes } = match(text, files, folderOf(path));
  return { name: stem(path), text: apply(text, changes), art };
}

function decode(path: string, bytes: Uint8Array | undefined): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8, and open it again.`);
  }
}

export interface Match {
  readonly art: Files;
  /** These rename art that lay outside the recipe's folder, since a zip file cannot hold it there. */
  readonly changes: readonly Change[];
  /** The paths in `files` that were taken. */
  readonly taken: ReadonlySet<string>;
}

/** Finds the art that `text` names among `files`: by its path from `folder`, or else by its name alone. */
export function match(text: string, files: Files, folder = ""): Match {
  const names = artNames(parse(text));
  const [art, taken, changes] = [new Map<string, Uint8Array>(), new Set<string>(), [] as Change[]];
  const newHomes = new Map<string, string>();
  const inside = [...new Set(names.map(({ path }) => path).filter(isInside))];
  for (const { path, span } of names) {
    const source = locate(files, folder, path);
    const bytes = source === undefined ? undefined : files.get(source);
    if (source === undefined || !bytes) continue;
    taken.add(source);
    if (isInside(path)) {
      art.set(path, bytes);
      continue;
    }
    const home = newHomes.get(source) ?? freePath(path, [...inside, ...newHomes.values()]);
    newHomes.set(source, home);
    art.set(home, bytes);
    changes.push({ ...span, insert: literal(home) });
  }
  return { art, changes, taken };
}

function locate(files: Files, folder: string, path: string): string | undefined {
  const parts: string[] = [];
  for (const part of (folder + path).split("/")) {
    if (part === "..") parts.pop();
    else parts.push(part);
  }
  const exact = parts.join("/");
  if (files.has(exact)) return exact;
  const namesakes = [...files.keys()].filter((other) => baseName(other) === baseName(path));
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

function isInside(path: string): boolean {
  return !/^\/|:|(^|\/)\.\.(\/|$)/.test(path);
}

/** A path in `art/` for a file from anywhere, that none of `taken` has in any case of letters. */
export function freePath(path: string, taken: readonly string[]): string {
  const name = baseName(path).replace(/[\p{Cc}:\\]/gu, "_");
  const ending = name.slice(stem(name).length);
  const stems = taken.map((other) => stem(other).toLowerCase());
  const wanted = stem(name).toLowerCase();
  return `art/${stem(name)}${freeName(wanted, stems).slice(wanted.length)}${ending}`;
}
