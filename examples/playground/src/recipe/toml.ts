// TOML as a tree that remembers where each value is written.

import { parseTOML, type AST } from "toml-eslint-parser";

/** Offsets into the text; `to` is one past the end. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type Scalar = string | number | boolean;
export type Path = readonly (string | number)[];

export type Literal = Scalar | readonly Literal[] | Pairs;

export interface Pairs {
  readonly [key: string]: Literal;
}

/** A header with its pairs, a pair on a line of its own, or something between commas. */
export interface Piece extends Span {
  readonly style: "section" | "line" | "inline";
}

interface Written {
  span: Span;
  /** Whether `span` holds all of it. It does not for what headers or dotted keys make. */
  readonly whole: boolean;
  /** All that must go to remove it, in the order of the text. */
  readonly pieces: Piece[];
  /** Each place where its key is spelt. */
  readonly names: Span[];
}

export interface Leaf extends Written {
  readonly kind: "leaf";
  readonly value: Scalar;
}

export interface List extends Written {
  readonly kind: "list";
  readonly items: Value[];
}

export interface Table extends Written {
  readonly kind: "table";
  readonly entries: Map<string, Value>;
  /** Where a new key goes. A table that only another's header implies has no such place. */
  home?: Home;
}

export interface Root extends Table {
  readonly comments: readonly Span[];
  /** The pairs that start a line. */
  readonly lines: readonly Span[];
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
export function parse(text: string): Root | undefined {
  try {
    const { body, comments } = parseTOML(text, { tomlVersion: "1.1" });
    const root = newTable({ from: 0, to: text.length });
    for (const node of body[0].body) {
      if (node.type === "TOMLKeyValue") addPair(root, node, false);
      else addSection(root, node);
    }
    const lines = body[0].body.flatMap((node) => (node.type === "TOMLKeyValue" ? node : node.body));
    return { ...root, comments: comments.map(spanOf), lines: lines.map(spanOf) };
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

/** The value alone, with nothing of how it is written. */
export function literalAt(start: Value | undefined, ...path: Path): Literal | undefined {
  const plain = (value: Value): Literal => {
    if (value.kind === "leaf") return value.value;
    if (value.kind === "list") return value.items.map(plain);
    return Object.fromEntries([...value.entries].map(([key, item]) => [key, plain(item)]));
  };
  const value = find(start, path);
  return value && plain(value);
}

export function isList(value: Literal | undefined): value is readonly Literal[] {
  return Array.isArray(value);
}

export function isPairs(value: Literal | undefined): value is Pairs {
  return typeof value === "object" && !isList(value);
}

function written(span: Span, whole: boolean): Written {
  return { span, whole, pieces: [], names: [] };
}

function newTable(span: Span, whole = false): Table {
  return { kind: "table", ...written(span, whole), entries: new Map() };
}

function spanOf({ range: [from, to] }: { range: readonly [number, number] }): Span {
  return { from, to };
}

type KeyPart = AST.TOMLKey["keys"][number];

/** The entry that `key` names, which is made if it is new, and which `piece` is now a part of. */
function enter(parent: Table, key: KeyPart, piece: Piece, make: () => Value): Value {
  const name = key.type === "TOMLBare" ? key.name : key.value;
  const entry = parent.entries.get(name) ?? make();
  parent.entries.set(name, entry);
  entry.names.push(spanOf(key));
  entry.pieces.push(piece);
  return entry;
}

function addSection(root: Table, node: AST.TOMLTable): void {
  const span = spanOf(node);
  const piece: Piece = { ...span, style: "section" };
  const table = node.key.keys.reduce((parent, key) => {
    const appends = node.kind === "array" && key === node.key.keys.at(-1);
    const make = (): Value => (appends ? { kind: "list", ...written(span, false), items: [] } : newTable(span));
    const entry = enter(parent, key, piece, make);
    if (entry.kind !== "list") return entry as Table;
    if (appends) entry.items.push(newTable(span));
    const last = entry.items.at(-1) as Table;
    last.pieces.push(piece);
    return last;
  }, root);
  table.span = span;
  table.home = { after: span.to, inline: false, prefix: [] };
  for (const pair of node.body) addPair(table, pair, false);
}

function addPair(section: Table, pair: AST.TOMLKeyValue, inline: boolean): void {
  const { keys } = pair.key;
  const piece: Piece = { ...spanOf(pair), style: inline ? "inline" : "line" };
  let table = section;
  for (const [depth, key] of keys.entries()) {
    const prefix = keys.slice(0, depth).map((part) => (part.type === "TOMLBare" ? part.name : part.value));
    table.home = { after: piece.to, inline, prefix };
    const entry = enter(table, key, piece, () => (key === keys.at(-1) ? valueOf(pair.value) : newTable(spanOf(pair))));
    if (entry.kind === "table") table = entry;
  }
}

function valueOf(node: AST.TOMLContentNode): Value {
  const span = spanOf(node);
  switch (node.type) {
    case "TOMLArray": {
      const items = node.elements.map(valueOf);
      for (const item of items) item.pieces.push({ ...item.span, style: "inline" });
      return { kind: "list", ...written(span, true), items };
    }
    case "TOMLInlineTable": {
      const table = newTable(span, true);
      table.home = { after: span.from + 1, inline: true, prefix: [] };
      for (const pair of node.body) addPair(table, pair, true);
      return table;
    }
    case "TOMLValue":
      return { kind: "leaf", ...written(span, true), value: node.value instanceof Date ? Number.NaN : node.value };
  }
}
