/** From the names in a recipe to decoded pictures, within the limits. `wasm/src/load.rs` reads them. */

import { download } from "../download.js";
import { messageOf } from "../errors.js";
import type { Decoder, Picture } from "./picture.js";

/**
 * An art file, its address, the text of an SVG file, or pixels that are decoded
 * already. A string is an address if it starts with `/`, `.` or a scheme.
 */
export type ArtFile = Blob | ArrayBuffer | Uint8Array | URL | string | Picture;

type LocalFile = Exclude<ArtFile, URL>;

/** Art by the names that a recipe writes, with `/` between folders. A key may start with `./`. */
export type ArtFiles =
  | Readonly<Record<string, ArtFile>>
  | ReadonlyMap<string, ArtFile>
  | ((name: string) => ArtFile | undefined | Promise<ArtFile | undefined>);

export interface LoadOptions {
  /** Stands for the recipe's path: errors show it, and with no `id` the recipe takes its stem. */
  readonly name?: string | undefined;
  /** An object that is given again is not decoded again, so make a new one when a file changes. */
  readonly files?: ArtFiles | undefined;
}

export interface ArtLimits {
  readonly side: number;
  readonly fileBytes: number;
  readonly totalBytes: number;
  readonly totalPixels: number;
}

/** A file's name, the side to draw it at if it is vector art for stamps, and any one layer of it. */
export type Wanted = readonly [name: string, side: number | undefined, layer: string | undefined];

/** A file's pictures, by side or by layer. */
type Pictures = Map<number | string | undefined, Picture>;

/** What became of a file at one side: its picture, or why there is none. */
type DecodedFile = { readonly name: string; readonly side: number | undefined; readonly layer: string | undefined } & (Picture | { readonly error: string });

/** The art of one load. */
export interface Art {
  readonly names: string[];
  readonly decoded: DecodedFile[];
  /** A file that fails is noted, so that the reader can blame its line. */
  decode(wanted: readonly Wanted[]): Promise<void>;
}

export class Library {
  readonly #decode: Decoder;
  readonly #limits: ArtLimits;
  /** What the last load of each file made of it. */
  readonly #decoded = new WeakMap<object, Pictures>();

  constructor(decode: Decoder, limits: ArtLimits) {
    this.#decode = decode;
    this.#limits = limits;
  }

  open(files: ArtFiles): Art {
    const { side: maxSide, fileBytes, totalBytes, totalPixels } = this.#limits;
    const spendBytes = budget(totalBytes, "bytes in a recipe's art");
    const spendPixels = budget(totalPixels, "pixels in a recipe's art");
    const found = new Map<string, Promise<LocalFile | undefined>>();
    const made = new Map<LocalFile, Pictures>();
    const given = new Map<string, DecodedFile>();
    const read = new Map<LocalFile, Uint8Array<ArrayBuffer>>();

    const picture = async ([name, side, layer]: Wanted): Promise<Picture> => {
      const file = await found.get(name);
      if (file === undefined) throw new Error("no file of that name was given");
      if (typeof file === "object" && "data" in file) {
        if (layer !== undefined) throw new Error("it has no layers");
        return file;
      }

      const [length, part] = [lengthOf(file), layer ?? side];
      if (length > fileBytes) throw new Error(`it is longer than the limit of ${fileBytes >> 20} MiB`);
      if (!made.has(file)) spendBytes(length);
      let decoded = typeof file === "object" ? this.#decoded.get(file)?.get(part) : undefined;
      if (!decoded) {
        const bytes = read.get(file) ?? new Uint8Array(await new Blob([file as BlobPart]).arrayBuffer());
        if (layer !== undefined) read.set(file, bytes);
        decoded = await this.#decode(bytes, { side, layer, maxSide, maxBytes: fileBytes });
      }
      made.set(file, (made.get(file) ?? (new Map() as Pictures)).set(part, decoded));
      return decoded;
    };

    const attempt = async (wanted: Wanted): Promise<DecodedFile> => {
      const [name, side, layer] = wanted;
      try {
        const { width, height, data, durations, omission } = await picture(wanted);
        if (![width, height].every((length) => Number.isInteger(length) && length >= 0)) {
          throw new Error("its width and height must be whole numbers");
        }
        if (!ArrayBuffer.isView(data) || data.byteLength !== 4 * width * height * (durations?.length ?? 1)) {
          throw new Error("its data must hold four bytes for each pixel");
        }
        spendPixels(data.byteLength / 4);
        const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
        return { name, side, layer, width, height, data: bytes, durations, omission };
      } catch (error) {
        return { name, side, layer, error: messageOf(error) };
      }
    };

    return {
      get names() {
        return [...found.keys()];
      },
      get decoded() {
        return [...given.values()];
      },
      decode: async (wanted) => {
        // Downloads overlap. Decoding takes turns, so that the limits bound its memory.
        for (const [name] of wanted) if (!found.has(name)) found.set(name, find(files, name));
        await Promise.allSettled(found.values());
        for (const one of wanted) {
          const key = JSON.stringify(one);
          if (!given.has(key)) given.set(key, await attempt(one));
        }
        for (const [file, pictures] of made) if (typeof file === "object") this.#decoded.set(file, pictures);
      },
    };
  }
}

async function find(files: ArtFiles, name: string): Promise<LocalFile | undefined> {
  const file = typeof files === "function" ? await files(name) : (lookUp(files, name) ?? lookUp(files, `./${name}`));
  return file instanceof URL || (typeof file === "string" && /^([./]|[a-z]+:)/.test(file)) ? download(file) : file;
}

function lookUp(files: object, key: string): ArtFile | undefined {
  if (files instanceof Map) return (files as ReadonlyMap<string, ArtFile>).get(key);
  return Object.hasOwn(files, key) ? (files as Readonly<Record<string, ArtFile>>)[key] : undefined;
}

function lengthOf(file: Exclude<LocalFile, Picture>): number {
  if (typeof file === "string") return file.length;
  return file instanceof Blob ? file.size : file.byteLength;
}

function budget(limit: number, things: string): (amount: number) => void {
  let spent = 0;
  return (amount) => {
    if ((spent += amount) > limit) throw new Error(`it passes the limit of ${limit} ${things}`);
  };
}
