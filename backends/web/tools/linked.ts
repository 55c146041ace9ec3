/**
 * A WebAssembly module that was linked with `--emit-relocs`. Its relocations tell what refers to what, so it can be
 * cut up with nothing moved. Linking.md, in WebAssembly's tool conventions, has their format.
 */

import { Reader, concat, leb, list, section, sized } from "../src/module/binary.js";

const [CUSTOM, IMPORT, FUNCTION, EXPORT, ELEMENT, CODE, DATA] = [0, 2, 3, 7, 9, 10, 11];
/** The kinds of relocation. */
const [CALL, FUNCTION_POINTER, STORED_FUNCTION_POINTER, OFFSET, ADDRESS, STORED_ADDRESS, TYPE, GLOBAL, TABLE] = [0, 1, 2, 3, 4, 5, 6, 7, 20];
const EXPORTED_FUNCTION = 0;

/** Some bytes of a section. */
interface Place {
  readonly start: number;
  readonly end: number;
}

interface Static extends Place {
  readonly address: number;
}

/** A function's index, or a static. */
export type Item = number | Static;

interface Relocation {
  readonly kind: number;
  readonly at: number;
  readonly to: Item | undefined;
}

/** Some of a module's functions, with new numbers. Pointers to them stay as they were. */
export interface Layout {
  /** The file up to its code section. */
  readonly head: Uint8Array;
  readonly functions: readonly { readonly index: number; readonly body: Uint8Array }[];
}

export class LinkedModule {
  readonly #preamble: Uint8Array;
  readonly #sections = new Map<number | string, Uint8Array>();
  /** Imported functions come first in the numbering, and nothing else is imported. */
  readonly #imported: number;
  readonly #bodies: Place[];
  readonly #exports: { name: string; kind: number; index: number }[];
  /** They count as reached by all, so that they lie in the core, and no later piece writes their first values again. */
  readonly #variables: Item[];
  readonly #inCode: Relocation[];
  readonly #inData: Relocation[];

