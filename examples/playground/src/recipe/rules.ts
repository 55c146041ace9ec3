// What the schema cannot say: the keys that rule each other out, and those that must come together.

import type { Draft } from "./draft";
import { idsOf, layersOf } from "./outline";
import { keysOf, type Key } from "./schema";
import { find, isPairs, itemsAt, keysAt, numberAt, stringAt, type Path, type Table, type Value } from "./toml";

export const SILHOUETTE = "#1c2445";
/** The keys by which a layer moves as its ridge does, if it stands on one. */
export const MOTION = ["parallax", "drift", "zoom_influence", "anchor", "limit_x", "limit_y"];
export const FILE_KEYS = ["file", "svg", "png"];
/** A variant has just one of these. */
export const SOURCES = ["path", "paths", "frames", ...FILE_KEYS];

/** The recipe's own family that a path lies in, or that the layer which it lies in names. */
export function familyAt(root: Table, path: Path): Value | undefined {
  const owner = find(root, path.slice(0, 2));
  if (path[0] === "family") return owner;
  return itemsAt(root, "family").find((family) => stringAt(family, "id") === stringAt(owner, "family"));
}

/** The picture that a layer, a variant or a frame names, or else nothing. */
export function fileOf(table: Value | undefined): string {
  return FILE_KEYS.map((key) => stringAt(table, key)).join("");
}

export function inksAt(root: Table, path: Path): string[] {
  return keysAt(familyAt(root, path), "inks");
}

/** The path of each variant of a family, followed by those of its frames. */
export function shapesOf(root: Table, family: Path): Path[] {
  return itemsAt(root, ...family, "variants").flatMap((variant, index) => {
    const path = [...family, "variants", index];
    return [path, ...itemsAt(variant, "frames").map((_, frame) => [...path, "frames", frame])];
  });
}

export function isInColour(root: Table, layer: Path): boolean {
  if (stringAt(root, ...layer, "kind") === "image") return true;
  const family = idsOf(root, "family").indexOf(stringAt(root, ...layer, "family") ?? "");
  return shapesOf(root, ["family", family]).some((shape) => stringAt(root, ...shape, "ink") === "color");
}

/** Why the table at `path` cannot have this key as things stand. */
export function obstacle(root: Table, path: Path, { table, name }: Key): string | undefined {
  const has = (key: string): boolean => find(root, [...path, key]) !== undefined;
  const text = (key: string): string => stringAt(root, ...path, key) ?? "";
  const inked = (): boolean => inksAt(root, path).length > 0;
  const file = fileOf(find(root, path));
  const isShape = table === "variant";
  const isFrame = isShape && path.at(-2) === "frames";
  const isArt = isShape || table === "image";
  const rules: readonly (readonly [names: readonly string[], holds: () => boolean, reason: string])[] = [
    [[...MOTION, "ground", "ceiling"], () => has("stand_on"), "Follows the ridge that it stands on"],
    [["lean", "foot"], () => !has("stand_on"), "Needs a ridge to stand on"],
    [["stand_on"], () => !layersOf(root).some(({ kind }) => kind === "ridge"), "Needs a layer of hills"],
    [["tint"], () => has("gradient") && !inked(), "The gradient takes its place"],
    [["gradient", "rim"], () => isInColour(root, path), "Not for art in colour"],
    [["haze", "ground_tint"], () => !isInColour(root, path), "Only for art in colour"],
    [["blur_px", "glow"], () => text("filter") === "nearest", "Not for pixel art"],
    [["extend"], () => ["y", "both"].includes(text("repeat")), "Not with a repeat in y"],
    [["reach"], () => !has("still"), "Needs a still row"],
    [["paths", ...(table === "glow" ? ["ink"] : [])], () => !inked(), "Needs a family with inks"],
    [["ink"], () => isShape && inked(), "Not in a family with inks"],
    [["weight", "frames", "fps"], () => isFrame, "Belongs to the variant"],
    [["crop", "transparent", "ink", "allow"], () => isShape && file === "", "Only for a file"],
    [["svg", "png"], () => !has(name), "The same as File"],
    [["layer"], () => isArt && !/\.(ase|aseprite|psd)$/i.test(file) && !has(name), "Only for a layered file"],
    [["fps", "frame_count"], () => !has("frames") && !/\.(gif|ase.*)$/i.test(file) && !has(name), "Needs frames"],
  ];
  return rules.find(([names, holds]) => names.includes(name) && holds())?.[2];
}

