// A recipe with its art: the thing that is edited, stored, shared and downloaded.

import { artNames } from "../recipe/outline";
import { parse } from "../recipe/toml";

/** Files by their path, with forward slashes. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Work {
  readonly id: string;
  /** The recipe's file name, less `.toml`. */
  readonly name: string;
  readonly text: string;
  /** The last text that drew, while `text` does not. */
  readonly lastGood?: string;
  readonly art: Files;
  /** How many world units fill the picture from top to bottom at zoom 1. */
  readonly height: number;
  /** The example that it began as. */
  readonly origin?: string;
  /** A deleted work is kept, to be put back, until it is erased. */
  readonly deleted?: boolean;
}

/** The height at which the command draws unless it is told another. */
export const USUAL_HEIGHT = 720;

export const MAX_RECIPE_BYTES = 1 << 20;
export const MAX_FILE_BYTES = 64 << 20;
export const MAX_ART_BYTES = 256 << 20;
export const MAX_FILES = 1024;

export function newWork(name: string, text: string, art: Files, height: number): Work {
  return { id: newId(), name: safeName(name), text, art, height };
}

export function newId(): string {
  return `own-${randomId()}`;
}

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

/** The art that the text names. While the text cannot be read, that may be any of it. */
export function usedArt({ text, art }: Work): Files {
  const root = parse(text);
  if (!root) return art;
  const named = new Set(artNames(root).map((name) => name.path));
  return new Map([...art].filter(([path]) => named.has(path)));
}

export function sameFiles(a: Files, b: Files): boolean {
  return a.size === b.size && [...a].every(([path, bytes]) => sameBytes(bytes, b.get(path)));
}

export function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a === b || (a.length === b?.length && a.every((byte, at) => byte === b[at]));
}

/** A name that every file system and shell takes as it is. */
export function safeName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}_](?:\p{M}|-?[\p{L}\p{N}_])*/gu) ?? [];
  return Array.from(words.join("_")).slice(0, 48).join("") || "recipe";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last slash, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function stem(path: string): string {
  return baseName(path).replace(/\.[^.]*$/, "");
}

/** `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const names = new Set(taken);
  let name = wanted;
  for (let count = 2; names.has(name); count++) name = `${wanted}_${String(count)}`;
  return name;
}

/** The names of a few files, for a message. */
export function listed(paths: readonly string[]): string {
  const names = paths.slice(0, 4).map(baseName).join(", ");
  return paths.length > 4 ? `${names} and ${String(paths.length - 4)} more` : names;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
