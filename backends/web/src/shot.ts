/** Questions about a frame, answered by the placement that draws it. */

import type { Engine } from "./module/engine.js";
import type { Area, FrameRequest, Point } from "./frame.js";

/** A stamp, in its layer's world. */
export interface Stamp {
  /** Tells it from the layer's others, under every view with the same seed. Its bits are well mixed. */
  readonly id: bigint;
  /** The variant's position in its family. */
  readonly variant: number;
  /** Which of the variant's frames it shows. */
  readonly frame: number;
  readonly center: Point;
  /** The side of its box. */
  readonly side: number;
  /** Degrees clockwise. */
  readonly rotation: number;
  /** Whether it is flipped left to right, and top to bottom, before it is turned. */
  readonly flip: readonly [boolean, boolean];
}

/** One layer of a frame. Its world is its own, since it has its own parallax. */
export interface LayerShot {
  /** `#rrggbb` or `#rrggbbaa`. */
  readonly color: string;
  toScreen(world: Point): Point;
  toWorld(screen: Point): Point;
  /** The upright box round what is in view of its world. */
  visibleArea(): Area;
  /** The y of the top of a ridge or a row of stamps, if there is one at `x`. */
  skyline(x: number): number | undefined;
  /** The y of the underside of a ceiling, if there is one at `x`. */
  roofline(x: number): number | undefined;
  /** Each stamp that touches an area, by default the visible one, in the order drawn. */
  stamps(area?: Area): Stamp[];
}

/** One frame to ask questions of. It answers from the backdrop as it is when asked. */
export interface Shot {
  /** The colour that a palette slot has, to light sprites by. */
  color(slot: string): string | undefined;
  /** A layer, whether or not the tier draws it. */
  layer(id: string): LayerShot;
}

export function shoot(engine: Engine, { size: { width, height }, ...rest }: FrameRequest): Shot {
  // The game may change its objects for the next frame.
  const request = { ...rest, size: { width, height }, frame: copy(rest.frame), followed: copy(rest.followed) };
  const ask = (question: string, args: object): unknown => engine.call("query", { ...request, question, ...args });
  const layer = (layer: string): LayerShot => {
    const visibleArea = (): Area => ask("visibleArea", { layer }) as Area;
    return {
      color: ask("color", { layer }) as string,
      toScreen: (point) => ask("toScreen", { layer, point }) as Point,
      toWorld: (point) => ask("toWorld", { layer, point }) as Point,
      visibleArea,
      skyline: (x) => ask("skyline", { layer, x }) as number | undefined,
      roofline: (x) => ask("roofline", { layer, x }) as number | undefined,
      stamps: (area = visibleArea()) => {
        const found = ask("stamps", { layer, area }) as (Omit<Stamp, "id"> & { id: string })[];
        return found.map((stamp) => ({ ...stamp, id: BigInt(stamp.id) }));
      },
    };
  };
  return { color: (slot) => ask("paletteColor", { slot }) as string | undefined, layer };
}

/** Copies plain data as deep as a view goes. `structuredClone` would refuse whatever else a game keeps in it. */
function copy(value: unknown, depth = 4): unknown {
  if (depth === 0 || typeof value !== "object" || value?.constructor !== Object && !Array.isArray(value)) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth - 1)]));
}
