/** Questions about a frame, answered by the placement that draws it. */

import { type Argument, type Engine, number, point, text } from "./engine.js";
import { type Area, type Point, type Size, type View, packView } from "./frame.js";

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

export function shoot(engine: Engine, size: Size, view: View, ratio: number): Shot {
  const packed = packView(size, view, ratio);
  const layer = (id: string): LayerShot => {
    const ask = (question: string, ...args: Argument[]): unknown =>
      engine.call("query", packed, question, text(id, "a layer's id"), args);
    const visibleArea = (): Area => ask("visibleArea") as Area;
    return {
      color: ask("color") as string,
      toScreen: (world) => times(ask("toScreen", point(world, "a point")) as Point, 1 / ratio),
      toWorld: (screen) => ask("toWorld", times(point(screen, "a point"), ratio)) as Point,
      visibleArea,
      skyline: (x) => ask("skyline", number(x, "x")) as number | undefined,
      roofline: (x) => ask("roofline", number(x, "x")) as number | undefined,
      stamps: (area = visibleArea()) => {
        const found = ask("stamps", point(area[0], "a corner"), point(area[1], "a corner"));
        return (found as (Omit<Stamp, "id"> & { id: string })[]).map((stamp) => ({ ...stamp, id: BigInt(stamp.id) }));
      },
    };
  };
  const color = (slot: string): string | undefined =>
    engine.call("query", packed, "paletteColor", text(slot, "a palette slot")) as string | undefined;
  return { color, layer };
}

function times([x, y]: Point, factor: number): Point {
  return [x * factor, y * factor];
}
