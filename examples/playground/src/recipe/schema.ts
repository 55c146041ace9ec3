// Every key of a recipe, from the JSON Schema that `multiplane schema` prints. The page's build writes that file.

import printed from "./schema.json";
import { isList, isPairs, literalAt, stringAt, type Literal, type Path, type Table, type Value } from "./toml";

export type Role = "name" | "color" | "tint" | "file" | "path" | "family" | "ridge";

export interface NumberForm {
  readonly type: "number";
  readonly whole: boolean;
  readonly min: number;
  readonly max: number;
}

/** One way in which a value may be written. */
export type Form =
  | NumberForm
  | { readonly type: "flag" }
  | { readonly type: "numbers"; readonly count: number; readonly each: NumberForm }
  | { readonly type: "text"; readonly role: Role }
  | { readonly type: "choice"; readonly options: readonly string[] }
  | { readonly type: "list" | "map"; readonly of: readonly Form[] }
  | { readonly type: "table"; readonly name: string };

export interface Key {
  /** A kind of layer, or `layer` for the keys that all kinds have, `recipe`, `family`, `rim` and so on. */
  readonly table: string;
  readonly name: string;
  readonly forms: readonly Form[];
  /** With code between backticks. */
  readonly meaning: string;
  /** The address of the manual's section, from the page. */
  readonly manual: string;
  readonly required: boolean;
  readonly default?: Literal;
  /** Words for what holds without it, where it has no default. */
  readonly absent: string;
}

interface Schema {
  readonly $ref?: string;
  readonly type?: string;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly string[];
  readonly examples?: readonly string[];
  readonly items?: Schema;
  readonly minItems?: number;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly description?: string;
  readonly default?: Literal;
  readonly "x-order"?: readonly string[];
  readonly "x-role"?: Role;
  readonly "x-absent"?: string;
  readonly "x-manual"?: string;
}

const schema = printed as unknown as Schema;
const shared = schema.definitions?.layer?.properties ?? {};

export const KINDS = shared.kind?.enum ?? [];
/** From the farthest. */
export const SLOTS = shared.slot?.enum ?? [];
export const BUILT_IN_FAMILIES = schema.definitions?.stamp?.properties?.family?.examples ?? [];

const HEADINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(KINDS.map((kind) => [kind, kind])),
  recipe: "top-level",
  layer: "every-layer",
  family: "families",
  variant: "families",
};

/** Each table's keys, in the manual's order. */
export const TABLES: ReadonlyMap<string, readonly Key[]> = new Map(
  Object.entries({ recipe: schema, ...schema.definitions }).map(([name, table]) => [name, keysIn(name, table)]),
);

function keysIn(owner: string, { properties = {}, required = [], "x-order": order = [] }: Schema): Key[] {
  return order.map((name) => {
    const property = properties[name] ?? {};
    const table = KINDS.includes(owner) && name in shared ? "layer" : owner;
    const manual = property["x-manual"] ?? `recipes.md#${HEADINGS[table] ?? "inline-tables"}`;
    return {
      table,
      name,
      forms: formsOf(property),
      meaning: property.description ?? "",
      manual: `manual/${manual.replace(".md", ".html")}`,
      required: required.includes(name),
      default: property.default,
      absent: property["x-absent"] ?? "none",
    };
  });
}

function formsOf(node: Schema): Form[] {
  const { type, items = {}, minItems } = node;
  const inner = node.anyOf ?? node.allOf;
  if (inner) return inner.flatMap(formsOf);
  if (node.$ref) return [{ type: "table", name: node.$ref.replace("#/definitions/", "") }];
  if (node.enum) return [{ type: "choice", options: node.enum }];
  if (type === "boolean") return [{ type: "flag" }];
  if (type === "string") return [{ type: "text", role: node["x-role"] ?? "name" }];
  if (type === "object") return [{ type: "map", of: formsOf(node.additionalProperties ?? {}) }];
  if (type !== "array") return [numberForm(node)];
  return [
    minItems ? { type: "numbers", count: minItems, each: numberForm(items) } : { type: "list", of: formsOf(items) },
  ];
}

function numberForm({ type, minimum = -Infinity, maximum = Infinity }: Schema): NumberForm {
  return { type: "number", whole: type === "integer", min: minimum, max: maximum };
}

/** The keys of a table. Those of a `layer` depend on its kind. */
export function keysOf(name: string, table?: Value): readonly Key[] {
  const kind = name === "layer" ? (stringAt(table, "kind") ?? "") : "";
  return TABLES.get(KINDS.includes(kind) ? kind : name) ?? [];
}

/** The form that a value is written in, if it is any of these. */
export function formOf(forms: readonly Form[], value: Literal | undefined): Form | undefined {
  return forms.find((form) => {
    if (form.type === "flag") return typeof value === "boolean";
    if (form.type === "number") return Number.isFinite(value);
    if (form.type === "numbers") return isList(value) && value.length === form.count && value.every(Number.isFinite);
    if (form.type === "text" || form.type === "choice") return typeof value === "string";
    return form.type === "list" ? isList(value) : isPairs(value);
  });
}

export interface Mention {
  readonly path: Path;
  readonly text: string;
}

/** Each string of the recipe that has this role. */
export function mentions(root: Table, role: Role): Mention[] {
  const search = (value: Value, forms: readonly Form[], path: Path): Mention[] => {
    const form = formOf(forms, literalAt(value));
    if (value.kind === "leaf") {
      return form?.type === "text" && form.role === role ? [{ path, text: String(value.value) }] : [];
    }
    const inner = (step: string | number): readonly Form[] => {
      if (form?.type === "table") return keysOf(form.name, value).find(({ name }) => name === step)?.forms ?? [];
      return form && "of" in form ? form.of : [];
    };
    const children = value.kind === "list" ? [...value.items.entries()] : [...value.entries];
    return children.flatMap(([step, child]) => search(child, inner(step), [...path, step]));
  };
  return search(root, [{ type: "table", name: "recipe" }], []);
}

export function keyOf(table: string, name: string): Key {
  const key = keysOf(table).find((it) => it.name === name);
  if (!key) throw new Error(`The schema has no ${table}.${name}.`);
  return key;
}
