// How a key's control is presented, where the schema's limits are too wide for a slider or give no value to start from.
// A key needs no hint to get a control.

import { idsOf, layersOf } from "./outline";
import { FILE_KEYS, inksAt, SILHOUETTE } from "./rules";
import { BUILT_IN_FAMILIES, keysOf, type Form, type Key, type NumberForm } from "./schema";
import { isList, isPairs, literalAt, type Literal, type Path, type Table } from "./toml";

export type Range = readonly [min: number, max: number, step: number];

export interface Hint {
  readonly label?: string;
  /** The useful part of the range. A number that is typed may lie outside it. */
  readonly range?: readonly [min: number, max: number, step?: number];
  /** What is written when the key is switched on. */
  readonly start?: Literal;
  /** What each of its numbers is called, if not x and y. */
  readonly parts?: readonly string[];
  /** Its first number is at most its second. */
  readonly ordered?: boolean;
}

export const TRIANGLE = "M10 100 L50 10 L90 100 Z";

/** By a key's name, or by its table and name. Lengths suit a view that is `height` units high. */
export function hints(height: number): ReadonlyMap<string, Hint> {
  const units = (share: number): number => Math.max(1, Math.round(share * height));
  const length = (most: number, start = most / 2): Hint => ({ range: [1, units(most), 1], start: units(start) });
  const place = (share = 1): Hint => ({ range: [-units(share), units(share), 1] });
  const ends = { parts: ["min", "max"], ordered: true };
  const limit = { ...place(6), ...ends, start: [-height, height] };
  const presence = {
    ...place(12),
    start: [
      [0, 1],
      [units(4), 0],
    ],
  };
  const stops = [-0.3, 0.3].map((at, nth) => ({ at: Math.round(at * height), tint: nth ? "#c3b8d4" : SILHOUETTE }));
  return new Map<string, Hint>(
    Object.entries({
      "layer.id": { label: "Name" },
      "family.id": { label: "Name" },
      design_height: { range: [32, 2160, 1], start: height },
      wrap: { range: [0, 20_000, 100], parts: ["width", "height"] },
      "recipe.sky": { start: ["#5b7fb8", "#ffe3c2"] },
      base_density: { range: [0, 8] },
      "family.size": { ...length(1), ...ends },
      inks: { start: { body: "#000000", light: "#ffff00" } },
      weight: { range: [0, 4] },
      path: { start: TRIANGLE },
      crop: { range: [0, 1024, 1], parts: ["x", "y", "width", "height"] },
      transparent: { start: "#ff00ff" },
      parallax: { range: [0, 2] },
      depth: { range: [-10, 10, 1] },
      composite: { label: "Blend" },
      offset: place(),
      drift: place(1 / 6),
      band: { ...place(), parts: ["top", "bottom"], ordered: true, start: [-units(0.25), units(0.25)] },
      min_tier: { label: "Lowest tier" },
      limit_x: limit,
      limit_y: limit,
      presence: { ...presence, parts: ["x", "share"] },
      presence_y: { ...presence, parts: ["y", "share"] },
      step: { range: [1, 16] },
      gradient: { start: stops },
      "gradient.at": place(),
      "rim.tint": { start: "#ffe3c2" },
      "rim.offset": { range: [-24, 24, 1], start: [3, -3] },
      amplitude: { range: [0, 24], start: 4 },
      "wave.wavelength": { range: [6, 400, 1], start: 60 },
      speed: place(1 / 6),
      still: place(),
      reach: length(1),
      "reflection.at": { ...place(), start: units(0.2) },
      "clump.size": length(3, 0.6),
      "clump.strength": { start: 0.7 },
      radius: { range: [1, 40], start: 8 },
      amount: { start: 0.4 },
      tile_size: { range: [units(0.04), units(1.4), 1] },
      "stamp.density": { range: [0, 8] },
      blur_px: { label: "Blur", range: [0, 12] },
      size_scale: { label: "Size", range: [0.1, 4], ...ends },
      ground: { ...place(), start: units(0.4) },
      ceiling: { ...place(), start: -units(0.4) },
      foot: { parts: ["left", "right"], ordered: true, start: [40, 60] },
      spacing: { range: [0, 2] },
      seed: { range: [0, 99] },
      ground_tint: { start: SILHOUETTE },
      "stars.size": { range: [0, 12], ...ends },
      brightness: ends,
      feather: { range: [0, units(0.6), 1], parts: ["top", "bottom"], start: units(0.1) },
      "fbm.scale": { ...length(3), parts: ["width", "height"] },
      angle: { range: [-180, 180] },
      length: { ...length(0.6), ...ends },
      height: length(1.1),
      wavelength: length(3),
      position: place(1.1),
      "landmark.size": length(1.5, 0.25),
      variant: { range: [0, 9] },
      "image.scale": { range: [0.1, 12] },
      gap: { range: [0, units(2), 1] },
      "image.frames": { range: [1, 16, 1], parts: ["columns", "rows"] },
      frame_count: { range: [1, 64], start: 1 },
    }),
  );
}

