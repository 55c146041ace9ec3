import type { Size } from "../frame.js";

/** Decoded art: sRGB with straight alpha, upright and row by row. An `ImageData` is one. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
  /** The milliseconds of each frame of an animation, whose `data` holds one frame after another. */
  readonly durations?: readonly number[] | undefined;
  /** A clause about how it differs from the file, which becomes a warning. */
  readonly omission?: string | undefined;
}

export interface DecodeOptions {
  /** The longer side at which to draw vector art. With none, it is drawn at the size of its page. */
  readonly side: number | undefined;
  /** The layer or group of an Aseprite or Photoshop file to draw. With none, all that is visible. */
  readonly layer?: string | undefined;
  /** The longest side that a picture may have. */
  readonly maxSide: number;
  /** The most bytes that a packed file may unpack to. */
  readonly maxBytes: number;
}

/** Decodes an art file. What it throws is shown after the file's name, as in "it is cut short". */
export type Decoder = (bytes: Uint8Array<ArrayBuffer>, options: DecodeOptions) => Picture | Promise<Picture>;
