// What becomes of a recipe when a picture that it names is deleted or renamed. Text that is not TOML is left alone.

import { Draft } from "./draft";
import type { Change } from "./edit";
import { cleanPath } from "./outline";
import { drop, usersOf } from "./revise";
import { mentions } from "./schema";
import { numberAt, parse, type Path, type Table } from "./toml";

/** The layers, variants and frames that show it go too, and so does a family that is left empty, with its layers. */
export function withoutPicture(text: string, picture: string): Change[] {
  if (!parse(text)) return [];
  const draft = new Draft(text);
  for (let use; (use = usesOf(draft.root, picture).at(-1));) {
    const isVariant = use[0] === "family" && use.length === 5;
    for (const { kind, table, path } of isVariant ? usersOf(draft.root, use.slice(0, 2)).toReversed() : []) {
      if (kind === "landmark" && (numberAt(table, "variant") ?? 0) === use[3]) drop(draft, path);
    }
    drop(draft, use.slice(0, -1));
  }
  return draft.changes;
}

export function withPictureRenamed(text: string, from: string, to: string): Change[] {
  if (!parse(text)) return [];
  const draft = new Draft(text);
  draft.setEach(usesOf(draft.root, from), to);
  return draft.changes;
}

function usesOf(root: Table, picture: string): Path[] {
  return mentions(root, "file").flatMap(({ path, text }) => (cleanPath(text) === picture ? [path] : []));
}
