// A recipe's text under a series of edits. Each touches only what it must, however the TOML is laid out.

import { apply, difference, keyText, literal, setValue, type Change } from "./edit";
import {
  find,
  isList,
  isPairs,
  literalAt,
  parse,
  type List,
  type Literal,
  type Path,
  type Piece,
  type Root,
  type Span,
  type Value,
} from "./toml";

/** The top-level keys that are written under headers, in their usual order. */
const SECTIONS: Path = ["palette", "palettes", "family", "layer"];

export class Draft {
  #text: string;
  #root?: Root;

  constructor(private readonly original: string) {
    this.#text = original;
  }

  get text(): string {
    return this.#text;
  }

  get root(): Root {
    this.#root ??= parse(this.#text);
    if (!this.#root) throw new Error("The recipe's text must be mended first.");
    return this.#root;
  }

  /** What turns the original into the text as it now is. */
  get changes(): Change[] {
    return this.original === this.#text ? [] : [difference(this.original, this.#text)];
  }

  get(path: Path): Literal | undefined {
    return literalAt(this.root, ...path);
  }

  /** Makes any table on the way that is missing. With no value, it removes the key. */
  set(path: Path, value: Literal | undefined): void {
    const present = find(this.root, path);
    if (value === undefined) this.remove(path);
    else if (!present) this.#add(path, value);
    else if (literal(value) === literal(this.get(path) ?? "")) return;
    else if (present.kind === "list" && isList(value) && present.items.length === value.length) {
      for (const [index, item] of value.entries()) this.set([...path, index], item);
    } else if (present.whole) this.#replace(present.span, literal(value));
    else {
      this.remove(path);
      this.#add(path, value);
    }
  }

  /** Sets values that are all written already, in one pass. */
  setEach(paths: readonly Path[], value: Literal): void {
    this.#apply(paths.flatMap((path) => setValue(this.#text, this.root, path, value) ?? []));
  }

  renameKey(path: Path, name: string): void {
    this.#apply((find(this.root, path)?.names ?? []).map((span) => ({ ...span, insert: keyText(name) })));
  }

  /** Removes a key or an item, and keeps its comments. */
  remove(path: Path): void {
    for (const piece of find(this.root, path)?.pieces.toReversed() ?? []) this.#replace(this.#extent(piece), "");
  }

  /** Removes an item, with the comments in it and just above its header. */
  cut(path: Path): void {
    for (const piece of find(this.root, path)?.pieces.toReversed() ?? []) {
      const { from, to } = this.#extent(piece);
      this.#apply([{ from: Math.min(from, this.#blockStart(piece)), to, insert: "" }]);
    }
  }

  insert(list: Path, index: number, value: Literal): void {
    const present = find(this.root, list);
    if (present?.kind !== "list" || present.items.length === 0) this.set(list, [value]);
    else this.#paste(present, index, present.whole ? literal(value) : sections(list, [value]));
  }

  /** The copy comes next after the item. */
  copy(list: Path, index: number): void {
    this.#paste(find(this.root, list) as List, index + 1, this.source([...list, index]));
  }

  /** Afterwards the item's index is `to`. */
  move(list: Path, from: number, to: number): void {
    if (from === to) return;
    const source = this.source([...list, from]);
    this.cut([...list, from]);
    this.#paste(find(this.root, list) as List, to, source);
  }

  /** An item as it is written, with its comments. */
  source(path: Path): string {
    const piece = (it: Piece): string => {
      if (it.style === "inline") return this.#text.slice(it.from, it.to);
      return `${this.#text.slice(this.#blockStart(it), this.#lineEnd(it.to)).trimEnd()}\n`;
    };
    return find(this.root, path)?.pieces.map(piece).join("\n") ?? "";
  }

  #add(path: Path, value: Literal): void {
    const [above, key] = [path.slice(0, -1), String(path.at(-1))];
    const parent = find(this.root, above);
    if (!parent) {
      this.#add(above, { [key]: value });
    } else if (above.length === 0 && SECTIONS.includes(key)) {
      const later = SECTIONS.slice(SECTIONS.indexOf(key) + 1).map((name) => find(this.root, [name]));
      this.#insertBlock(this.#firstHeader(later), sections(path, value));
    } else if (parent.kind === "table" && parent.home) {
      this.setEach([path], value);
    } else if (above.length === 0) {
      const pair = `${keyText(key)} = ${literal(value)}\n`;
      this.#insertBlock(this.#firstHeader([...this.root.entries.values()]), pair);
    } else {
      this.#insertBlock(this.#blockEnd(parent), sections(above, { [key]: value }));
    }
  }

