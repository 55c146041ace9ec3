// What there is to see in a picture, and its thumbnail. Both decode it, so they run in the worker.

import { decodeArt, surveyArt, type Picture, type Survey as ArtSurvey } from "multiplane";

import { messageOf } from "../work/work";

/** The page keeps its modules beside its scripts. */
export const ART_MODULE = { artWasm: new URL("multiplane-art.wasm", import.meta.url) };

export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Survey extends ArtSurvey {
  readonly path: string;
  /** Whether it looks like a layer of a backdrop, and not like one thing. */
  readonly scenery: boolean;
  /** For a drawing on white or black paper, whether it is darker or lighter than that. */
  readonly ink?: "dark" | "light";
  /** The part that is drawn on, in any frame. */
  readonly content: Box;
  /** Whether `content` is in the file's own pixels, and has enough of them to be cut out. */
  readonly croppable: boolean;
  /** How it is drawn other than its file says. */
  readonly warning?: string;
}

const THUMBNAIL_SIDE = 320;
/** A smaller picture that fills its sides is a block or a tile. */
const LEAST_SCENERY_SIDE = 64;
/** The levels in 255 by which paper may vary, as in a JPEG file. */
const GRAIN = 24;

/** Throws for a file that is broken or blank. */
export async function survey({ path, bytes }: { path: string; bytes: Uint8Array }): Promise<Survey> {
  try {
    // An SVG file whose page is past the limit can be no image, but is drawn smaller for stamps.
    const whole = await decodeArt(bytes, ART_MODULE).catch(() => undefined);
    const options = { ...ART_MODULE, side: whole ? undefined : THUMBNAIL_SIDE };
    const [picture, seen] = [whole ?? (await decodeArt(bytes, options)), await surveyArt(bytes, options)];
    const paper = paperOf(picture);
    const drawing = paper === undefined ? undefined : bounds(picture, (red) => Math.abs(red - paper) > GRAIN);
    const content = drawing ?? bounds(picture, (_, alpha) => alpha > 0);
    if (!content) throw new Error("it is wholly transparent");
    const isLarge = Math.max(seen.width, seen.height) >= LEAST_SCENERY_SIDE;
    const isSharp = !/\.svgz?$/i.test(path) || Math.max(content[2], content[3]) >= THUMBNAIL_SIDE;
    return {
      ...seen,
      path,
      content,
      scenery: whole !== undefined && isLarge && (seen.runsAcross || liesAlongEdge(content, seen)) && !drawing,
      ink: drawing && (paper === 0 ? "light" : "dark"),
      croppable: whole !== undefined && isSharp,
      warning: picture.omission && `\`${path}\` is not drawn in full: ${picture.omission}`,
    };
  } catch (cause) {
    throw new Error(`Cannot use ${path}: ${messageOf(cause)}.`, { cause });
  }
}

/** Whether a drawing is a band along the foot or the top of a page with room to spare, as a row of trees with gaps is. */
function liesAlongEdge([, top, width, height]: Box, page: ArtSurvey): boolean {
  const isBand = width >= 0.9 * page.width && width >= 3 * height && height <= 0.75 * page.height;
  return isBand && (top === 0 || top + height === page.height);
}

/** The tone of the paper, if the picture is opaque, has no colour, and is white or black all along its top. */
function paperOf({ width, data }: Picture): 0 | 255 | undefined {
  const paper = (data[0] ?? 0) < 128 ? 0 : 255;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) <= GRAIN;
    if (data[at + 3] !== 255 || !isGrey || (at < 4 * width && Math.abs(red - paper) > GRAIN)) return undefined;
  }
  return paper;
}

function bounds({ width, height, data }: Picture, isDrawn: (red: number, alpha: number) => boolean): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    if (!isDrawn(data[4 * pixel] ?? 0, data[4 * pixel + 3] ?? 0)) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width) % height];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return right > 0 ? [left, top, right - left, bottom - top] : undefined;
}

/** Of a file, or of one `layer` in it. */
export async function thumbnail({ bytes, layer }: { bytes: Uint8Array; layer?: string }): Promise<ImageData> {
  const { width, height, data } = await decodeArt(bytes, { ...ART_MODULE, side: THUMBNAIL_SIDE, layer });
  const firstFrame = new Uint8ClampedArray(data.subarray(0, 4 * width * height));
  const whole = await createImageBitmap(new ImageData(firstFrame, width, height));
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = new OffscreenCanvas(across, down).getContext("2d");
  if (!context) throw new Error("the browser gave no canvas");
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(whole, 0, 0, across, down);
  whole.close();
  return context.getImageData(0, 0, across, down);
}
