// What the page's buttons do to whole works.

import { apply, literal, setValue } from "../recipe/edit";
import { layersOf } from "../recipe/outline";
import { keysOf } from "../recipe/schema";
import { find, numberAt, parse } from "../recipe/toml";
import { advance, begin } from "../work/history";
import type { View } from "../work/view";
import { freeName, newId, safeName, type Work } from "../work/work";
import type { Studio } from "./studio";

/** The example that a new biome starts from. */
export const BLANK = "hills";

export function openNew(studio: Studio, work: Work, label: string, view?: Partial<View>): void {
  studio.open(studio.library.save(begin(work, label)), view);
}

/** Opens a copy that is the user's own, under `wanted` or the next name that is free. */
export async function copy(studio: Studio, work: Work, wanted = `${work.name}_copy`): Promise<void> {
  const taken = (await studio.library.own()).map((other) => other.work.name);
  const named = renamed(work, freeName(safeName(wanted), taken));
  openNew(studio, { ...work, ...named, id: newId(), deleted: undefined }, `Copied from ${work.name}`);
}

export function rename(studio: Studio, wanted: string): void {
  const name = safeName(wanted);
  if (name !== studio.work.value.name) studio.change(`Renamed to ${name}`, renamed(studio.work.value, name));
}

/** A recipe with no `id` takes its name as one. One that has an `id` is given the new name too. */
function renamed({ text }: Work, name: string): Pick<Work, "name" | "text"> {
  const id = find(parse(text), ["id"]);
  return { name, text: id ? apply(text, [{ ...id.span, insert: literal(name) }]) : text };
}

export async function restore(studio: Studio): Promise<void> {
  const { id, origin } = studio.work.value;
  const original = await studio.library.original(origin);
  if (!original || studio.work.value.id !== id) return;
  // The shelf knows a file by its array, and may have swept these since it stored them.
  const art = new Map([...original.art].map(([path, bytes]) => [path, bytes.slice()]));
  studio.change("Restored", { text: original.text, art, height: original.height });
}

/** Deleting is a step like any other, and so is putting back. */
export async function setDeleted(studio: Studio, id: string, deleted: boolean): Promise<void> {
  const [label, parts] = [deleted ? "Deleted" : "Put back", { deleted: deleted || undefined }];
  const other = id === studio.work.value.id ? undefined : await studio.library.read(id);
  if (other) studio.library.save(advance(other, { ...other.work, ...parts }, label), other);
  else if (id === studio.work.value.id) studio.change(label, parts);
}

export async function erase(studio: Studio, id: string): Promise<void> {
  const { library } = studio;
  const next = id === studio.work.value.id ? await library.example(library.examples[0]?.name) : undefined;
  if (next) studio.open(next);
  await library.erase(id);
}

/** Another world by the same rules. Every seed moves by one `amount`, so layers that share their groves still do. */
export function varied(text: string, amount: number): string {
  const root = parse(text);
  if (!root) return text;
  const seeded = layersOf(root).filter(({ table }) => keysOf("layer", table).some(({ name }) => name === "seed"));
  const changes = seeded.flatMap(
    ({ path, table }) => setValue(text, root, [...path, "seed"], ((numberAt(table, "seed") ?? 0) + amount) | 0) ?? [],
  );
  return apply(text, changes);
}
