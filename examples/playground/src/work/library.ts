// Every work that can be opened: the examples that come with the page, and what the user has made of them.

import { signal } from "@preact/signals";

import { Shelf } from "./shelf";
import { sameFiles, type Files, type Work } from "./work";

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

export class Library {
  /** Whether the browser refused the last thing that it was asked to keep. */
  readonly unsaved = signal(false);
  readonly #shelf = new Shelf();
  readonly #originals = new Map<string, Promise<Work>>();
  /** What is not stored yet, or could not be. It must at least outlast a visit to another work. */
  readonly #unwritten = new Map<string, Work>();

  private constructor(readonly examples: readonly Example[]) {}

  static async fetch(): Promise<Library> {
    return new Library((await (await download("examples.json")).json()) as Example[]);
  }

  /** The example as it came. */
  async original(id: string): Promise<Work | undefined> {
    const example = this.examples.find(({ name }) => name === id);
    if (!example) return undefined;
    const original = this.#originals.get(id) ?? fetchExample(example);
    this.#originals.set(id, original);
    original.catch(() => this.#originals.delete(id));
    return original;
  }

  async read(id: string): Promise<Work | undefined> {
    const original = await this.original(id);
    return this.#unwritten.get(id) ?? (await this.#shelf.read(id, original)) ?? original;
  }

  async own(): Promise<Work[]> {
    const ids = new Set([...this.#shelf.ids(), ...this.#unwritten.keys()]);
    const works = await Promise.all([...ids].map((id) => this.read(id)));
    return works
      .flatMap((work) => (work && this.isOwn(work) ? [work] : []))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** An edited example that the page no longer offers is the user's too. */
  isOwn({ id }: Work): boolean {
    return !this.examples.some(({ name }) => name === id);
  }

  isEdited({ id, text }: Work): boolean {
    return this.examples.some((example) => example.name === id && example.text !== text);
  }

  /** Whether a link needs only its name. */
  async isOriginal(work: Work): Promise<boolean> {
    const original = await this.original(work.id);
    return original?.text === work.text && sameFiles(original.art, work.art);
  }

  saveText(work: Work): void {
    // What was refused before may have been the art.
    if (this.#unwritten.has(work.id)) {
      void this.save(work);
      return;
    }
    try {
      this.#shelf.writeText(work);
    } catch {
      this.#unwritten.set(work.id, work);
      this.unsaved.value = true;
    }
  }

  /** The art goes first, so that no stored text names art that is not there. */
  async save(work: Work): Promise<void> {
    this.#unwritten.set(work.id, work);
    try {
      await this.#shelf.writeArt(work);
      if (this.#unwritten.get(work.id) !== work) return;
      this.#shelf.writeText(work);
      this.#forget(work.id);
    } catch {
      this.unsaved.value = true;
    }
  }

  /** An example goes back to its original. */
  async remove(id: string): Promise<void> {
    this.#forget(id);
    await this.#shelf.remove(id).catch(() => undefined);
  }

  watch(listener: (id: string) => void): void {
    this.#shelf.watch(listener);
  }

  #forget(id: string): void {
    this.#unwritten.delete(id);
    if (this.#unwritten.size === 0) this.unsaved.value = false;
  }
}

async function fetchExample({ name, text, height, art: paths }: Example): Promise<Work> {
  const file = async (path: string): Promise<[string, Uint8Array]> => {
    const response = await download(`recipes/${path.split("/").map(encodeURIComponent).join("/")}`);
    return [path, new Uint8Array(await response.arrayBuffer())];
  };
  const art: Files = new Map(await Promise.all(paths.map(file)));
  return { id: name, name, text, art, height };
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded: the server said ${String(response.status)}.`);
  return response;
}