/** Whether the table at `path` would be broken without this key. */
export function isNeeded(root: Table, path: Path, { table, name, required }: Key): boolean {
  if (table === "variant") return SOURCES.includes(name);
  if (table !== "layer") return required;
  return required || name === "parallax" || (name === "tint" && !isInColour(root, path));
}

/** Removes the keys that an edit has ruled out, from a table and the tables in it. */
function prune(draft: Draft, path: Path, table: string): void {
  for (const key of keysOf(table, find(draft.root, path))) {
    const at = [...path, key.name];
    const [form] = key.forms;
    if (!find(draft.root, at)) continue;
    if (obstacle(draft.root, path, key)) draft.remove(at);
    else if (form?.type === "table") prune(draft, at, form.name);
  }
}

/** Brings a layer's other keys into line after an edit of it, or of its family. */
export function mendLayer(draft: Draft, layer: Path): void {
  prune(draft, layer, "layer");
  const at = (...keys: Path): Path => [...layer, ...keys];
  const has = (key: string): boolean => draft.get(at(key)) !== undefined;
  if (has("stand_on") && has("offset")) draft.set(at("offset", 0), 0);
  if (!has("stand_on") && !has("parallax")) draft.set(at("parallax"), 0.5);

  const inks = inksAt(draft.root, layer);
  if (!inks.includes(stringAt(draft.root, ...at("glow", "ink")) ?? "")) draft.remove(at("glow", "ink"));
  const tint = draft.get(at("tint"));
  if (isPairs(tint)) {
    const [first = SILHOUETTE] = Object.values(tint);
    const wanted = inks.slice(has("gradient") ? 1 : 0);
    for (const ink of wanted) if (!Object.hasOwn(tint, ink)) draft.set(at("tint", ink), first);
    for (const ink of Object.keys(tint)) if (!wanted.includes(ink)) draft.remove(at("tint", ink));
    if (inks.length === 0) draft.set(at("tint"), first);
  } else if (has("gradient")) draft.remove(at("tint"));
  else if (tint === undefined && !isInColour(draft.root, layer)) draft.set(at("tint"), SILHOUETTE);
}

export function mendFamily(draft: Draft, family: Path): void {
  if (inksAt(draft.root, family).length < 2) draft.remove([...family, "inks"]);
  const inks = inksAt(draft.root, family);
  for (const shape of shapesOf(draft.root, family)) {
    const paths = [...shape, "paths"];
    const drawn = keysAt(draft.root, ...paths);
    const gone = drawn.filter((ink) => !inks.includes(ink));
    if (gone.length > 0 && gone.length === drawn.length) {
      draft.set([...shape, "path"], drawn.map((ink) => stringAt(draft.root, ...paths, ink)).join(" "));
      draft.remove(paths);
    }
    for (const ink of gone) draft.remove([...paths, ink]);
    prune(draft, shape, "variant");
  }
  const variants = itemsAt(draft.root, ...family, "variants");
  if (variants.every((variant) => numberAt(variant, "weight") === 0))
    draft.remove([...family, "variants", 0, "weight"]);
}

/** Where each stop of a sky or a gradient lies. One that is only a tint is spaced evenly. */
export function stopPlaces(root: Table, list: Path): number[] {
  const stops = itemsAt(root, ...list);
  return stops.map((stop, index) => numberAt(stop, "at") ?? index / Math.max(1, stops.length - 1));
}
