// The layers that can be added by their picture.

import { freeName, safeName, stem } from "../work/work";
import { colourText, DEFAULT_PALETTE, paintAt, type Colour } from "./colour";
import { Draft } from "./draft";
import { words } from "./hints";
import { idsOf, layersOf } from "./outline";
import { isInColour, SILHOUETTE } from "./rules";
import { BUILT_IN_FAMILIES, keysOf } from "./schema";
import { addLayer, freeSeed, layersIn, placeFor } from "./stack";
import { itemsAt, keysAt, numberAt, stringAt, type Pairs, type Table } from "./toml";

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly layer: Pairs;
  /** A family that holds the lit parts of the layer's own, for a second layer that is placed alike. */
  readonly twin?: string;
  /** A family that the recipe must be given first. */
  readonly family?: Pairs;
  /** The part of the view that its picture shows, if not all: the middle's y and the height, as shares of the view. */
  readonly frame?: readonly [y: number, height: number];
}

export interface Shelf {
  readonly title: string;
  readonly presets: readonly Preset[];
}

/** The height of view that the built-in families' sizes suit. */
const USUAL = 720;
const FOOT = [0.26, 0.46] as const;
const LIGHT = "#fff1d6";

/** How each built-in family is best shown, with the side of its tile. Any other stands in a row. */
const FLOATING: Readonly<Record<string, Pairs>> = {
  clouds: { slot: "back", parallax: 0.06, tint: "#ffffffb0", tile_size: 340 },
  birds: { slot: "mid", parallax: 0.3, tile_size: 300 },
  fish: { slot: "mid", parallax: 0.4, tile_size: 260 },
};
const TUMBLING = ["asteroids", "wreckage"];
const SINGLE = ["disc", "orbs", "shattered_moon", "planet_dusk", "planet_day", "planet_rings", "whale"];
const TWINS: Readonly<Record<string, string>> = {
  building_lights: "buildings",
  peak_faces: "peaks",
  asteroid_faces: "asteroids",
  crystal_facets: "crystals",
};

/** All that can be added to a recipe with this art, for a view that is `height` units high. */
export function shelves(root: Table, art: readonly string[], height: number): Shelf[] {
  const ownIds = idsOf(root, "family");
  const own = itemsAt(root, "family").map((family) => {
    const id = stringAt(family, "id") ?? "";
    const spread = (numberAt(family, "size", 1) ?? 100) * Math.max(1, numberAt(family, "base_density") ?? 1);
    return { name: id, about: "A row of its shapes", layer: row(id, Math.ceil(spread), height), frame: FOOT };
  });
  const builtIn = BUILT_IN_FAMILIES.filter((id) => !ownIds.includes(id) && !ownIds.includes(TWINS[id] ?? id));
  return [
    { title: "Land, sky and weather", presets: scenery(height) },
    { title: "Your pictures", presets: art.flatMap((file) => ofPicture(root, file, height)) },
    { title: "This biome's families", presets: own },
    { title: "Built-in families", presets: builtIn.map((id) => ofFamily(id, height)) },
  ].filter(({ presets }) => presets.length > 0);
}

function scenery(height: number): Preset[] {
  const units = (share: number): number => Math.round(share * height);
  const preset = (name: string, about: string, kind: string, slot: string, parallax: number, keys: Pairs): Preset => ({
    name,
    about,
    layer: { id: name.toLowerCase().replace(" ", "_"), kind, slot, parallax, tint: SILHOUETTE, ...keys },
  });
  const ridge = (ground: number, rise: number, wavelength: number): Pairs => ({
    ground: units(ground),
    height: units(rise),
    wavelength: units(wavelength),
  });
  return [
    preset("Mountains", "A far, sharp ridge", "ridge", "back", 0.2, {
      ...ridge(0.3, 0.6, 0.7),
      sharpness: 0.9,
    }),
    preset("Hills", "A near, rolling ridge", "ridge", "near", 0.9, {
      ...ridge(0.5, 0.3, 0.9),
      roughness: 0.28,
      sharpness: 0.1,
    }),
    preset("Cave roof", "A ridge that hangs", "ridge", "near", 0.9, {
      ceiling: -units(0.48),
      height: units(0.3),
      wavelength: units(0.35),
      roughness: 0.5,
    }),
    preset("Stars", "Or snow, or fireflies", "stars", "back", 0.01, { tint: LIGHT, size: [2, 6] }),
    preset("Nebula", "Soft noise, everywhere", "fbm", "back", 0.03, {
      tint: "#e08ad0",
      scale: units(0.7),
      warp: 0.6,
    }),
    preset("Mist", "Soft noise, in a band", "fbm", "mid", 0.5, {
      tint: "#ffffff",
      band: [0, units(0.5)],
      scale: [units(0.8), units(0.15)],
      coverage: 0.6,
    }),
    preset("Rain", "Or dust, or meteors", "dust_streaks", "fg", 1.1, {
      tint: "#dfe9ff",
      drift: [-units(0.17), units(1)],
      tile_size: Math.max(32, units(0.2)),
      density: 3,
      length: [units(0.04), units(0.14)],
      width: 2.4,
      angle: 100,
    }),
    preset("Grain", "Specks of film or paper", "fine_grain", "fg", 1, { tint: "#ffffff", size: 3, strength: 0.3 }),
    preset("Water", "A band of plain colour", "fill", "mid", 0.5, {
      tint: "#2f7fb0c0",
      band: [units(0.22), units(8)],
    }),
  ];
}

