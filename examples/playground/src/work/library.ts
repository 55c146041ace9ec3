// Every work that can be opened: the examples that come with the page, which never change, and the user's own.

import { signal } from "@preact/signals";

import { begin, gather, type Document } from "./history";
import { note, recall, Shelf } from "./shelf";
import type { View } from "./view";
import { newId, type Work } from "./work";

/** An entry of examples.json, which the build writes. */
export interface Example {
  readonly name: string;
  readonly group: string;
  readonly about: string;
  readonly height: number;
  readonly text: string;
  /** Paths in the page's `recipes/` folder. */
  readonly art: readonly string[];
}

/** The part of a view that belongs to one work, and is kept for the next visit to it. */
type Look = Pick<View, "hidden" | "palette">;

export class Library {
  /** Whether the browser refused something that it was asked to keep. */
  readonly unsaved = signal(false);
  /** How many writes are under way. */
  readonly writing = signal(0);
  readonly #shelf = new Shelf();
  readonly #originals = new Map<string, Promise<Work>>();
  /** What is not stored yet, or could not be. It must at least outlast a visit to another work. */
  readonly #unwritten = new Map<string, Document>();
  /** By step, the versions that are not stored yet, or could not be. */
  readonly #unwrittenVersions = new Map<string, Work>();

  /** The writing of new art, which takes turns so that no file is written twice. */
  #artWritten: Promise<unknown> = Promise.resolve();

  private constructor(readonly examples: readonly Example[]) {}

  static async fetch(): Promise<Library> {
    return new Library((await (await download("examples.json")).json()) as Example[]);
  }

  /** Whether closing the page now would lose anything. */
  get isBehind(): boolean {
    return this.#unwritten.size > 0;
  }

  /** The example as it came. */
  async original(name: string | undefined): Promise<Work | undefined> {
    const example = this.examples.find((other) => other.name === name);
    if (!example) return undefined;
    const original = this.#originals.get(example.name) ?? fetchExample(example);
    this.#originals.set(example.name, original);
    original.catch(() => this.#originals.delete(example.name));
    return original;
  }

  /** It has an id of its own from the start, and is stored under it once it is edited. */
  async example(name: string | undefined): Promise<Document | undefined> {
    const original = await this.original(name);
    return original && { ...begin({ ...original, id: newId() }, "As it came"), example: name };
  }

  /** One of the user's works. Files that `held` has are not read again. */
  async read(id: string, held?: Work): Promise<Document | undefined> {
    return this.#unwritten.get(id) ?? this.#shelf.read(id, (name) => this.original(name), held);
  }

  /** The user's works, the last changed first. */
  async own(): Promise<Document[]> {
    const ids = new Set([...this.#shelf.ids(), ...this.#unwritten.keys()]);
    const documents = (await Promise.all([...ids].map((id) => this.read(id)))).flatMap((found) => found ?? []);
    const changed = ({ steps }: Document): number => steps.at(-1)?.time ?? 0;
    return documents.sort((a, b) => changed(b) - changed(a));
  }

  async version(held: Work, step: string): Promise<Work> {
    const work = this.#unwrittenVersions.get(step) ?? (await this.#shelf.readVersion(held, step));
    if (!work) throw new Error("The browser no longer has that version.");
    return work;
  }

  /** Keeps a document, and the version that it has `left`. Gives it with any steps that another tab has added. */
  save({ work, at, steps }: Document, left?: Document): Document {
    const stored = this.#shelf.steps(work.id);
    const { kept, dropped } = gather({ at, steps }, stored);
    const document = { work, at, steps: kept };
    this.#unwritten.set(work.id, document);
    if (left && left.at !== at) this.#storeVersion(left);
    this.#storeVersion(document);
    const write = async (): Promise<void> => {
      if (stored.length === 0 && left?.work.art === work.art) this.#shelf.writeBareHead(work);
      await this.#withArt(work, async () => {
        if (this.#unwritten.get(work.id) === document) {
          this.#shelf.writeHead(document);
          this.#forget(work.id);
        }
        if (dropped.length > 0) await this.#shelf.sweep(document, dropped);
      });
    };
    write().catch(() => (this.unsaved.value = this.isBehind));
    return document;
  }

  async erase(id: string): Promise<void> {
    this.#forget(id);
    note(lookKey(id), undefined);
    await this.#shelf.erase(id);
  }

  look({ work, example }: Document): Look | undefined {
    return recall(lookKey(example ?? work.id)) as Look | undefined;
  }

  keepLook({ work, example }: Document, look: Look): void {
    const isPlain = look.hidden.length === 0 && look.palette === undefined;
    note(lookKey(example ?? work.id), isPlain ? undefined : look);
  }

  watch(listener: (id: string) => void): void {
    this.#shelf.watch(listener);
  }

  #storeVersion(document: Document): void {
    const { work, at } = document;
    this.#unwrittenVersions.set(at, work);
    this.#withArt(work, async () => {
      await this.#shelf.writeVersion(document);
      if (this.#unwrittenVersions.get(at) === work) this.#unwrittenVersions.delete(at);
    }).catch(() => undefined);
  }

  /** The art goes first, so that nothing stored names art that is not there. With no new art, `write` starts at once. */
  async #withArt(work: Work, write: () => Promise<void>): Promise<void> {
    this.writing.value++;
    try {
      if (!this.#shelf.holdsArt(work)) {
        const writeArt = (): Promise<void> => this.#shelf.writeArt(work);
        await (this.#artWritten = this.#artWritten.then(writeArt, writeArt));
      }
      await write();
    } finally {
      this.writing.value--;
    }
  }

  #forget(id: string): void {
    this.#unwritten.delete(id);
    if (!this.isBehind) this.unsaved.value = false;
  }
}

function lookKey(id: string): string {
  return `multiplane:look:${id}`;
}

async function fetchExample({ name, text, height, art: paths }: Example): Promise<Work> {
  const file = async (path: string): Promise<[string, Uint8Array]> => {
    const response = await download(`recipes/${path.split("/").map(encodeURIComponent).join("/")}`);
    return [path, new Uint8Array(await response.arrayBuffer())];
  };
  return { id: name, name, text, height, art: new Map(await Promise.all(paths.map(file))), origin: name };
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded: the server said ${String(response.status)}.`);
  return response;
}
