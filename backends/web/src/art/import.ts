/** `multiplane import`, for files in memory. */

import type { Point, Size } from "../frame.js";
import { type ArtModuleOptions, type Progress, openArtModule } from "./module.js";

/** Bytes by their paths, with `/` between folders. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface ImportOptions extends ArtModuleOptions {
  /** The files or folders to import, as the command is given them. The default is the only file, or else all as one folder. */
  readonly sources?: readonly string[] | undefined;
  /** Takes the sources as they are given, from far to near. */
  readonly keepOrder?: boolean | undefined;
  readonly filter?: "nearest" | "smooth" | undefined;
  /** The axes that a pack moves and repeats along. */
  readonly scroll?: "x" | "y" | "both" | undefined;
  /** It is called in the midst of the work, so only a worker can show it. */
  readonly onProgress?: Progress | undefined;
}

export interface Imported {
  /** The recipe's text. */
  readonly recipe: string;
  /** The art that it names, and any licence from a zip file: give them to `load` as `files`. */
  readonly files: Files;
  /** The ids of its layers, from far to near. */
  readonly layers: readonly string[];
  /** Whether the files look like the layers of one scene, and not like things to stamp. */
  readonly isScene: boolean;
  readonly guesses: readonly string[];
  /** What may well be wrong, each with the way to correct it. */
  readonly warnings: readonly string[];
  readonly leftOut: readonly string[];
  readonly designHeight?: number | undefined;
  /** A camera that shows the layers. */
  readonly camera: Point;
}

/** What the importer sees in a picture. */
export interface Survey extends Size {
  /** The mean alpha, from 0 to 1. */
  readonly cover: number;
  /** Whether the top and the bottom cut through the art. */
  readonly cuts: readonly [top: boolean, bottom: boolean];
  /** Whether it runs on past both of its sides, as a strip of scenery does. */
  readonly runsAcross: boolean;
  readonly pixelArt: boolean;
  /** Whether its solid parts have more than one hue or tone, which a silhouette would lose. */
  readonly colored: boolean;
}

/** Writes a recipe for a pack, a zip file, an Aseprite or Photoshop file, a sheet or a Tiled map. */
export async function importArt(files: Files, options: ImportOptions = {}): Promise<Imported> {
  const { keepOrder, filter, scroll, onProgress } = options;
  const paths = [...files.keys()];
  const sources = options.sources ?? (keepOrder || paths.length === 1 ? paths : [""]);
  const call = await openArtModule(options, onProgress);
  const [value, outputs] = call({ name: "import", paths, sources, keepOrder, filter, scroll }, [...files.values()]);
  const { paths: used, ...imported } = value as Imported & { paths: string[] };
  return { ...imported, files: paired(used, outputs) };
}

/** Looks at a file. Vector art is drawn with a longer `side` of so many pixels, or else at the size of its page. */
export async function surveyArt(file: Uint8Array, options: ArtModuleOptions & { readonly side?: number | undefined } = {}): Promise<Survey> {
  return (await openArtModule(options))({ name: "survey", side: options.side }, [file])[0] as Survey;
}

/** The files in a zip file, or those with these `endings`, by names that are safe and in their own language. */
export async function unzipArt(zip: Uint8Array, options: ArtModuleOptions & { readonly endings?: readonly string[] } = {}): Promise<Files> {
  const [paths, outputs] = (await openArtModule(options))({ name: "unzip", endings: options.endings }, [zip]);
  return paired(paths as string[], outputs);
}

function paired(paths: readonly string[], files: readonly Uint8Array[]): Files {
  return new Map(files.map((file, nth) => [paths[nth] ?? "", file]));
}
