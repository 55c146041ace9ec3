// Puts new art into a work, in front of what is there: as stamps, as scenery, or in the place of its own.

import type { Imported } from "multiplane";

import { Draft } from "../recipe/draft";
import { apply, literal, type Literal } from "../recipe/edit";
import { cleanPath, idsOf } from "../recipe/outline";
import { fileOf, shapesOf } from "../recipe/rules";
import { freeSeed } from "../recipe/stack";
import { find, itemsAt, parse } from "../recipe/toml";
import { admit, freePath, match } from "../work/archive";
import { freeName, safeName, sameBytes, stem, type Files, type Work } from "../work/work";
import { withTables, type PackLayer, type Pair } from "./pack";
import type { Survey } from "./survey";
import type { Workshop } from "./workshop";

export type Arrangement = "row" | "scattered";

const SILHOUETTE = "#141a2e";
/** A picture whose drawing takes less of its longer side has wide margins. */
const FULL_ENOUGH = 0.8;
const SKY_PARALLAX = 0.05;

/** A family with a variant for each picture, and a layer of it. */
export function withStamps(work: Work, files: Files, pictures: readonly Survey[], arrangement: Arrangement): Work {
  const { art, homes } = house(work, files, new Set(pictures.map(({ path }) => path)));
  const root = parse(work.text);
  const family = freeName(safeName(stem(pictures[0]?.path ?? "")), idsOf(root, "family"));
  const anyColour = pictures.some(({ colored, ink }) => colored && !ink);
  const variant = (picture: Survey): Literal => {
    const { path, croppable, content } = picture;
    const crops = croppable && fullness(picture) < FULL_ENOUGH;
    // Beside a variant in colour, a silhouette would be white. What is cut out close must not be taken for paper.
    const ink = picture.ink ?? (anyColour ? "color" : crops ? "alpha" : undefined);
    return { file: homes.get(path) ?? path, ...(crops && { crop: content }), ...(ink !== undefined && { ink }) };
  };
  const growth = Math.min(...pictures.map(growthOf));
  const share = (part: number): number => Math.max(1, Math.round(part * work.height));
  const isCrisp = ({ pixelArt, path, content: [, , width, height] }: Survey): boolean =>
    pixelArt && Math.max(width, height) <= 128 && !/\.svgz?$/i.test(path);
  const inRow = arrangement === "row";
  const text = withTables(work.text, {
    family: [
      {
        id: family,
        base_density: 1,
        size: [share(0.16 * growth), share(0.28 * growth)].map((side) => Math.min(side, 4096)),
        variants: pictures.map(variant),
      },
    ],
    layer: [
      {
        id: freeName(`stamp_${family}`, idsOf(root, "layer")),
        kind: "stamp",
        slot: inRow ? "fg" : "near",
        parallax: inRow ? 1 : 0.6,
        tint: anyColour ? undefined : SILHOUETTE,
        family,
        filter: 2 * pictures.filter(isCrisp).length > pictures.length ? "nearest" : undefined,
        tile_size: share((inRow ? 0.36 : 0.6) * Math.min(...pictures.map(breadthOf))),
        density: 1,
        mirror: true,
        ...(inRow ? { ground: share(0.48), ground_tint: anyColour ? SILHOUETTE : undefined } : { rotate: false }),
        seed: root && freeSeed(root),
        min_tier: "low",
      },
    ],
  });
  return { ...work, art, text };
}

function fullness({ width, height, content }: Survey): number {
  return Math.max(content[2], content[3]) / Math.max(width, height);
}

/** A stamp's size is that of its longer side, so a wide one needs more to look as large. */
function breadthOf({ content: [, , width, height] }: Survey): number {
  return Math.min(2.5, Math.sqrt(Math.max(1, width / height)));
}

/** Margins that cannot be cut off are made up for too. */
function growthOf(picture: Survey): number {
  return breadthOf(picture) / (picture.croppable ? 1 : Math.max(0.125, fullness(picture)));
}

