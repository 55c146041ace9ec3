// Works kept in the browser. Text goes to localStorage, whose writes are done when they return, so that a reload
// straight after a key keeps that key. Art is too large for it, and goes to IndexedDB.

import { createStore, del, get, set } from "idb-keyval";

import type { Files, Work } from "./work";

const PREFIX = "multiplane:work:";

type Record = Omit<Work, "art"> & {
  /** The art's paths, which make another tab hear of a change to the art alone. */
  readonly paths: readonly string[];
};

export class Shelf {
  readonly #art = createStore("multiplane", "art");

  /** A work without art of its own has that of its original, if any. */
  async read(id: string, original?: Work): Promise<Work | undefined> {
    const record = recall(PREFIX + id) as Record | undefined;
    if (!record) return undefined;
    const art = (await get<Files>(id, this.#art).catch(() => undefined)) ?? original?.art ?? new Map();
    return { id, name: record.name, text: record.text, lastGood: record.lastGood, height: record.height, art };
  }

  ids(): string[] {
    try {
      return Object.keys(localStorage).flatMap((key) => idOf(key) ?? []);
    } catch {
      return [];
    }
  }

  /** Throws if the browser has no room. */
  writeText({ art, ...rest }: Work): void {
    const record: Record = { ...rest, paths: [...art.keys()] };
    localStorage.setItem(PREFIX + rest.id, JSON.stringify(record));
  }

  async writeArt({ id, art }: Work): Promise<void> {
    await set(id, art, this.#art);
  }

  async remove(id: string): Promise<void> {
    localStorage.removeItem(PREFIX + id);
    await del(id, this.#art);
  }

  /** Calls `listener` when another tab changes a work. */
  watch(listener: (id: string) => void): void {
    addEventListener("storage", ({ key }) => {
      const id = idOf(key ?? "");
      if (id !== undefined) listener(id);
    });
  }
}

function idOf(key: string): string | undefined {
  return key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

export function recall(key: string, storage: "localStorage" | "sessionStorage" = "localStorage"): unknown {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
