// The strings that a key may have in the open recipe.

import type { Biome } from "../picture/protocol";
import { controlsFor, KINDS } from "../recipe/keys";
import { idsOf, layersOf } from "../recipe/outline";
import { keysAt, type Table } from "../recipe/toml";
import type { Work } from "../work/work";

export function vocabulary(key: string, root: Table | undefined, work: Work, biome: Biome | undefined): string[] {
  switch (key) {
    case "kind":
      return [...KINDS];
    case "family":
      return [...new Set([...idsOf(root, "family"), ...(biome?.families ?? [])])];
    case "stand_on":
      return layersOf(root).flatMap(({ id, kind }) => (kind === "ridge" ? [id] : []));
    case "tint":
    case "ground_tint":
    case "sky":
      return keysAt(root, "palette");
    case "file":
      return [...work.art.keys()];
    case "min_tier":
      return ["low", "mid", "high"];
    case "anchor":
      return ["center", "top", "bottom"];
    case "ink":
      return ["alpha", "dark", "light", "color"];
    default:
      return controlsFor("image").flatMap((control) =>
        control.type === "choice" && control.key === key ? control.options : [],
      );
  }
}
