/** The browser's own decoders. */

import type { Size } from "../frame.js";
import { bitmapFormat, measure } from "./format.js";
import { openSvg } from "./svg.js";

/** Decoded art: sRGB with straight alpha, upright and row by row. An `ImageData` is one. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
  /** A clause about how it differs from the file, which becomes a warning. */
  readonly omission?: string | undefined;
}

export interface DecodeOptions {
  /** The longer side at which to draw vector art. With none, it is drawn at the size of its page. */
  readonly side: number | undefined;
  /** The longest side that a picture may have. */
  readonly maxSide: number;
  /** The most bytes that a packed file may unpack to. */
  readonly maxBytes: number;
}

/** Decodes an art file. What it throws is shown after the file's name, as in "it is cut short". */
export type Decoder = (bytes: Uint8Array<ArrayBuffer>, options: DecodeOptions) => Picture | Promise<Picture>;

/** Decodes PNG, JPEG and WebP on a page or in a worker, and SVG on a page. */
export async function decodeArt(bytes: Uint8Array<ArrayBuffer>, options: DecodeOptions): Promise<Picture> {
  if (!("createImageBitmap" in globalThis)) {
    throw new Error("there is no browser here to decode it; give its pixels, or a `decode` function");
  }
  const format = bitmapFormat(bytes);
  if (!format) {
    const { image, size, omission } = await openSvg(bytes, options);
    return { ...pixelsOf(image, size), omission };
  }
  const { width = 0, height = 0 } = measure(bytes) ?? {};
  if (Math.max(width, height) > options.maxSide) {
    throw new Error(`it is ${String(width)} x ${String(height)} pixels, but the limit is ${String(options.maxSide)} a side`);
  }
  // The native decoders pay no heed to colour profiles or gamma.
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }).catch((cause: unknown) => {
    throw new Error(`it is a broken ${format} file`, { cause });
  });
  try {
    return pixelsOf(bitmap, bitmap);
  } finally {
    bitmap.close();
  }
}

function pixelsOf(image: CanvasImageSource, { width, height }: Size): Picture {
  // This keeps the canvas off the GPU, whose rounding differs from one machine to the next.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no canvas to draw it on");
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
