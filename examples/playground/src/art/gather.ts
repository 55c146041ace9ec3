// From a drop or a file chooser to bytes.

import { unzipArt } from "multiplane";

import { budget, ENDINGS, isWanted } from "../work/archive";
import { messageOf, stem, type Files } from "../work/work";
import { ART_MODULE } from "./survey";

export interface Delivery {
  readonly files: Files;
  /** The name of the folder or the zip file that they came in. */
  readonly bundle?: string;
  /** Files of kinds that the page has no use for. */
  readonly ignored: readonly string[];
}

type Found = readonly [path: string, file: File];

/** A folder with more entries than this was dropped by mistake. */
const MAX_ENTRIES = 10_000;

export async function chooseFiles(): Promise<Delivery> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return read(Array.from(input.files ?? [], (file) => [file.name, file]));
}

export async function droppedFiles({ items }: DataTransfer): Promise<Delivery> {
  // The items can be read only until the drop's handler returns.
  const queue = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const bundle = queue.find((entry) => !(entry instanceof File) && entry.isDirectory)?.name;
  const found: Found[] = [];
  for (const entry of queue) {
    if (entry instanceof File) found.push([entry.name, entry]);
    else if (entry.isFile) found.push([entry.fullPath.slice(1), await fileOf(entry as FileSystemFileEntry)]);
    else if (!entry.name.startsWith(".")) queue.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    if (queue.length > MAX_ENTRIES) throw new Error(`That folder holds more than ${String(MAX_ENTRIES)} files.`);
  }
  return read(found, bundle);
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

async function read(found: readonly Found[], folder?: string): Promise<Delivery> {
  const ignored = found.map(([path]) => path).filter((path) => !isWanted(path));
  const wanted = found.filter(([path]) => isWanted(path));
  const [files, spend] = [new Map<string, Uint8Array>(), budget()];
  let bundle = folder;
  for (const [path, file] of wanted) spend(path, file.size);
  for (const [path, file] of wanted) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!/\.zip$/i.test(path)) files.set(path, bytes);
    else if (wanted.length > 1) ignored.push(path);
    else {
      bundle = stem(path);
      for (const [inner, content] of await open(path, bytes)) files.set(inner, content);
    }
  }
  return { files, bundle, ignored };
}

async function open(path: string, bytes: Uint8Array): Promise<Files> {
  try {
    const files = [...(await unzipArt(bytes, { ...ART_MODULE, endings: ENDINGS }))].filter(([name]) => isWanted(name));
    const spend = budget();
    for (const [name, { length }] of files) spend(name, length);
    return new Map(files);
  } catch (cause) {
    throw new Error(`${path} cannot be opened: ${messageOf(cause)}`, { cause });
  }
}
