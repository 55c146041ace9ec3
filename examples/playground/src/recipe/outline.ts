// What a recipe holds: its layers and the art that it names.

import { find, itemsAt, keysAt, stringAt, type Path, type Span, type Table, type Value } from "./toml";

export interface Layer {
  readonly id: string;
  readonly kind: string;
  readonly slot: string;
  readonly path: Path;
  readonly table: Table;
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

/** Where the tint is that best stands for a layer. */
export function mainTint({ path, table }: Layer): Path {
  if (table.entries.has("gradient")) return [...path, "gradient", 0, "tint"];
  return [...path, "tint", ...keysAt(table, "tint").slice(0, 1)];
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
