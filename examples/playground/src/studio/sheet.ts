// What the controls read of the open recipe, and the one way in which they change it.

import { Draft } from "../recipe/draft";
import { hints, type Hints } from "../recipe/hints";
import { cleanPath } from "../recipe/outline";
import { drop, put } from "../recipe/revise";
import { fileOf } from "../recipe/rules";
import { find, type Literal, type Path, type Table } from "../recipe/toml";
import type { Studio } from "./studio";

const MISSING = new Uint8Array();

/** Made anew for each rendering of a panel. */
export class Sheet {
  readonly height: number;
  readonly art: readonly string[];
  readonly hints: Hints;
  /** Where in the text the renderer's error is, or else -1. */
  readonly errorAt: number;

  constructor(
    readonly studio: Studio,
    readonly root: Table,
  ) {
    const { text, art, height } = studio.work.value;
    this.height = height;
    this.art = [...art.keys()];
    this.hints = hints(height);
    const { line, column = 1 } = studio.error.value ?? {};
    this.errorAt =
      line === undefined ? -1 : text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  }

  /** The picture that the table at `path` names. One that is missing has no bytes. */
  picture(path: Path): { path: string; bytes: Uint8Array } {
    const file = cleanPath(fileOf(find(this.root, path)));
    return { path: file, bytes: this.studio.work.value.art.get(file) ?? MISSING };
  }

  /** One step of the history, which edits with the same `gesture` share. */
  revise<Result>(label: string, edit: (draft: Draft) => Result, gesture?: object | string): Result {
    const draft = new Draft(this.studio.work.value.text);
    const result = edit(draft);
    const { changes } = draft;
    if (changes.length > 0) this.studio.edit(label, changes, gesture);
    return result;
  }

  /** With no value, it removes what is at `path`. */
  set(label: string, path: Path, value: Literal | undefined, gesture?: object): void {
    const edit = (draft: Draft): void => {
      if (value === undefined) drop(draft, path);
      else put(draft, path, value);
    };
    this.revise(`${value === undefined ? "Removed" : "Set"} ${label}`, edit, gesture);
  }
}
