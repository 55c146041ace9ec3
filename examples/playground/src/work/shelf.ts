// Works kept in the browser. Each has a head in localStorage, whose writes are done when they return, so that a reload
// straight after a key keeps that key. Its art and its earlier versions are too large for that, and go to IndexedDB.
// A file is written once, under a key of its own, so no version and no tab can write over another's art.

import { createStore, del, delMany, get, getMany, set, setMany } from "idb-keyval";

import { begin, type Document, type History, type Step } from "./history";
import { randomId, type Files, type Work } from "./work";

const PREFIX = "multiplane:work:";

type Version = Omit<Work, "art"> & { readonly files: readonly (readonly [path: string, key: string])[] };
/** A bare head has no history. Its art is in one map under the work's id, or else is that of its example. */
type Head = (Version & History) | Omit<Work, "art">;

export class Shelf {
  readonly #store = createStore("multiplane", "art");
  /** For each work, the keys of the files that are known to be stored. */
  readonly #keys = new Map<string, WeakMap<Uint8Array, string>>();

  ids(): string[] {
    try {
      return Object.keys(localStorage).flatMap((key) => idOf(key) ?? []);
    } catch {
      return [];
    }
  }

  steps(id: string): readonly Step[] {
    return (recall(PREFIX + id) as Partial<History> | undefined)?.steps ?? [];
  }

  /** Files that `held` has are not read again. `original` gives an example by its name. */
  async read(
    id: string,
    original: (name: string) => Promise<Work | undefined>,
    held?: Work,
  ): Promise<Document | undefined> {
    const head = recall(PREFIX + id) as Head | undefined;
    if (!head) return undefined;
    if ("steps" in head) return { work: await this.#workOf(head, held), steps: head.steps, at: head.at };
    const [example, { name, text, lastGood, height }] = [await original(head.origin ?? id), head];
    const art = (await get<Files>(id, this.#store)) ?? example?.art ?? new Map();
    return begin({ id, name, text, lastGood, height, art, origin: example?.name }, "Opened");
  }

  async readVersion(held: Work, step: string): Promise<Work | undefined> {
    const version = await get<Version>(`${held.id}/${step}`, this.#store);
    return version && this.#workOf(version, held);
  }

  holdsArt({ id, art }: Work): boolean {
    return [...art.values()].every((bytes) => this.#keysOf(id).has(bytes));
  }

  async writeArt({ id, art }: Work): Promise<void> {
    const keys = this.#keysOf(id);
    const fresh = [...new Set(art.values())].filter((bytes) => !keys.has(bytes));
    const entries = fresh.map((bytes): [string, Uint8Array] => [`${id}/${randomId()}`, bytes]);
    await setMany(entries, this.#store);
    for (const [key, bytes] of entries) keys.set(bytes, key);
  }

  /** The art must be held. Throws if the browser has no room. */
  writeHead({ work, steps, at }: Document): void {
    const head: Head = { ...this.#versionOf(work), steps, at };
    localStorage.setItem(PREFIX + work.id, JSON.stringify(head));
  }

  /** Keeps the first edits of a work whose art is still being stored. Throws if the browser has no room. */
  writeBareHead(work: Work): void {
    localStorage.setItem(PREFIX + work.id, JSON.stringify({ ...work, art: undefined }));
  }

  /** The art must be held. */
  async writeVersion({ work, at }: Document): Promise<void> {
    await set(`${work.id}/${at}`, this.#versionOf(work), this.#store);
  }

  /** Deletes the `dropped` versions, and the files that only they had. */
  async sweep({ work, steps }: Document, dropped: readonly Step[]): Promise<void> {
    const keysOf = (some: readonly Step[]): string[] => some.map(({ id }) => `${work.id}/${id}`);
    const filesOf = async (some: readonly Step[]): Promise<string[]> =>
      (await getMany<Version | undefined>(keysOf(some), this.#store)).flatMap(
        (version) => version?.files.map(([, key]) => key) ?? [],
      );
    const used = new Set([...this.#versionOf(work).files.map(([, key]) => key), ...(await filesOf(steps))]);
    const unused = (await filesOf(dropped)).filter((key) => !used.has(key));
    await delMany([...keysOf(dropped), ...unused], this.#store);
  }

  async erase(id: string): Promise<void> {
    localStorage.removeItem(PREFIX + id);
    this.#keys.delete(id);
    // `0` is the character after `/`.
    await del(IDBKeyRange.bound(`${id}/`, `${id}0`, false, true) as unknown as IDBValidKey, this.#store);
    await del(id, this.#store);
  }

  /** Calls `listener` when another tab changes a work. */
  watch(listener: (id: string) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      const id = idOf(key ?? "");
      if (id === undefined) return;
      if (newValue === null) this.#keys.delete(id);
      listener(id);
    });
  }

  #keysOf(id: string): WeakMap<Uint8Array, string> {
    const keys = this.#keys.get(id) ?? new WeakMap<Uint8Array, string>();
    this.#keys.set(id, keys);
    return keys;
  }

  #versionOf({ art, ...rest }: Work): Version {
    return { ...rest, files: [...art].map(([path, bytes]) => [path, this.#keysOf(rest.id).get(bytes) ?? ""]) };
  }

  async #workOf({ id, name, text, lastGood, height, origin, deleted, files }: Version, held?: Work): Promise<Work> {
    const keys = this.#keysOf(id);
    const known = new Map([...(held?.art.values() ?? [])].map((bytes) => [keys.get(bytes), bytes]));
    const art = new Map<string, Uint8Array>();
    for (const [path, key] of files) {
      const bytes = known.get(key) ?? (await get<Uint8Array>(key, this.#store));
      if (!bytes) continue;
      keys.set(bytes, key);
      art.set(path, bytes);
    }
    return { id, name, text, lastGood, height, origin, deleted, art };
  }
}

function idOf(key: string): string | undefined {
  return key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

type StorageName = "localStorage" | "sessionStorage";

export function recall(key: string, storage: StorageName = "localStorage"): unknown {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a way of looking, or forgets it. The browser may refuse, and no work is lost by that. */
export function note(key: string, value: unknown, storage: StorageName = "localStorage"): void {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // The page warns only of a work that cannot be stored.
  }
}