/** What the farthest image of a pack is like. */
export interface Backmost {
  /** Whether it is opaque, and no mere strip of ground. */
  readonly isSky: boolean;
  /** Its width over its height. */
  readonly aspect: number;
}

/** A pack's layers, fitted to the work's height. A sky goes behind all that is there, and the rest before it. */
export function withScenery(work: Work, pack: Imported, layers: readonly PackLayer[], backmost: Backmost): Work {
  const { art, homes } = house(work, pack.files, new Set(layers.map(({ file }) => file)));
  const high = pack.designHeight ?? work.height;
  // A long strip is made as wide as a screen, and not as high.
  const isStrip = !backmost.isSky && high !== work.height;
  const exact = work.height / high / (isStrip ? Math.max(1, (backmost.aspect * 9) / 16) : 1);
  const fit = layers[0]?.filter === "nearest" && exact >= 1 ? Math.ceil(exact - 0.25) : exact;
  const round = (value: number): number => Number(value.toPrecision(4));
  const ids = idsOf(parse(work.text), "layer");
  const tables = layers.map((layer, place) => {
    const isSky = backmost.isSky && place === 0;
    const hangs = layer.extend?.join() === "top";
    const drop = isStrip ? ((hangs ? -1 : 1) * (work.height - high * fit)) / 2 : 0;
    const fitted = ([x, y]: Pair, down = 0): Pair => [round(x * fit), round(y * fit + down)];
    const id = freeName(layer.id, ids);
    ids.push(id);
    return {
      ...layer,
      id,
      slot: isSky ? "back" : "near",
      depth: isSky ? -1 : undefined,
      parallax: isSky ? layer.parallax.map((speed) => Math.min(speed, SKY_PARALLAX)) : layer.parallax,
      file: homes.get(layer.file),
      scale: Math.min(256, Math.max(0.01, round((layer.scale ?? 1) * fit))),
      position: fitted(layer.position ?? [0, 0], drop),
      gap: layer.gap && fitted(layer.gap),
      min_tier: "low",
    };
  });
  return { ...work, art, text: withTables(work.text, { layer: tables }) };
}

/** Each of `files` that the recipe names, in the place of what it had. */
export function withReplacements(work: Work, files: Files): Work {
  const { art, changes } = match(work.text, files);
  return { ...work, art: new Map([...work.art, ...art]), text: apply(work.text, changes) };
}

/** A crop that only took the margins off a stamp would cut into its replacement, so it moves to the new margins. */
export async function recropped(before: Work, after: Work, workshop: Workshop): Promise<Work> {
  const [old, draft] = [parse(before.text), new Draft(after.text)];
  if (!old) return after;
  for (const shape of itemsAt(old, "family").flatMap((_, index) => shapesOf(old, ["family", index]))) {
    const [was, path] = [cleanPath(fileOf(find(old, shape))), cleanPath(fileOf(find(draft.root, shape)))];
    const [crop, oldBytes, bytes] = [draft.get([...shape, "crop"]), before.art.get(was), after.art.get(path)];
    if (crop === undefined || !oldBytes || !bytes || bytes === oldBytes) continue;
    const seen = await workshop.run("survey", { path: was, bytes: oldBytes }).catch(() => undefined);
    if (!seen || literal(seen.content) !== literal(crop)) continue;
    const { croppable, content } = await workshop.run("survey", { path, bytes });
    draft.set([...shape, "crop"], croppable ? content : undefined);
  }
  return { ...after, text: draft.text };
}

/** Gives each of the `wanted` files a path in `art/` that the work does not use for another. */
function house(work: Work, files: Files, wanted: ReadonlySet<string>): { art: Files; homes: Map<string, string> } {
  const [art, homes] = [new Map(work.art), new Map<string, string>()];
  for (const [path, bytes] of [...files].filter(([path]) => wanted.has(path))) {
    const isHeld = sameBytes(bytes, art.get(path));
    const home = isHeld ? path : freePath(path, [...art.keys()]);
    if (!isHeld) art.set(home, bytes);
    homes.set(path, home);
  }
  admit([...art.values()].map(({ length }) => length));
  return { art, homes };
}
