// What the page's guesses need to know of a picture. It counts as `multiplane import` does.

import { decodeArt, type Picture } from "multiplane";

import { MAX_FILE_BYTES, messageOf, stem } from "../work/work";

export interface Survey {
  readonly path: string;
  /** The file's name, less its ending. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** The mean alpha, from 0 to 1. */
  readonly cover: number;
  /** Whether the top and the bottom cut through the art. */
  readonly cuts: readonly [top: boolean, bottom: boolean];
  readonly colours: number;
  /** Whether it has a palette and no soft edges, as pixel art does. */
  readonly crisp: boolean;
  /** Whether its solid parts have more than one hue or tone, which a silhouette would lose. */
  readonly coloured: boolean;
  /** Whether it looks like a layer of a backdrop, and not like one thing. */
  readonly scenery: boolean;
}

const MAX_SIDE = 4096;
const THUMBNAIL_SIDE = 320;
/** Colours are counted no further. */
const MANY_COLOURS = 1 << 16;

export async function survey(path: string, bytes: Uint8Array): Promise<Survey> {
  // An SVG file whose page is past the limit can be no image, but is drawn smaller for stamps.
  const whole = await decode(path, bytes, undefined).catch(() => undefined);
  const { width, height, data } = whole ?? (await decode(path, bytes, THUMBNAIL_SIDE));
  const pixels = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const [colours, alphas, solids] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let [ink, last] = [0, -1];
  for (let at = 0; at < data.length; at += 4) {
    const pixel = pixels.getUint32(at);
    ink += pixel & 255;
    if (pixel === last) continue;
    last = pixel;
    alphas.add(pixel & 255);
    if ((pixel & 255) > 0 && colours.size < MANY_COLOURS) colours.add(pixel);
    if ((pixel & 255) === 255) solids.add(pixel & 0xe0e0e000);
  }
  const cuts = (row: number): boolean => {
    const line = data.subarray(4 * width * row, 4 * width * (row + 1));
    return Array.from(line).reduce((sum, value, at) => (at % 4 === 3 ? sum + value : sum), 0) >= 127 * width;
  };
  return {
    path,
    name: stem(path),
    width,
    height,
    cover: ink / (255 * width * height),
    cuts: [cuts(0), cuts(height - 1)],
    colours: colours.size,
    crisp: colours.size <= 256 && alphas.size <= 8,
    coloured: solids.size > 1,
    scenery: whole !== undefined && width >= 192 && width >= 1.3 * height,
  };
}

export async function thumbnail(path: string, bytes: Uint8Array): Promise<ImageData | undefined> {
  const { width, height, data } = await decode(path, bytes, THUMBNAIL_SIDE);
  const whole = await createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height));
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = new OffscreenCanvas(across, down).getContext("2d");
  if (!context) return undefined;
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(whole, 0, 0, across, down);
  whole.close();
  return context.getImageData(0, 0, across, down);
}

async function decode(path: string, bytes: Uint8Array, side: number | undefined): Promise<Picture> {
  try {
    return await decodeArt(new Uint8Array(bytes), { side, maxSide: MAX_SIDE, maxBytes: MAX_FILE_BYTES });
  } catch (cause) {
    throw new Error(`Cannot use ${path}: ${messageOf(cause)}.`, { cause });
  }
}
