// A work as a zip file, and back.

import { strToU8, unzipSync, zipSync } from "fflate";

import { apply, literal, type Change } from "../recipe/edit";
import { artNames, cleanPath } from "../recipe/outline";
import { parse } from "../recipe/toml";
import { detachView, type View } from "./view";
import { MAX_ART_BYTES, MAX_FILE_BYTES, MAX_FILES, MAX_RECIPE_BYTES } from "./work";
import { baseName, folderOf, freeName, stem, usedArt, type Files, type Work } from "./work";

export const PICTURE = /\.(png|jpe?g|webp|gif|bmp|tga|svgz?|ase|aseprite|ps[db])$/i;

/** What an operating system hides in a folder. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);
}

/** Why a file of this size is not read, if it is not. */
export function oversize(path: string, size: number): string | undefined {
  const limit = /\.toml$/i.test(path) ? MAX_RECIPE_BYTES : /\.zip$/i.test(path) ? MAX_ART_BYTES : MAX_FILE_BYTES;
  return size > limit ? `${path} is longer than the limit of ${String(limit >> 20)} MiB.` : undefined;
}

/** Throws if files of these sizes are too many, or too large together. */
export function admit(sizes: readonly number[]): void {
  if (sizes.length > MAX_FILES) throw new Error(`That is more than the limit of ${String(MAX_FILES)} files.`);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_ART_BYTES) {
    throw new Error(`Those files come to more than the limit of ${String(MAX_ART_BYTES >> 20)} MiB.`);
  }
}

/** `unzip` takes the names in a file from MS-DOS, which is the default, to be in that system's code page. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 0x10000 };

export function zip(work: Work): Uint8Array<ArrayBuffer> {
  const files = { [`${work.name}.toml`]: strToU8(work.text), ...Object.fromEntries(usedArt(work)) };
  // With a fixed date, one work always gives one link.
  return new Uint8Array(zipSync(files, { level: 9, mtime: new Date(2000, 0), ...FROM_UNIX }));
}

/** Opens the zip file in a link. Those from elsewhere go to the importer, which knows their code pages. */
export function unzip(bytes: Uint8Array): Files {
  const sizes: number[] = [];
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      const fault = oversize(name, originalSize);
      if (fault !== undefined) throw new Error(fault);
      sizes.push(originalSize);
      admit(sizes);
      return true;
    },
  });
  return new Map(Object.entries(files).map(([path, file]) => [cleanPath(path), file]));
}

/** Among other files, TOML that has no sky and no layer is some other program's. */
export function recipesIn(files: Files): string[] {
  const isToml = (path: string): boolean => /\.toml$/i.test(path);
  const isRecipe = (path: string): boolean => {
    const text = new TextDecoder().decode(files.get(path));
    const has = (key: string): boolean => new RegExp(`\\b${key}\\s*=`).test(text);
    return has("sky") || (has("kind") && has("slot"));
  };
  const paths = [...files.keys()].sort();
  return paths.every(isToml) ? paths : paths.filter((path) => isToml(path) && isRecipe(path));
}

export interface Unpacked {
  readonly name: string;
  readonly text: string;
  readonly art: Files;
  readonly view?: View;
}

/** The recipe at `path`, with the art that it names. */
export function unpack(files: Files, path: string): Unpacked {
  const { text, view } = detachView(decode(path, files.get(path)));
  const folder = folderOf(path);
  const { art, changes } = match(text, files, folder);
  // Text that cannot be read may name any picture beside it.
  const beside = [...files]
    .filter(([other]) => other.startsWith(folder) && isInside(other) && PICTURE.test(other))
    .map(([other, bytes]) => [other.slice(folder.length), bytes] as const);
  return { name: stem(path), text: apply(text, changes), art: parse(text) ? art : new Map(beside), view };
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
  // macOS spells an accented letter as two.
  const exact = parts.join("/").normalize();
  const namesakes = [...files.keys()].filter((other) => baseName(other).normalize() === baseName(exact));
  return namesakes.length === 1 ? namesakes[0] : namesakes.find((other) => other.normalize() === exact);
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
