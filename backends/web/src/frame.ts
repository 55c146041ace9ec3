/** What a frame is asked for with. `wasm/src/frame.rs` reads these objects as they are, by their keys. */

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

/** Which layers to draw: all, some slots, or a range. The sky is the start of `back`. */
export interface Selection {
  readonly slots?: readonly Slot[] | undefined;
  /** Draws only what lies in front of this. */
  readonly after?: Part | undefined;
  /** Draws nothing that lies in front of this. */
  readonly through?: Part | undefined;
}

/** A view, and which layers to draw. */
export interface Frame extends View, Selection {}

/** An engine's camera, which takes the place of these keys of a frame. `camera` is in the engine's units, at any scale. */
export interface Followed extends Pick<View, "camera" | "zoom" | "shake" | "rotation"> {
  /** What multiplies the pixel ratio. */
  readonly baseZoom: number;
}

/** A frame as it is drawn or asked about. */
export interface FrameRequest {
  /** In the device's pixels. */
  size: Size;
  frame: Frame;
  /** The device's pixels for each that the frame counts in. */
  pixelRatio: number;
  /** Set if a frame with no zoom, scale or design height is fitted to the biome's. */
  fits?: true | undefined;
  /** The time, if the frame has none. */
  clock?: number | undefined;
  followed?: Followed | undefined;
}
