/** Why a call was refused. A refused call changes nothing. */
export class MultiplaneError extends Error {
  override name = "MultiplaneError";
}

/** A fault or a likely mistake in a recipe. */
export interface Remark {
  /** All of it as the `multiplane` command prints it, with the line of the recipe under it. */
  readonly message: string;
  /** What is wrong and what would be right, without the place. */
  readonly reason: string;
  /** Counted from 1. */
  readonly line: number | undefined;
  /** Counted from 1, in Unicode code points. */
  readonly column: number | undefined;
  readonly key: string | undefined;
}

/** Why a recipe could not be loaded. */
export class RecipeError extends MultiplaneError implements Remark {
  override name = "RecipeError";
  readonly reason: string;
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly key: string | undefined;

  constructor(remark: Remark) {
    super(remark.message);
    this.reason = remark.reason;
    this.line = remark.line;
    this.column = remark.column;
    this.key = remark.key;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
