// Which of a pack's images lie behind which, by the rules of `multiplane import`.

import type { Survey } from "./survey";

type Lists = readonly (readonly string[])[];

const SKY = ["sky"];
const BACK = ["back", "bg", "background", "behind"];

/** The things that a layer is named for, from far to near. A plural counts too. */
const THINGS: Lists = [
  SKY,
  ["star", "sun", "moon", "planet", "nebula"],
  ["cloud"],
  ["mountain", "peak"],
  ["hill", "dune", "city", "building", "town", "sea", "lake"],
  ["tree", "forest", "wood", "pine", "house"],
  ["bush", "bushes", "grass", "plant"],
  ["ground", "floor", "road"],
];
const UNKNOWN_THING = 4;
/** The things before this are in the heavens, and lie behind all else however near they are called. */
const FIRST_ON_EARTH = 3;

const DISTANCES: Lists = [
  ["far", "distant", "farthest"],
  BACK,
  ["mid", "middle", "midground"],
  ["near", "close"],
  ["front", "fore", "foreground", "fg"],
];
const UNKNOWN_DISTANCE = 2;

/** `fills` tells an image that hides all that lies behind it. */
export function farToNear(images: readonly Survey[], fills: (image: Survey) => boolean): Survey[] {
  const ink = (image: Survey): number => image.cover * image.height;
  const counted = sortBy(images, ({ name }) => numbers(name));
  const series = counted.filter((image) => !fills(image)).map(({ name }) => numbers(name));
  // Such names as `sky`, `hills_1`, `hills_2` and `trees_1` are not a series.
  const isSeries = series.length > 0 && series.every((own, nth) => compare(series[nth - 1] ?? [], own) < 0);
  const [first, ...rest] = counted.filter(({ name }) => numbers(name).length > 0);
  const last = rest.at(-1);
  if (isSeries && first && last) {
    // Artists count from either end. The far one is opaque, or else covers far more.
    const backward = !fills(first) && (fills(last) || (last.cuts[1] === first.cuts[1] && ink(last) > 1.5 * ink(first)));
    return sortBy(backward ? counted.reverse() : counted, (image) => [Number(!fills(image))]);
  }

  const isTelling = (word: string): boolean => !images.every(({ name }) => words(name).includes(word));
  return sortBy(counted, (image) => {
    const telling = words(image.name).filter(isTelling);
    const thing = place(THINGS, telling) ?? UNKNOWN_THING;
    const distance = place(DISTANCES, telling) ?? UNKNOWN_DISTANCE;
    return [Number(!fills(image)), Math.min(thing, FIRST_ON_EARTH), distance, thing, -ink(image)];
  });
}

export function isCalledSky(name: string): boolean {
  return place([SKY, BACK], words(name)) !== undefined;
}

export function isCalledPreview(name: string): boolean {
  return place([["preview", "mockup", "screenshot", "thumbnail"]], words(name)) !== undefined;
}

/** A stable sort, by keys that are compared number by number. */
export function sortBy<Item>(items: readonly Item[], key: (item: Item) => number[]): Item[] {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  return keyed.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item);
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a.map((value, nth) => value - (b[nth] ?? value)).find((gap) => gap !== 0) ?? a.length - b.length;
}

/** The list that holds the last of `found` that any does, since `mountain-trees` are trees. */
function place(lists: Lists, found: readonly string[]): number | undefined {
  return found
    .map((word) => lists.findIndex((list) => list.includes(word) || list.includes(word.replace(/s+$/, ""))))
    .findLast((index) => index >= 0);
}

/** The words of `far-hills`, `far_hills2` or `FarHills`, in lower case. */
function words(name: string): string[] {
  return (name.match(/\p{Lu}+[^\p{Lu}\P{L}]*|[^\p{Lu}\P{L}]+/gu) ?? []).map((word) => word.toLowerCase());
}

function numbers(name: string): number[] {
  return (name.match(/\d+/g) ?? []).map(Number);
}
