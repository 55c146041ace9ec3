// The edits that controls make. Each also changes whatever depends on it, so that the recipe still loads.

import { freeName } from "../work/work";
import { DEFAULT_PALETTE } from "./colour";
import type { Draft } from "./draft";
import { idsOf, layersOf, type Layer } from "./outline";
import { isInColour, mendFamily, mendLayer, MOTION, shapesOf, SOURCES, stopPlaces } from "./rules";
import { BUILT_IN_FAMILIES, keyOf, keysOf, mentions, type Role } from "./schema";
import {
  find,
  isList,
  isPairs,
  itemsAt,
  keysAt,
  numberAt,
  stringAt,
  type Literal,
  type Path,
  type Table,
} from "./toml";

/** Sets the value at `path`. */
export function put(draft: Draft, path: Path, value: Literal): void {
  const [owner, key] = [path.slice(0, -1), String(path.at(-1))];
  const old = draft.get(path);
  if (typeof old === "number" && key !== "weight") {
    draft.set(path, value);
    return;
  }
  if (key === "id" && typeof old === "string" && typeof value === "string" && owner.length === 2) {
    renameItem(draft, owner, old, value);
    return;
  }
  mending(draft, path, () => {
    // A string in a list stands for a table of one key.
    const short = draft.get(owner);
    if (typeof short === "string") draft.set(owner, { [owner[0] === "sky" ? "tint" : "path"]: short });
    draft.set(path, value);
    const remove = (keys: readonly string[]): void => {
      for (const other of keys) if (other !== key) draft.remove([...owner, other]);
    };
    if (isShape(owner) && SOURCES.includes(key)) remove([...SOURCES, ...(old === undefined ? ["fps", "layer"] : [])]);
    if (pattern(path) === "layer.*.family") remove(["variant"]);
    // They were for the picture that it showed before.
    if (key === "file" && (isShape(owner) || owner[0] === "layer")) remove(PARTS_OF_A_PICTURE);
  });
}

const PARTS_OF_A_PICTURE = ["layer", "crop", "frames", "frame_count", "fps"];

/** Removes the key, the entry or the item at `path`. */
export function drop(draft: Draft, path: Path): void {
  const [owner, key] = [path.slice(0, -1), path.at(-1)];
  const old = draft.get(path);
  if (path.length === 2 && path[0] === "layer") deleteLayer(draft, path);
  else if (path.length === 2 && path[0] === "family") deleteFamily(draft, path);
  else if (path.length === 2 && path[0] === "palette") deleteSlot(draft, String(key));
  else if (typeof key === "number" && itemsAt(draft.root, ...owner).length === 1) {
    // An empty list is an error, and so is a variant with no frames, or a family with no variants.
    drop(draft, owner[0] === "family" ? owner.slice(0, -1) : owner);
  } else {
    mending(draft, path, () => {
      const shape = pattern(path);
      if (shape === "layer.*.stand_on") leaveRidge(draft, owner);
      if (shape === "layer.*.frames") for (const other of ["fps", "frame_count"]) draft.remove([...owner, other]);
      if (shape === "family.*.variants.*") renumber(draft, path, -1);
      draft.remove(path);
      const first = shape === "layer.*.gradient" && isList(old) && isPairs(old[0]) ? old[0].tint : undefined;
      if (first !== undefined && !find(draft.root, [...owner, "tint"])) draft.set([...owner, "tint"], first);
    });
  }
  if (draft.root.entries.size === 0) draft.set(["format"], 1);
}

/** Puts a copy of a list's item after it. */
export function repeat(draft: Draft, path: Path): void {
  mending(draft, path, () => {
    if (pattern(path) === "family.*.variants.*") renumber(draft, path, 1);
    draft.copy(path.slice(0, -1), Number(path.at(-1)));
  });
}

