/** The browser's own decoders. */

import { decodeBitmap } from "./bitmap.js";
import { admit, bitmapFormat, measure } from "./format.js";
import type { DecodeOptions, Picture } from "./picture.js";
import { drawSvg } from "./svg.js";

/** Decodes PNG, JPEG and WebP on a page or in a worker, and SVG on a page. */
export async function decodeArt(bytes: Uint8Array<ArrayBuffer>, options: DecodeOptions): Promise<Picture> {
  if (!("createImageBitmap" in globalThis)) {
    throw new Error("there is no browser here to decode it; give its pixels, or a `decode` function");
  }
  const format = bitmapFormat(bytes);
  if (!format) return drawSvg(bytes, options);
  admit(measure(bytes, format), options.maxSide);
  return decodeBitmap(bytes, format);
}
