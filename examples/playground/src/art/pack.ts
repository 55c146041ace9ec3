// The importer's recipe as plain values, so that its layers can be put in another order or another biome.

import type { Imported } from "multiplane";

import { Draft } from "../recipe/draft";
import { itemsAt, type Literal } from "../recipe/toml";

export type Pair = readonly [x: number, y: number];
export type Axis = "x" | "y" | "both";

type Keys = Readonly<Record<string, Literal | undefined>>;

export interface PackLayer extends Keys {
  readonly id: string;
  readonly slot: string;
  readonly parallax: Pair;
  readonly file: string;
  readonly layer?: string;
  readonly filter?: string;
  readonly position?: Pair;
  readonly scale?: number;
  readonly gap?: Pair;
  readonly extend?: readonly string[];
}

/** From far to near. With an `order` of their indices, each takes the speed and the slot of its new place. */
export function layersIn({ recipe }: Imported, order?: readonly number[]): PackLayer[] {
  const layers = new Draft(recipe).get(["layer"]) as readonly PackLayer[];
  return layers.map((own, place) => ({
    ...(layers[order?.[place] ?? place] ?? own),
    slot: own.slot,
    parallax: own.parallax,
  }));
}

export function recipeWith({ recipe }: Imported, layers: readonly PackLayer[]): string {
  return withTables(recipe.slice(0, recipe.indexOf("[[layer]]")), { layer: layers });
}

/** Adds tables at the ends of a recipe's lists. Keys without a value are left out. */
export function withTables(text: string, lists: Readonly<Record<string, readonly Keys[]>>): string {
  const draft = new Draft(text);
  for (const [list, tables] of Object.entries(lists)) {
    for (const table of tables) {
      const pairs = Object.entries(table).flatMap(([key, value]) =>
        value === undefined ? [] : [[key, value] as const],
      );
      draft.insert([list], itemsAt(draft.root, list).length, Object.fromEntries(pairs));
    }
  }
  return draft.text;
}

export function axisOf(layers: readonly PackLayer[]): Axis {
  const moves = (axis: 0 | 1): boolean => layers.some(({ parallax }) => parallax[axis] !== 0);
  return moves(1) ? (moves(0) ? "both" : "y") : "x";
}

/** The importer's remarks end with advice for the command line, which the page's own controls stand in for. */
export function withoutFlags(remark: string): string {
  return remark.replace(/; (name it|name the files|if that is wrong).*/, "").replace(/; move its table.*/, "");
}