  #paste({ items, whole, span }: List, index: number, source: string): void {
    const [next, last] = [items[index], items.at(-1)];
    if (!whole) {
      const previous = items[index - 1];
      this.#insertBlock(previous ? this.#blockEnd(previous) : this.#firstHeader(items), source);
      return;
    }
    const { from, to } = (next ?? last)?.span ?? span;
    const indent = this.#text.slice(this.#lineStart(from), from);
    const gap = indent.trim() === "" ? `\n${indent}` : " ";
    // A comment after the last item stays with that item.
    const comment = /^[ \t]*,?([ \t]*#.*)/.exec(this.#text.slice(to));
    if (next) this.#apply([{ from, to: from, insert: `${source},${gap}` }]);
    else if (!comment || gap === " ") this.#apply([{ from: to, to, insert: `,${gap}${source}` }]);
    else this.#apply([{ from: to, to: to + comment[0].length, insert: `,${comment[1] ?? ""}${gap}${source},` }]);
  }

  /** Puts whole lines at the start of a line, with an empty line on each side. */
  #insertBlock(at: number, lines: string): void {
    const [before, after] = [this.#text.slice(0, at), this.#text.slice(at)];
    const lead = /(^|\n\n)$/.test(before) ? "" : before.endsWith("\n") ? "\n" : "\n\n";
    this.#apply([{ from: at, to: at, insert: lead + lines + (/^(\n|$)/.test(after) ? "" : "\n") }]);
  }

  /** The comments in the span are moved to the lines above the pair that holds it. */
  #replace(span: Span, insert: string): void {
    const { comments, lines } = this.root;
    const within = comments.filter(({ from }) => span.from <= from && from < span.to);
    const holder = lines.find(({ from, to }) => from <= span.from && span.from < to);
    const above = holder ? this.#lineStart(holder.from) : span.from;
    const kept = within.map(({ from, to }) => `${this.#text.slice(from, to)}\n`).join("");
    const lead = kept === "" || above === this.#lineStart(above) ? "" : "\n";
    this.#apply([
      { from: above, to: above, insert: lead + kept },
      { ...span, insert },
    ]);
  }

  /** A piece with the comma, or the ends of lines, that go when it does. */
  #extent({ from, to, style }: Piece): Span {
    const [start, end] = [this.#lineStart(from), this.#lineEnd(to)];
    if (style === "line") return { from: start, to: end };
    if (style === "section") {
      const blank = /^\s*\n/.exec(this.#text.slice(end))?.[0].length ?? 0;
      return { from: start, to: end + blank };
    }
    const comma = /^(?:\s|#.*\n)*,[ \t]*/.exec(this.#text.slice(to))?.[0].length ?? 0;
    const before = this.#text.slice(start, from);
    if (before.trim() === "" && this.#text.slice(to + comma, end) === "\n") return { from: start, to: end };
    return { from: comma > 0 ? from : from - (/,[ \t]*$/.exec(before)?.[0].length ?? 0), to: to + comma };
  }

  /** Where the first of these that has a header begins, or else the end of the text. */
  #firstHeader(values: readonly (Value | undefined)[]): number {
    const headed = values.flatMap((value) => value?.pieces.filter(({ style }) => style === "section") ?? []);
    return Math.min(this.#text.length, ...headed.map((piece) => this.#blockStart(piece)));
  }

  /** The comments just above a header belong to it, unless they open the file. */
  #blockStart({ from, style }: Piece): number {
    if (style !== "section") return from;
    let start = this.#lineStart(from);
    for (const comment of this.root.comments.toReversed()) {
      const line = this.#lineStart(comment.from);
      if (comment.to === start - 1 && this.#text.slice(line, comment.from).trim() === "") start = line;
    }
    return start > 0 ? start : this.#lineStart(from);
  }

  #blockEnd({ pieces }: Value): number {
    return this.#lineEnd(pieces.at(-1)?.to ?? this.#text.length);
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.#text.lastIndexOf("\n", offset - 1) + 1;
  }

  /** Past the line's break. */
  #lineEnd(offset: number): number {
    return this.#text.indexOf("\n", offset) + 1 || this.#text.length;
  }

  #apply(changes: readonly Change[]): void {
    if (changes.length > 0) [this.#text, this.#root] = [apply(this.#text, changes), undefined];
  }
}

/** A table, a table of tables or a list of tables, written under headers. */
function sections(path: Path, value: Literal): string {
  const header = path.flatMap((step) => (typeof step === "string" ? keyText(step) : [])).join(".");
  const lines = (table: Literal): string =>
    Object.entries(table)
      .map(([key, item]: [string, Literal]) => `${keyText(key)} = ${literal(item)}\n`)
      .join("");
  if (isList(value)) return value.map((table) => `[[${header}]]\n${lines(table)}`).join("\n");
  const inner = isPairs(value) ? Object.entries(value) : [];
  if (inner.length === 0 || !inner.every(([, item]) => isPairs(item))) return `[${header}]\n${lines(value)}`;
  return inner.map(([key, item]) => sections([...path, key], item)).join("\n");
}
