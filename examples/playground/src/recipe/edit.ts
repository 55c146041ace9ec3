// Changes to TOML text that touch one value and leave every other character, comments included.

import { find, isList, type Literal, type Path, type Span, type Table } from "./toml";

export interface Change extends Span {
  readonly insert: string;
}

export type { Literal };

/** Sets the value at `path`, adding the last key if its table lacks it. `root` is `text`, parsed. */
export function setValue(text: string, root: Table, path: Path, value: Literal): Change | undefined {
  const present = find(root, path);
  if (present) return { ...present.span, insert: literal(value) };

  const table = find(root, path.slice(0, -1));
  const key = path.at(-1);
  if (table?.kind !== "table" || !table.home || typeof key !== "string") return undefined;
  const { after, inline, prefix } = table.home;
  const pair = `${[...prefix, key].map(keyText).join(".")} = ${literal(value)}`;
  if (inline) return insertion(after, table.entries.size > 0 ? `, ${pair}` : ` ${pair} `);

  // A comment after the last pair stays with that pair.
  const newline = text.indexOf("\n", after);
  const line = text.slice(text.lastIndexOf("\n", after - 1) + 1, after);
  const indent = /^[ \t]*/.exec(line)?.[0] ?? "";
  return insertion(newline < 0 ? text.length : newline, `\n${indent}${pair}`);
}

export function apply(text: string, changes: readonly Change[]): string {
  const inOrder = [...changes].sort((a, b) => a.from - b.from);
  const pieces = inOrder.map(({ from, insert }, nth) => text.slice(inOrder[nth - 1]?.to ?? 0, from) + insert);
  return pieces.join("") + text.slice(inOrder.at(-1)?.to ?? 0);
}

/** One change that turns a text into another, and leaves alone what both start and end with. */
export function difference(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export function literal(value: Literal): string {
  // JSON's escapes are all TOML's too. It leaves only DEL bare, which TOML forbids.
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  if (typeof value !== "object") return String(value);
  if (isList(value)) return `[${value.map(literal).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, item]) => `${keyText(key)} = ${literal(item)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

export function keyText(key: string): string {
  return /^[\w-]+$/.test(key) ? key : literal(key);
}

function insertion(at: number, insert: string): Change {
  return { from: at, to: at, insert };
}
