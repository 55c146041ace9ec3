// What the controls read of the open recipe, and the one way in which they change it.

import { Draft } from "../recipe/draft";
import { hints, type Hints } from "../recipe/hints";
import { drop, put } from "../recipe/revise";
import type { Literal, Path, Table } from "../recipe/toml";
import type { Studio } from "./studio";

/** Made anew for each rendering of a panel. */
export class Sheet {
  readonly height: number;
  readonly art: readonly string[];
  readonly hints: Hints;
  /** Where in the text the renderer's error is. */
  readonly errorAt?: number;

  constructor(
    readonly studio: Studio,
    readonly root: Table,
  ) {
    const { text, art, height } = studio.work.value;
    this.height = height;
    this.art = [...art.keys()];
    this.hints = hints(height);
    const { line, column = 1 } = studio.error.value ?? {};
    if (line !== undefined)
      this.errorAt = text.split("\n", line - 1).join("\n").length + Math.min(1, line - 1) + column - 1;
  }

  /** One step of the history, which edits with the same `gesture` share. */
  revise<Result>(label: string, edit: (draft: Draft) => Result, gesture?: object): Result {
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
