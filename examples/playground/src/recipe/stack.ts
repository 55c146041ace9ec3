// The order of layers, and the edits that add to it or change it.

import { freeName } from "../work/work";
import type { Draft } from "./draft";
import { idsOf, layersOf, type Layer } from "./outline";
import { put } from "./revise";
import { keysOf, SLOTS } from "./schema";
import { numberAt, stringAt, type Literal, type Pairs, type Table } from "./toml";

/** A place in the order of drawing: in a slot, just in front of a layer, or else behind them all. */
export interface Place {
  readonly slot: string;
  readonly after?: Layer;
}

/** The part of an id that decides a layer's tiers, if it has no `min_tier`. */
const TIER_MARK = /dust_streaks|fine_grain|^(stamp|fbm|stars)_/;

export function indexOf({ path }: Layer): number {
  return Number(path[1]);
}

/** From the farthest. */
export function layersIn(layers: readonly Layer[], slot: string): Layer[] {
  const depth = ({ table }: Layer): number => numberAt(table, "depth") ?? 0;
  return layers.filter((layer) => layer.slot === slot).sort((a, b) => depth(a) - depth(b));
}

/** Gives the layer's new index. The text is kept in the order of drawing as far as it was. */
export function moveLayer(draft: Draft, from: number, { slot, after }: Place): number {
  const others = layersOf(draft.root).filter((layer) => indexOf(layer) !== from);
  const [first] = layersIn(others, slot);
  const farther = others.findLast((layer) => SLOTS.indexOf(layer.slot) < SLOTS.indexOf(slot));
  const position = (layer?: Layer): number => others.findIndex((other) => other.path[1] === layer?.path[1]);
  const to = after ? position(after) + 1 : first ? position(first) : position(farther) + 1;
  draft.set(["layer", from, "slot"], slot);
  // Layers of one depth are drawn in the order of the text.
  draft.set(["layer", from, "depth"], numberAt((after ?? first)?.table, "depth"));
  draft.move(["layer"], from, to);
  return to;
}

/** Adds a layer in its slot, in front of those that move no faster, and gives its index. */
export function addLayer(draft: Draft, keys: Pairs): number {
  const layers = layersOf(draft.root);
  const id = freeName(keys.id as string, idsOf(draft.root, "layer"));
  // Where kinds decide what the low tier keeps, one `min_tier` would end that.
  const named = ({ id: other, table }: Layer): boolean => table.entries.has("min_tier") || TIER_MARK.test(other);
  const byKind = layers.length > 0 && !layers.some(named);
  draft.insert(["layer"], layers.length, { ...keys, id, ...(!byKind && { min_tier: "low" }) });
  return moveLayer(draft, layers.length, placeFor(layers, keys));
}

export function placeFor(layers: readonly Layer[], keys: Pairs): Place {
  const speed = ({ table }: Layer): number => {
    const mover = layers.find(({ id }) => id === stringAt(table, "stand_on"))?.table ?? table;
    return numberAt(mover, "parallax") ?? numberAt(mover, "parallax", 0) ?? 0;
  };
  const slot = keys.slot as string;
  return { slot, after: layersIn(layers, slot).findLast((layer) => speed(layer) <= Number(keys.parallax)) };
}

/** The copy comes next. It gets a seed or a place of its own, or it would lie unseen on the original. */
export function copyLayer(draft: Draft, layer: Layer, height: number): number {
  const index = indexOf(layer) + 1;
  const id = freeName(layer.id.replace(/_\d+$/, ""), idsOf(draft.root, "layer"));
  draft.copy(["layer"], index - 1);
  draft.set(["layer", index, "id"], id);
  if (keysOf("layer", layer.table).some(({ name }) => name === "seed")) {
    draft.set(["layer", index, "seed"], freeSeed(draft.root));
  } else if (layer.kind !== "fill") shiftLayer(draft, { ...layer, path: ["layer", index] }, height / 6, 0);
  return index;
}

export function freeSeed(root: Table): number {
  const seeds = layersOf(root).map(({ table }) => numberAt(table, "seed") ?? 0);
  let seed = 1;
  while (seeds.includes(seed)) seed++;
  return seed;
}

/** `lowest` is the lowest tier that draws the layer, which a new name does not change. */
export function renameLayer(draft: Draft, { id, path, table }: Layer, name: string, lowest?: string): void {
  put(draft, [...path, "id"], name);
  const mark = (of: string | undefined): string | undefined => TIER_MARK.exec(of ?? "")?.[0];
  if (mark(id) === mark(stringAt(draft.root, ...path, "id")) || table.entries.has("min_tier")) return;
  draft.set([...path, "min_tier"], lowest);
}

/** Puts a layer this many units from where it is in `layer.table`, which may be from before a drag began. */
export function shiftLayer(draft: Draft, { kind, path, table }: Layer, dx: number, dy: number): void {
  const shift = (key: string, by: readonly number[]): void => {
    const moved = by.map((units, axis) => Number(((numberAt(table, key, axis) ?? 0) + Math.round(units)).toFixed(6)));
    draft.set([...path, key], table.entries.has(key) || moved.some(Boolean) ? moved : undefined);
  };
  const positioned = kind === "landmark" || (kind === "image" && stringAt(table, "fit") !== "cover");
  if (!table.entries.has("stand_on")) {
    shift(positioned ? "position" : "offset", [dx, dy]);
    return;
  }
  if (positioned) shift("position", [dx, 0]);
  shift("offset", [0, dy]);
}

/** Turns the pictures of a pack back to front. Each takes the slot and the speed of the one whose place it takes. */
export function reversePictures(draft: Draft): void {
  const pictures = SLOTS.flatMap((slot) => layersIn(layersOf(draft.root), slot)).filter(({ kind }) => kind === "image");
  const PLACE = ["slot", "depth", "parallax"];
  const places = pictures.map(({ path }) => PLACE.map((key): Literal | undefined => draft.get([...path, key])));
  for (const [nth, layer] of pictures.entries()) {
    const [index, other] = [indexOf(layer), indexOf(pictures.at(-1 - nth) ?? layer)];
    if (index >= other) continue;
    draft.move(["layer"], other, index);
    draft.move(["layer"], index + 1, other);
  }
  for (const [nth, { path }] of pictures.entries()) {
    for (const [part, key] of PLACE.entries()) draft.set([...path, key], places[nth]?.[part]);
  }
}
