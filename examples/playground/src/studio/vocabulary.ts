// The strings that a key may have in the open recipe.

import { optionsOf } from "../recipe/hints";
import { TABLES } from "../recipe/schema";
import type { Table } from "../recipe/toml";
import type { Work } from "../work/work";

export function vocabulary(name: string, root: Table | undefined, work: Work): string[] {
  const forms = [...TABLES.values()].flat().flatMap((key) => (key.name === name ? key.forms : []));
  return [...new Set(forms.flatMap((form) => optionsOf(form, root, [...work.art.keys()]) ?? []))];
}
