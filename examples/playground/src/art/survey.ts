// What the importer sees in a picture, and its thumbnail.

import { decodeArt, surveyArt, type Survey as ArtSurvey } from "multiplane";

import { messageOf, stem } from "../work/work";

/** The page keeps its modules beside its scripts. */
export const ART_MODULE = { artWasm: new URL("multiplane-art.wasm", import.meta.url) };

export interface Survey extends ArtSurvey {
  readonly path: string;
  /** The file's name, less its ending. */
  readonly name: string;
  /** Whether it looks like a layer of a backdrop, and not like one thing. */
  readonly scenery: boolean;
}

const THUMBNAIL_SIDE = 320;

export async function survey(path: string, bytes: Uint8Array): Promise<Survey> {
  // An SVG file whose page is past the limit can be no image, but is drawn smaller for stamps.
  const whole = await surveyArt(bytes, ART_MODULE).catch(() => undefined);
  const found = whole ?? (await surveyArt(bytes, { ...ART_MODULE, side: THUMBNAIL_SIDE }).catch(blame(path)));
  const isWide = found.width >= 192 && found.width >= 1.3 * found.height;
  return { ...found, path, name: stem(path), scenery: whole !== undefined && isWide };
}

export async function thumbnail(path: string, bytes: Uint8Array): Promise<ImageData | undefined> {
  const { width, height, data } = await decodeArt(bytes, { ...ART_MODULE, side: THUMBNAIL_SIDE }).catch(blame(path));
  const firstFrame = new Uint8ClampedArray(data.subarray(0, 4 * width * height));
  const whole = await createImageBitmap(new ImageData(firstFrame, width, height));
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = new OffscreenCanvas(across, down).getContext("2d");
  if (!context) return undefined;
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(whole, 0, 0, across, down);
  whole.close();
  return context.getImageData(0, 0, across, down);
}

function blame(path: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`Cannot use ${path}: ${messageOf(cause)}.`, { cause });
  };
}