function row(family: string, tile: number, height: number): Pairs {
  return {
    id: family,
    kind: "stamp",
    slot: "near",
    parallax: 0.9,
    tint: SILHOUETTE,
    family,
    tile_size: tile,
    density: 1,
    mirror: true,
    ground: Math.round(0.44 * height),
  };
}

function ofFamily(id: string, height: number): Preset {
  const family = TWINS[id] ?? id;
  const units = (usual: number): number => Math.round((usual * height) / USUAL);
  const sized = (factor: number): Pairs => {
    const scale = Number(((factor * height) / USUAL).toFixed(2));
    return { size_scale: [scale, scale] };
  };
  const preset = (about: string, frame: Preset["frame"], layer: Pairs): Preset => {
    const name = words(id);
    if (family === id) return { name, about, frame, layer };
    // Lit parts face one way, so they are neither turned nor flipped.
    return {
      name,
      about: `${words(family)}, and their light`,
      frame,
      twin: id,
      layer: { ...layer, rotate: false, mirror: false },
    };
  };
  const base = { id: family, kind: "stamp", slot: "mid", parallax: 0.4, tint: SILHOUETTE, family };
  if (SINGLE.includes(id)) {
    const where = { position: [units(200), units(-170)], size: units(200), ...(id === "orbs" && { variant: 3 }) };
    return preset("One, at a set place", [-0.24, 0.36], {
      ...base,
      kind: "landmark",
      slot: "back",
      parallax: 0.01,
      tint: LIGHT,
      ...where,
    });
  }
  if (TUMBLING.includes(family))
    return preset("Scattered", [0, 0.6], { ...base, tile_size: units(300), density: 2, ...sized(1.2) });
  if (id === "rays") {
    const hung = { ceiling: units(-400), blur_px: 8, ...sized(1) };
    return preset("Hung from above", undefined, {
      ...base,
      tint: `${LIGHT}60`,
      tile_size: units(500),
      density: 1,
      ...hung,
    });
  }
  const floating = FLOATING[id];
  if (!floating)
    return preset("A row", FOOT, { ...row(family, units(family === "peaks" ? 300 : 150), height), ...sized(1.3) });
  const upright = { density: id === "clouds" ? 1 : 2, rotate: false, band: [units(-380), units(60)], ...sized(1) };
  return preset("Afloat", [-0.22, 0.45], {
    ...base,
    ...floating,
    tile_size: units(Number(floating.tile_size)),
    ...upright,
  });
}

function ofPicture(root: Table, file: string, height: number): Preset[] {
  const name = safeName(stem(file));
  const id = freeName(name, [...idsOf(root, "family"), ...BUILT_IN_FAMILIES]);
  const size = [0.18, 0.3].map((share) => Math.ceil(share * height));
  // The pictures of one biome are as a rule drawn alike.
  const like = layersOf(root).find(({ kind }) => kind === "image")?.table;
  const [scale, filter] = [numberAt(like, "scale"), stringAt(like, "filter")];
  const image = {
    id: name,
    kind: "image",
    slot: "near",
    parallax: 0.9,
    file,
    ...(scale && { scale }),
    ...(filter && { filter }),
  };
  const family = { id, base_density: 1, size, variants: [{ file, ink: "color" }] };
  return [
    { name, about: "Repeated as scenery", layer: image },
    { name, about: "A row of stamps", layer: row(id, Math.ceil(0.36 * height), height), family, frame: FOOT },
  ];
}

