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

/** Adds sections at the end, after one empty line. */
export function append(text: string, sections: readonly string[]): Change {
  const gap = text === "" || text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  return insertion(text.length, gap + sections.join("\n"));
}

export function apply(text: string, changes: readonly Change[]): string {
  const inOrder = [...changes].sort((a, b) => a.from - b.from);
  const pieces = inOrder.map(({ from, insert }, nth) => text.slice(inOrder[nth - 1]?.to ?? 0, from) + insert);
  return pieces.join("") + text.slice(inOrder.at(-1)?.to ?? 0);
}

/** A `[[name]]` table. Keys without a value are left out. */
export function section(name: string, pairs: Readonly<Record<string, Literal | undefined>>): string {
  const lines = Object.entries(pairs).flatMap(([key, value]) =>
    value === undefined ? [] : [`${keyText(key)} = ${literal(value)}\n`],
  );
  return `[[${name}]]\n${lines.join("")}`;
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
