/** What a frame is asked for with. `wasm/src/frame.rs` reads what is packed here. */

import { type Argument, list, number, optional, optionalNumber, point, text } from "./engine.js";

export type Point = readonly [x: number, y: number];

/** A rectangle's top left and bottom right corners. */
export type Area = readonly [Point, Point];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Red, green, blue and straight alpha, row by row. An `ImageData` is one. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** One of the four points in a frame at which a game draws layers. */
export type Slot = "back" | "mid" | "near" | "fg";

/** One layer, by its id, or all of a slot's. */
export type Part = { readonly layer: string } | { readonly slot: Slot };

/** A change to some layers for one frame. It bakes and repaints nothing. */
export type Adjustment = Part & {
  /** Multiplies the layer's, by 0 to 1. */
  readonly opacity?: number | undefined;
  /** Replaces the layer's: `#rrggbb`, `#rrggbbaa` or the name of a palette slot. */
  readonly tint?: string | undefined;
  /** Adds to the layer's. */
  readonly offset?: Point | undefined;
  /** Replaces the view's clock. */
  readonly time?: number | undefined;
};

/** Colours laid over the palette for one frame. */
export interface Overlay {
  /** `#rrggbb` or `#rrggbbaa` for some of the palette's slots. */
  readonly colors: Readonly<Record<string, string>>;
  /** From 0 to 1, which is the default. */
  readonly amount?: number | undefined;
}

/** How the world is seen. */
export interface View {
  /** The point of the world at the centre. `y` grows downward. */
  readonly camera?: Point | undefined;
  readonly zoom?: number | undefined;
  /** Multiplies the zoom of every layer, whatever its zoom influence. */
  readonly scale?: number | undefined;
  /** In place of `scale`: chooses the one at which the view is this many units high. */
  readonly designHeight?: number | undefined;
  /** Pixels to move every layer by. */
  readonly shake?: Point | undefined;
  /** Degrees clockwise. */
  readonly rotation?: number | undefined;
  /** Another world from the same biome. */
  readonly seed?: number | undefined;
  /** Seconds, which drive drift, twinkle and animation. */
  readonly time?: number | undefined;
  /** Snapped, the default, moves layers by whole pixels. Smooth lets slow ones glide. */
  readonly motion?: "snapped" | "smooth" | undefined;
  readonly adjustments?: readonly Adjustment[] | undefined;
  /** Up to four. */
  readonly palettes?: readonly Overlay[] | undefined;
}

/** A view, and which layers to draw: all, some slots, or a range. The sky is the start of `back`. */
export interface Frame extends View {
  readonly slots?: readonly Slot[] | undefined;
  /** Draws only what lies in front of this. */
  readonly after?: Part | undefined;
  /** Draws nothing that lies in front of this. */
  readonly through?: Part | undefined;
}

/** `ratio` is the device's pixels for each that the view counts in. */
export function packView(size: Size, view: View, ratio: number): Argument {
  if (view.scale !== undefined && view.designHeight !== undefined) {
    throw new TypeError("give scale or designHeight, not both");
  }
  return [
    [number(size.width, "width"), number(size.height, "height")],
    point(view.camera ?? [0, 0], "camera"),
    number(view.zoom ?? 1, "zoom"),
    point(view.shake ?? [0, 0], "shake").map((along) => along * ratio),
    number(view.rotation ?? 0, "rotation"),
    number(view.time ?? 0, "time"),
    number(view.seed ?? 0, "seed"),
    text(view.motion ?? "snapped", "motion"),
    number(view.scale ?? 1, "scale") * ratio,
    optionalNumber(view.designHeight, "designHeight"),
    list(Array.from(view.adjustments ?? [], packAdjustment)),
    list(Array.from(view.palettes ?? [], packOverlay)),
  ];
}

export function packSelection({ slots, after, through }: Frame): Argument {
  if (!slots) return [false, [after, through].map((part) => optional(part ? packPart(part) : undefined))];
  if (after ?? through) throw new TypeError("give slots, or after and through, not both");
  if (!Array.isArray(slots)) throw new TypeError('slots must be a list, such as ["back", "mid"]');
  return [true, list(Array.from(slots, (slot) => text(slot, "a slot")))];
}

function packPart(part: Part): Argument {
  return "layer" in part ? [true, text(part.layer, "layer")] : [false, text(part.slot, "layer or slot")];
}

function packAdjustment(adjustment: Adjustment): Argument {
  const { opacity = 1, offset = [0, 0], tint, time } = adjustment;
  return [
    packPart(adjustment),
    number(opacity, "opacity"),
    point(offset, "offset"),
    optional(tint === undefined ? undefined : text(tint, "tint")),
    optionalNumber(time, "time"),
  ];
}

function packOverlay({ colors, amount = 1 }: Overlay): Argument {
  const slots = Object.entries(colors).map(([slot, color]) => [slot, text(color, "a colour")]);
  return [list(slots), number(amount, "amount")];
}