/** Adds a preset's layers, and gives the index of the first. */
export function addPreset(draft: Draft, { layer, twin, family }: Preset): number {
  if (family) draft.insert(["family"], itemsAt(draft.root, "family").length, family);
  const seeded = keysOf(layer.kind as string).some(({ name }) => name === "seed");
  const keys = { ...layer, ...(seeded && { seed: freeSeed(draft.root) }) };
  const behind = solidBehind(draft.root, keys);
  const index = addLayer(draft, keys);
  const path = ["layer", index];
  if (isInColour(draft.root, path)) draft.remove([...path, "tint"]);
  else if (layer.tint === SILHOUETTE && behind) shade(draft, index, behind);
  if (twin !== undefined) {
    // A band keeps the second layer from filling the ground again.
    const band = typeof layer.ground === "number" && { band: [-10 * layer.ground, layer.ground - 1] };
    addLayer(draft, { ...keys, id: twin, family: twin, tint: "#ffd68a", ...band });
  }
  return index;
}

/** The tint of the nearest land behind a new layer. */
function solidBehind(root: Table, keys: Pairs): string | undefined {
  const { slot, after } = placeFor(layersOf(root), keys);
  const others = layersIn(layersOf(root), slot);
  const behind = others.slice(0, others.findIndex(({ id }) => id === after?.id) + 1);
  const solid = behind.findLast(({ kind, table }) => kind === "ridge" || table.entries.has("ground"))?.table;
  return stringAt(solid, "tint") ?? stringAt(solid, "gradient", 0, "tint");
}

/** Makes a layer a shade darker than `tint`, in every palette if that is a slot. */
function shade(draft: Draft, index: number, tint: string): void {
  const path = ["layer", index, "tint"];
  draft.set(path, tint);
  const darker = (palette: string): string => colourText(darken(paintAt(draft.root, path, palette)?.colour));
  const slots = keysAt(draft.root, "palette");
  if (!slots.includes(tint)) {
    draft.set(path, darker(DEFAULT_PALETTE));
    return;
  }
  const slot = freeName(stringAt(draft.root, "layer", index, "id") ?? "", slots);
  draft.set(["palette", slot], darker(DEFAULT_PALETTE));
  for (const palette of keysAt(draft.root, "palettes")) {
    if (draft.get(["palettes", palette, tint]) !== undefined) draft.set(["palettes", palette, slot], darker(palette));
  }
  draft.set(path, slot);
}

function darken(colour: Colour = { rgb: SILHOUETTE, alpha: 255 }): Colour {
  const channel = (hex: string): string =>
    Math.round(0.65 * Number.parseInt(hex, 16))
      .toString(16)
      .padStart(2, "0");
  return { rgb: colour.rgb.replace(/\w\w/g, channel), alpha: 255 };
}

/** A recipe that shows a preset alone, before a plain sky. */
export function sampleOf(recipe: Draft, preset: Preset, height: number): string {
  const sample = new Draft("");
  const isDark = preset.layer.tint === SILHOUETTE;
  sample.set(["design_height"], Math.ceil((preset.frame?.[1] ?? 1) * height));
  sample.set(["sky"], isDark ? ["#6f86c0", "#c3b0d0", "#ffd2b0"] : ["#1f2a55", "#565a98", "#c48fa0"]);
  const own = idsOf(recipe.root, "family").findIndex((id) => id === preset.layer.family);
  sample.set(["family"], own < 0 ? undefined : [recipe.get(["family", own]) ?? {}]);
  addPreset(sample, preset);
  const [x = 0] = [preset.layer.position ?? []].flat().map(Number);
  for (const { path } of layersOf(sample.root))
    sample.set([...path, "offset"], [-x, -(preset.frame?.[0] ?? 0) * height]);
  return sample.text;
}

/** The keys of its own that a layer gets when it is turned into this kind. */
export function keysForKind(kind: string, root: Table, art: readonly string[], height: number): Pairs {
  const preset = shelves(root, art, height)
    .flatMap(({ presets }) => presets)
    .find(({ layer, family }) => layer.kind === kind && !family);
  const own = keysOf(kind).flatMap(({ table, name }) => (table === kind ? name : []));
  return Object.fromEntries(Object.entries(preset?.layer ?? {}).filter(([name]) => own.includes(name)));
}