export type Hints = ReturnType<typeof hints>;

export function hintFor(all: Hints, { table, name }: Key): Hint {
  return all.get(`${table}.${name}`) ?? all.get(name) ?? {};
}

export function labelOf(all: Hints, key: Key): string {
  return hintFor(all, key).label ?? words(key.name);
}

export function words(name: string): string {
  return name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
}

/** Without a hint, a slider covers a short range whole, and a long one up to four times the default. */
export function sliderRange(hint: Hint, key: Key, form: NumberForm): Range {
  const usual = Math.max(...[key.default ?? 25].flat().map(Number));
  const short = form.max - form.min <= 16 || usual === 0;
  const [min, max, given] = hint.range ?? [Math.max(form.min, -100), Math.min(form.max, short ? 100 : 4 * usual)];
  const step = given ?? (form.whole || max - min >= 80 ? 1 : max - min >= 8 ? 0.1 : 0.01);
  return [Number((Math.ceil(min / step - 1e-9) * step).toFixed(2)), max, step];
}

/** What the table at `path` gets for a key that is switched on. */
export function startOf(all: Hints, root: Table, path: Path, key: Key): Literal {
  const table = literalAt(root, ...path);
  const own = isPairs(table) ? table : { path: table ?? TRIANGLE };
  if (key.table === "variant" && key.name === "paths") return { [inksAt(root, path)[0] ?? ""]: own.path ?? TRIANGLE };
  if (key.table === "variant" && key.name === "frames") {
    const shape = Object.entries(own).filter(([name]) => ["path", "paths", "ink", ...FILE_KEYS].includes(name));
    return [Object.fromEntries(shape)];
  }
  if (key.name === "tint" && "gradient" in own) return {};
  const plain = (inner: Key): Literal => hintFor(all, inner).start ?? inner.default ?? blank(inner.forms[0]);
  const blank = (form?: Form): Literal => {
    if (form?.type === "number") return Math.max(0, form.min);
    if (form?.type === "numbers") return Array.from({ length: form.count }, () => blank(form.each));
    if (form?.type === "list") return [blank(form.of[0])];
    if (form?.type !== "table") return "#ffffff";
    return Object.fromEntries(
      keysOf(form.name).flatMap((inner) => (inner.required ? [[inner.name, plain(inner)]] : [])),
    );
  };
  const start = plain(key);
  // A gradient starts from the tint whose place it takes.
  const tint = isPairs(own.tint) ? Object.values(own.tint)[0] : own.tint;
  if (key.name !== "gradient" || tint === undefined || !isList(start)) return start;
  return start.map((stop, nth) => (nth === 0 && isPairs(stop) ? { ...stop, tint } : stop));
}

/** The strings that a form may hold, where they can be listed. `art` is the paths of the work's pictures. */
export function optionsOf(form: Form, root: Table | undefined, art: readonly string[]): readonly string[] | undefined {
  if (form.type === "choice") return form.options;
  if (form.type !== "text") return undefined;
  if (form.role === "family") return [...new Set([...idsOf(root, "family"), ...BUILT_IN_FAMILIES])];
  if (form.role === "ridge") return layersOf(root).flatMap(({ id, kind }) => (kind === "ridge" ? [id] : []));
  if (form.role === "tint") return Object.keys(literalAt(root, "palette") ?? {});
  return form.role === "file" ? art : undefined;
}
