// What a recipe holds: its layers, its tints and the art that it names.

import { find, itemsAt, stringAt, type Path, type Span, type Table, type Value } from "./toml";

export interface Layer {
  readonly id: string;
  readonly kind: string;
  readonly slot: string;
  readonly path: Path;
  readonly table: Table;
}

export interface Tint {
  readonly label: string;
  readonly path: Path;
}

export interface ArtName {
  /** With forward slashes and no `./`, as art is stored. */
  readonly path: string;
  readonly span: Span;
}

/** No recipe that loads has more layers, stops or slots. The page makes a row for each, so it stops here. */
export const MAX_LISTED = 256;

export function layersOf(root: Table | undefined): Layer[] {
  return itemsAt(root, "layer")
    .slice(0, MAX_LISTED)
    .flatMap((table, index) => {
      if (table.kind !== "table") return [];
      const text = (key: string): string => stringAt(table, key) ?? "";
      return [{ id: text("id"), kind: text("kind"), slot: text("slot"), path: ["layer", index], table }];
    });
}

/** The ids of the recipe's own layers or families. */
export function idsOf(root: Table | undefined, list: "layer" | "family"): string[] {
  return itemsAt(root, list).flatMap((table) => stringAt(table, "id") ?? []);
}

export function layerTints(root: Table, layer: Layer): Tint[] {
  const single = (label: string, ...keys: string[]): Tint[] =>
    find(layer.table, keys) ? [{ label, path: [...layer.path, ...keys] }] : [];
  return [
    ...single("Tint", "tint"),
    ...stops(root, [...layer.path, "gradient"], "Stop"),
    ...single("Rim", "rim", "tint"),
    ...single("Haze", "haze", "tint"),
    ...single("Ground", "ground_tint"),
  ];
}

export function skyTints(root: Table): Tint[] {
  return stringAt(root, "sky") === undefined ? stops(root, ["sky"], "Sky") : [{ label: "Sky", path: ["sky"] }];
}

function stops(root: Table, path: Path, label: string): Tint[] {
  return itemsAt(root, ...path)
    .slice(0, MAX_LISTED)
    .map((stop, index) => ({
      label: `${label} ${String(index + 1)}`,
      path: stop.kind === "table" ? [...path, index, "tint"] : [...path, index],
    }));
}

export function artNames(root: Table | undefined): ArtName[] {
  const variants = itemsAt(root, "family").flatMap((family) => itemsAt(family, "variants"));
  const frames = variants.flatMap((variant) => itemsAt(variant, "frames"));
  return [...variants, ...frames, ...itemsAt(root, "layer")].flatMap(namesIn);
}

function namesIn(table: Value): ArtName[] {
  return ["file", "svg", "png"].flatMap((key) => {
    const name = find(table, [key]);
    if (name?.kind !== "leaf" || typeof name.value !== "string") return [];
    return [{ path: cleanPath(name.value), span: name.span }];
  });
}

export function cleanPath(path: string): string {
  const parts = path.split(/[/\\]/);
  return parts.filter((part, index) => part !== "." && (part !== "" || index === 0)).join("/");
}
