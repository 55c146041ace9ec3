// From a drop or a file chooser to bytes.

import { admit, isLitter, oversize, PICTURE } from "../work/archive";
import { stem, type Files } from "../work/work";
import type { Workshop } from "./workshop";

/** Files that are yet to be read, by their paths. */
export interface Drop {
  readonly files: readonly (readonly [path: string, file: File])[];
  readonly folder?: string;
}

export interface Delivery {
  /** A file of a kind that is never read is here with no bytes, so that the importer can say what to do with it. */
  readonly files: Files;
  /** The name of the folder or the zip file that they came in. */
  readonly bundle?: string;
  /** Why each file that was too large is missing. */
  readonly leftOut: readonly string[];
}

const OTHER_WANTED = /\.(toml|t[ms][xj]|xml|json|zip)$/i;

/** A folder with more entries than this was dropped by mistake. */
const MAX_ENTRIES = 10_000;

export async function chooseFiles(multiple = true): Promise<Drop> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return { files: Array.from(input.files ?? [], (file) => [file.name, file]) };
}

export async function droppedFiles({ items }: DataTransfer): Promise<Drop> {
  // The items can be read only until the drop's handler returns.
  const queue = Array.from(items).flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  const folder = queue.find((entry) => !(entry instanceof File))?.name;
  const files: [string, File][] = [];
  for (const entry of queue) {
    if (entry instanceof File) files.push([entry.name, entry]);
    else if (entry.isFile) files.push([entry.fullPath.slice(1), await fileOf(entry as FileSystemFileEntry)]);
    else if (!entry.name.startsWith(".")) queue.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    if (queue.length > MAX_ENTRIES) throw new Error(`That folder holds more than ${String(MAX_ENTRIES)} files.`);
  }
  return { files, folder };
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise(entry.file.bind(entry));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  while (children.length <= MAX_ENTRIES) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) break;
    children.push(...batch);
  }
  return children;
}

/** A zip file is unpacked if it comes alone. */
export async function read({ files, folder }: Drop, workshop: Workshop): Promise<Delivery> {
  const delivery = { ...(await readAll(files, workshop)), bundle: folder };
  const [only, ...others] = [...delivery.files].filter(([path]) => isWanted(path));
  if (!only || others.length > 0 || !/\.zip$/i.test(only[0])) return delivery;
  const inside = await workshop.run("unzip", only[1], `Unpacking ${only[0]}`).catch(blame(`Cannot use ${only[0]}`));
  const blobs = [...inside].map(([path, bytes]) => [path, new Blob([bytes as BlobPart])] as const);
  return { ...(await readAll(blobs, workshop)), bundle: stem(only[0]) };
}

function blame(culprit: string): (cause: Error) => never {
  return (cause) => {
    throw Object.assign(cause, { message: `${culprit}: ${cause.message}.` });
  };
}

function isWanted(path: string): boolean {
  return PICTURE.test(path) || OTHER_WANTED.test(path);
}

/** One file that is too large, such as a preview or a working file, does not stop the rest. */
async function readAll(found: readonly (readonly [string, Blob])[], workshop: Workshop): Promise<Delivery> {
  const visible = found.filter(([path]) => !isLitter(path));
  const wanted = visible.filter(([path]) => isWanted(path));
  const leftOut = wanted.flatMap(([path, { size }]) => oversize(path, size) ?? []);
  const fitting = wanted.filter(([path, { size }]) => oversize(path, size) === undefined);
  if (fitting.length === 0 && leftOut.length > 0) throw new Error(leftOut[0]);
  admit(fitting.map(([, { size }]) => size));

  const files = new Map(visible.filter(([path]) => !isWanted(path)).map(([path]) => [path, new Uint8Array()]));
  for (const [nth, [path, blob]] of fitting.entries()) {
    workshop.progress.value = { text: "Reading the files", share: nth / fitting.length };
    // macOS spells an accented letter as two, which no keyboard would type into a recipe.
    files.set(path.normalize(), new Uint8Array(await blob.arrayBuffer()));
    workshop.assertOpen();
  }
  return { files, leftOut };
}
