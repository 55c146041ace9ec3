// TOML as a tree that remembers where each value is written.

import { parseTOML, type AST } from "toml-eslint-parser";

/** Offsets into the text; `to` is one past the end. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Scalar = string | number | boolean;
export type Path = readonly (string | number)[];

export interface Leaf {
  readonly kind: "leaf";
  readonly span: Span;
  readonly value: Scalar;
}

export interface List {
  readonly kind: "list";
  readonly span: Span;
  readonly items: Value[];
}

export interface Table {
  readonly kind: "table";
  span: Span;
  readonly entries: Map<string, Value>;
  /** Where a new key goes. A table that only another's header implies has no such place. */
  home?: Home;
}

export interface Home {
  /** The end of the last pair, or else of the header or the opening brace. */
  readonly after: number;
  readonly inline: boolean;
  /** The dotted keys that lead from the braces or the header to this table. */
  readonly prefix: readonly string[];
}

export type Value = Leaf | List | Table;

/** Gives nothing for text that is not TOML: it is the renderer that says why. */
export function parse(text: string): Table | undefined {
  try {
    const root = newTable({ from: 0, to: text.length });
    for (const node of parseTOML(text, { tomlVersion: "1.1" }).body[0].body) {
      if (node.type === "TOMLKeyValue") addPair(root, node, false);
      else addSection(root, node);
    }
    return root;
  } catch {
    return undefined;
  }
}

export function find(start: Value | undefined, path: Path): Value | undefined {
  return path.reduce((value, step) => {
    if (typeof step === "number") return value?.kind === "list" ? value.items[step] : undefined;
    return value?.kind === "table" ? value.entries.get(step) : undefined;
  }, start);
}

export function scalarAt(start: Value | undefined, ...path: Path): Scalar | undefined {
  const value = find(start, path);
  return value?.kind === "leaf" ? value.value : undefined;
}

export function stringAt(start: Value | undefined, ...path: Path): string | undefined {
  const value = scalarAt(start, ...path);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(start: Value | undefined, ...path: Path): number | undefined {
  const value = scalarAt(start, ...path);
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

export function itemsAt(start: Value | undefined, ...path: Path): readonly Value[] {
  const value = find(start, path);
  return value?.kind === "list" ? value.items : [];
}

export function keysAt(start: Value | undefined, ...path: Path): string[] {
  const value = find(start, path);
  return value?.kind === "table" ? [...value.entries.keys()] : [];
}

function newTable(span: Span): Table {
  return { kind: "table", span, entries: new Map() };
}

function spanOf({ range: [from, to] }: AST.TOMLNode): Span {
  return { from, to };
}

function childTable(parent: Table, key: string, span: Span): Table {
  const known = parent.entries.get(key);
  const child = known?.kind === "list" ? known.items.at(-1) : known;
  if (child?.kind === "table") return child;
  const table = newTable(span);
  parent.entries.set(key, table);
  return table;
}

function names(key: AST.TOMLKey): string[] {
  return key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
}

function addSection(root: Table, node: AST.TOMLTable): void {
  const span = spanOf(node);
  const keys = names(node.key);
  const last = keys.pop() ?? "";
  const parent = keys.reduce((table, key) => childTable(table, key, span), root);
  const table = node.kind === "array" ? appendTable(parent, last, span) : childTable(parent, last, span);
  table.span = span;
  table.home = { after: span.to, inline: false, prefix: [] };
  for (const pair of node.body) addPair(table, pair, false);
}

function appendTable(parent: Table, key: string, span: Span): Table {
  const table = newTable(span);
  const list = parent.entries.get(key);
  if (list?.kind === "list") list.items.push(table);
  else parent.entries.set(key, { kind: "list", span, items: [table] });
  return table;
}

function addPair(section: Table, pair: AST.TOMLKeyValue, inline: boolean): void {
  const keys = names(pair.key);
  let table = section;
  for (const [depth, key] of keys.entries()) {
    table.home = { after: pair.range[1], inline, prefix: keys.slice(0, depth) };
    if (depth === keys.length - 1) table.entries.set(key, valueOf(pair.value));
    else table = childTable(table, key, spanOf(pair));
  }
}

function valueOf(node: AST.TOMLContentNode): Value {
  const span = spanOf(node);
  switch (node.type) {
    case "TOMLArray":
      return { kind: "list", span, items: node.elements.map(valueOf) };
    case "TOMLInlineTable": {
      const table = newTable(span);
      table.home = { after: span.from + 1, inline: true, prefix: [] };
      for (const pair of node.body) addPair(table, pair, true);
      return table;
    }
    case "TOMLValue":
      return { kind: "leaf", span, value: node.value instanceof Date ? Number.NaN : node.value };
  }
}