/** Renames a palette, a palette's slot or a family's ink, and gives the name that it got. */
export function renameEntry(draft: Draft, path: Path, wanted: string): string {
  const [owner, old] = [path.slice(0, -1), String(path.at(-1))];
  const taken = [...keysAt(draft.root, ...owner), ...(owner[0] === "palettes" ? [DEFAULT_PALETTE] : [])];
  // A tint that starts with # is a colour.
  const name = unique(wanted.replace(/^#+/, ""), old, taken);
  const tables = [owner];
  if (owner[0] === "palette") {
    tables.push(...keysAt(draft.root, "palettes").map((palette) => ["palettes", palette]));
    replaceMentions(draft, "tint", old, name);
  } else if (owner[0] === "family") {
    const family = owner.slice(0, 2);
    const users = usersOf(draft.root, family).map((layer) => layer.path);
    tables.push(...shapesOf(draft.root, family).map((shape) => [...shape, "paths"]));
    tables.push(...users.map((layer) => [...layer, "tint"]));
    const glowing = users.map((layer) => [...layer, "glow", "ink"]).filter((ink) => draft.get(ink) === old);
    draft.setEach(glowing, name);
  }
  for (const table of tables) draft.renameKey([...table, old], name);
  return name;
}

/** Turns a layer into another kind, which has these keys of its own. */
export function changeKind(draft: Draft, layer: Path, kind: string, own: Readonly<Record<string, Literal>>): void {
  mending(draft, layer, () => {
    for (const other of standingOn(draft.root, layer)) drop(draft, [...other.path, "stand_on"]);
    leaveRidge(draft, layer);
    for (const { table, name } of keysOf("layer", find(draft.root, layer))) {
      if (table !== "layer") draft.remove([...layer, name]);
    }
    for (const [key, value] of Object.entries({ kind, ...own })) draft.set([...layer, key], value);
  });
}

export function standingOn(root: Table, ridge: Path): Layer[] {
  const id = stringAt(root, ...ridge, "id");
  return layersOf(root).filter(({ table }) => id !== undefined && stringAt(table, "stand_on") === id);
}

export function usersOf(root: Table, family: Path): Layer[] {
  const id = stringAt(root, ...family, "id");
  return layersOf(root).filter(({ table }) => id !== undefined && stringAt(table, "family") === id);
}

/** Makes an edit at `path`, and then mends the sky, the layer, or the family and its layers. */
function mending(draft: Draft, path: Path, edit: () => void): void {
  const [top, owner] = [path[0], path.slice(0, 2)];
  const layers = top === "family" ? usersOf(draft.root, owner).map((it) => it.path) : top === "layer" ? [owner] : [];
  const plain = layers.filter((layer) => !isInColour(draft.root, layer));
  const family = top === "layer" ? draft.get([...owner, "family"]) : undefined;
  edit();
  if (top === "sky") mendSky(draft);
  if (top === "family") mendFamily(draft, owner);
  // A silhouette's dark tint would multiply the new colours to black.
  for (const layer of plain) if (isInColour(draft.root, layer)) draft.remove([...layer, "tint"]);
  for (const layer of layers) mendLayer(draft, layer);
  keepIfUnused(draft, family);
}

/** Stops that are spaced evenly move when their number changes, and must not pass the others. */
function mendSky(draft: Draft): void {
  let above = 0;
  for (const [index, place] of stopPlaces(draft.root, ["sky"]).entries()) {
    const stop = draft.get(["sky", index]);
    if (place >= above) above = place;
    else if (typeof stop === "string") draft.set(["sky", index], { at: above, tint: stop });
    else draft.set(["sky", index, "at"], above);
  }
}

/** A family that has lost its last layer stays, for another to use, and is not warned of. */
function keepIfUnused(draft: Draft, id: Literal | undefined): void {
  const family = ["family", idsOf(draft.root, "family").findIndex((other) => other === id)];
  if (!find(draft.root, family) || usersOf(draft.root, family).length > 0) return;
  const allowed = [draft.get([...family, "allow"]) ?? []].flat();
  if (!allowed.includes("unused")) draft.set([...family, "allow"], [...allowed, "unused"]);
}

function deleteLayer(draft: Draft, layer: Path): void {
  for (const other of standingOn(draft.root, layer)) drop(draft, [...other.path, "stand_on"]);
  const family = draft.get([...layer, "family"]);
  draft.cut(layer);
  keepIfUnused(draft, family);
}

function deleteFamily(draft: Draft, family: Path): void {
  for (const layer of usersOf(draft.root, family).toReversed()) draft.cut(layer.path);
  draft.cut(family);
}

/** What named the slot keeps its colour. */
function deleteSlot(draft: Draft, slot: string): void {
  replaceMentions(draft, "tint", slot, stringAt(draft.root, "palette", slot) ?? "#000000");
  for (const palette of keysAt(draft.root, "palettes")) draft.remove(["palettes", palette, slot]);
  draft.remove(["palette", slot]);
}

/** Stands a layer on level ground at its ridge's mean height, moving as it did before. */
function leaveRidge(draft: Draft, layer: Path): void {
  const own = (key: string): Path => [...layer, key];
  const ridge = layersOf(draft.root).find(({ id }) => id === draft.get(own("stand_on")));
  if (!ridge) return;
  for (const key of MOTION) draft.set(own(key), draft.get([...ridge.path, key]));
  const number = (key: string): number => numberAt(ridge.table, key) ?? Number(keyOf("ridge", key).default ?? 0);
  const [stands, hangs] = [ridge.table.entries.has("ground"), ridge.table.entries.has("ceiling")];
  const shift = numberAt(ridge.table, "offset", 1) ?? 0;
  const ground = stands || !hangs ? Math.round(shift + number("ground") - number("height") / 2) : undefined;
  const ceiling = hangs ? Math.round(shift + number("ceiling") + number("height") / 2) : undefined;
  if (draft.get(own("kind")) === "stamp") {
    draft.set(own("ground"), ground);
    draft.set(own("ceiling"), ceiling);
  } else {
    const half = Math.round((numberAt(draft.root, ...own("size")) ?? 0) / 2);
    const y = ground === undefined ? (ceiling ?? 0) + half : ground - half;
    draft.set(own("position"), [numberAt(draft.root, ...own("position"), 0) ?? 0, y]);
  }
}

/** Keeps each landmark on its variant when one comes after this one, or when this one goes. */
function renumber(draft: Draft, variant: Path, by: 1 | -1): void {
  for (const { path, table } of usersOf(draft.root, variant.slice(0, 2))) {
    const shown = numberAt(table, "variant") ?? 0;
    if (shown > Number(variant[3])) draft.set([...path, "variant"], shown + by);
    else if (shown === variant[3] && by < 0) draft.remove([...path, "variant"]);
  }
}

function renameItem(draft: Draft, item: Path, old: string, wanted: string): void {
  const isLayer = item[0] === "layer";
  const taken = isLayer ? idsOf(draft.root, "layer") : [...idsOf(draft.root, "family"), ...BUILT_IN_FAMILIES];
  const name = unique(wanted, old, taken);
  replaceMentions(draft, isLayer ? "ridge" : "family", old, name);
  draft.set([...item, "id"], name);
}

function unique(wanted: string, old: string, taken: readonly string[]): string {
  return wanted === "" || wanted === old ? old : freeName(wanted, taken);
}

function replaceMentions(draft: Draft, role: Role, old: string, name: string): void {
  const found = mentions(draft.root, role).flatMap(({ path, text }) => (text === old ? [path] : []));
  draft.setEach(found, name);
}

function pattern(path: Path): string {
  return path.map((step) => (typeof step === "number" ? "*" : step)).join(".");
}

function isShape(path: Path): boolean {
  return /^family\.\*\.variants\.\*(\.frames\.\*)?$/.test(pattern(path));
}