  constructor(file: Uint8Array) {
    this.#preamble = file.subarray(0, 8);
    for (const reader = new Reader(file, 8); !reader.isDone; ) {
      const [id, body] = [reader.number(), new Reader(reader.sized())];
      this.#sections.set(id === CUSTOM ? name(body) : id, body.rest());
    }
    this.#imported = this.#open(IMPORT).number();
    this.#bodies = this.#open(CODE).list((code) => code.place());
    this.#exports = this.#open(EXPORT).list((entry) => ({ name: name(entry), kind: entry.number(), index: entry.number() }));
    const segments = this.#open(DATA).list((data) => ({ address: constant(data.skip(1)), ...data.place() }));
    const symbols = readSymbols(this.#open("linking"), segments);
    // The first segment holds the constants.
    this.#variables = symbols.filter((item) => typeof item === "object").filter(({ start }) => start >= (segments[1]?.start ?? Infinity));
    this.#inCode = readRelocations(this.#open("reloc.CODE"), symbols);
    this.#inData = readRelocations(this.#open("reloc.DATA"), symbols);
  }

  /** All that these exports can call or read. */
  reach(exports: readonly string[]): Set<Item> {
    const index = (wanted: string): number => this.#exports.find(({ name }) => name === wanted)?.index ?? fail(`there is no export ${wanted}`);
    const reached = new Set<Item>([...exports.map(index), ...this.#variables]);
    // A set's loop also visits what is added on the way.
    for (const item of reached) for (const { to } of this.#relocations(item)) if (to !== undefined) reached.add(to);
    return reached;
  }

  /** Lays out a module that has these exports and no others. */
  layOut(exports: readonly string[]): Layout {
    const imported = this.#imported;
    const kept = [...this.reach(exports)].filter((item) => typeof item === "number").filter((index) => index >= imported);
    const calls = new Map<Item | undefined, number>();
    for (const { kind, to } of kept.flatMap((index) => this.#relocations(index))) if (kind === CALL) calls.set(to, (calls.get(to) ?? 0) + 1);
    // A number under 128 takes one byte, so the most called get those. Functions of one size are often alike, and compress well together.
    const popular = kept.toSorted((one, other) => (calls.get(other) ?? 0) - (calls.get(one) ?? 0)).slice(0, 128 - imported);
    const size = (index: number): number => this.#place(index).end - this.#place(index).start;
    const order = [...new Set([popular, kept].flatMap((indices) => indices.toSorted((one, other) => size(one) - size(other))))];
    const numbers = new Map(order.map((index, at) => [index, imported + at]));
    // Nothing that is kept has a pointer to a function that is not.
    const renumbered = (index: number): Uint8Array => leb(index < imported ? index : (numbers.get(index) ?? 0));

    const types = this.#open(FUNCTION).list((entry) => entry.number());
    const shown = this.#exports.filter(({ name, kind }) => kind !== EXPORTED_FUNCTION || exports.includes(name));
    const elements = this.#open(ELEMENT).skip(2);
    const changed = new Map([
      [FUNCTION, list(order.map((index) => leb(types[index - imported] ?? NaN)))],
      [EXPORT, list(shown.map(({ name, kind, index }) => concat([sized(name), leb(kind), kind === EXPORTED_FUNCTION ? renumbered(index) : leb(index)])))],
      [ELEMENT, list([segment(constant(elements), list(elements.list((entry) => renumbered(entry.number()))))])],
    ]);
    const head = [...this.#sections].flatMap(([id, body]) => (typeof id === "number" && id < CODE ? [section(id, changed.get(id) ?? body)] : []));
    return { head: concat([this.#preamble, ...head]), functions: order.map((index) => ({ index, body: this.#body(index, renumbered) })) };
  }

  /** The first values of the statics among these items, with neighbours joined. */
  memory(items: Iterable<Item>): { address: number; bytes: Uint8Array }[] {
    const runs: { address: number; start: number; end: number }[] = [];
    for (const item of [...items].filter((item) => typeof item === "object").sort((one, other) => one.start - other.start)) {
      const last = runs.at(-1);
      const isInSameSegment = last && item.address - item.start === last.address - last.start;
      if (isInSameSegment && item.start < last.end + 8) last.end = Math.max(last.end, item.end);
      else runs.push({ ...item });
    }
    const data = this.#open(DATA).rest();
    return runs.map(({ address, start, end }) => ({ address, bytes: data.subarray(start, end) }));
  }

  /** An ordinary module with only these exports. */
  only(exports: readonly string[]): Uint8Array {
    const { head, functions } = this.layOut(exports);
    const data = this.memory(this.reach(exports)).map(({ address, bytes }) => segment(address, sized(bytes)));
    return concat([head, section(CODE, list(functions.map(({ body }) => sized(body)))), section(DATA, list(data))]);
  }

  /** The linker pads each number that it relocates to five bytes, and this writes them short. */
  #body(index: number, renumbered: (index: number) => Uint8Array): Uint8Array {
    const [code, parts] = [this.#open(CODE).rest(), [] as Uint8Array[]];
    const { start, end } = this.#place(index);
    let from = start;
    for (const { kind, at } of this.#relocations(index)) {
      const value = new Reader(code, at).number();
      parts.push(code.subarray(from, at), kind === CALL ? renumbered(value) : leb(value, kind === FUNCTION_POINTER || kind === ADDRESS));
      from = at + 5;
    }
    return concat([...parts, code.subarray(from, end)]);
  }

  #place(index: number): Place {
    return this.#bodies[index - this.#imported] ?? fail("a function has no body");
  }

  #relocations(item: Item): Relocation[] {
    const [all, place] = typeof item === "number" ? [this.#inCode, this.#bodies[item - this.#imported]] : [this.#inData, item];
    return place ? all.slice(firstFrom(all, place.start), firstFrom(all, place.end)) : [];
  }

  #open(id: number | string): Reader {
    return new Reader(this.#sections.get(id) ?? fail(`the module has no section ${id}`));
  }
}

function readSymbols(linking: Reader, segments: readonly Static[]): (Item | undefined)[] {
  const [SYMBOL_TABLE, IS_UNDEFINED, HAS_NAME, IS_ABSOLUTE] = [8, 0x10, 0x40, 0x200];
  const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
  linking.skip(1);
  while (linking.number() !== SYMBOL_TABLE) linking.sized();
  return new Reader(linking.sized()).list((entry) => {
    const [kind, flags] = [entry.number(), entry.number()];
    if (kind === DATA_SYMBOL) {
      entry.sized();
      if (flags & IS_UNDEFINED) return undefined;
      const [within, offset, size] = [segments[entry.number()], entry.number(), entry.number()];
      // A static that starts as zeros is in no segment.
      if (!within || flags & IS_ABSOLUTE) return undefined;
      return { address: within.address + offset, start: within.start + offset, end: within.start + offset + size };
    }
    const index = entry.number();
    if (kind !== SECTION_SYMBOL && (!(flags & IS_UNDEFINED) || flags & HAS_NAME)) entry.sized();
    return kind === FUNCTION_SYMBOL ? index : undefined;
  });
}

/** They come in the order of their places. */
function readRelocations(relocations: Reader, symbols: readonly (Item | undefined)[]): Relocation[] {
  relocations.number();
  return relocations.list((entry) => {
    const [kind, at, symbol] = [entry.number(), entry.number(), entry.number()];
    if ([OFFSET, ADDRESS, STORED_ADDRESS].includes(kind)) entry.number();
    else if (![CALL, FUNCTION_POINTER, STORED_FUNCTION_POINTER, TYPE, GLOBAL, TABLE].includes(kind)) fail(`relocations of kind ${kind} are new`);
    // That of a type gives the type's index, and no symbol's.
    return { kind, at, to: kind === TYPE ? undefined : symbols[symbol] };
  });
}

function firstFrom(relocations: readonly Relocation[], place: number): number {
  let [low, high] = [0, relocations.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((relocations[middle]?.at ?? NaN) < place) low = middle + 1;
    else high = middle;
  }
  return low;
}

function name(reader: Reader): string {
  return new TextDecoder().decode(reader.sized());
}

/** Reads an expression of one `i32.const`. */
function constant(reader: Reader): number {
  const value = reader.skip(1).number();
  reader.skip(1);
  return value;
}

/** Contents for the memory or the table, from an index on. */
function segment(start: number, contents: Uint8Array): Uint8Array {
  return concat([Uint8Array.of(0, 0x41), leb(start, true), Uint8Array.of(0x0b), contents]);
}

function fail(reason: string): never {
  throw new Error(reason);
}
