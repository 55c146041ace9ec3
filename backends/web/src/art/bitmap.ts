/** PNG, JPEG and WebP files, with the levels that they store. */

import type { Size } from "../frame.js";
import type { BitmapFormat } from "./format.js";
import type { Picture } from "./picture.js";

export async function decodeBitmap(bytes: Uint8Array<ArrayBuffer>, format: BitmapFormat): Promise<Picture> {
  // The native decoders pay no heed to colour profiles or gamma.
  const asStored = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const bitmap = await createImageBitmap(new Blob([bytes]), asStored).catch((cause: unknown) => {
    throw new Error(`it is a broken ${format} file`, { cause });
  });
  try {
    const picture = pixelsOf(bitmap, bitmap);
    // A browser that has no video frames keeps the canvas's colours.
    await restoreColors(picture.data, bitmap).catch(() => undefined);
    return picture;
  } finally {
    bitmap.close();
  }
}

export function pixelsOf(image: CanvasImageSource, { width, height }: Size): Picture {
  // This keeps the canvas off the GPU, whose rounding differs from one machine to the next.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no canvas to draw it on");
  // To defeat fingerprinting, a browser may give noise in place of a canvas's pixels. Slight noise does no harm.
  if (context.getImageData(0, 0, 8, 8).data.some((level) => level > 8)) {
    throw new Error(
      "the browser will not let a canvas be read, as with Firefox's privacy.resistFingerprinting; allow that for this site",
    );
  }
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/**
 * A canvas premultiplies, which rounds the colours of translucent pixels and so changes what counts as
 * dark or light ink. In Chromium a video frame has the file's own bytes, but no standard promises
 * that. So a level is taken from it only if it premultiplies to what the canvas held.
 */
async function restoreColors(data: Picture["data"], bitmap: ImageBitmap): Promise<void> {
  const [frame, stored] = [new VideoFrame(bitmap, { timestamp: 0 }), new Uint8Array(data.length)];
  const isBgra = frame.format === "BGRA";
  await frame.copyTo(stored).finally(() => frame.close());
  for (let at = 0; at < data.length; at += 4) {
    const share = (data[at + 3] ?? 0) / 255;
    for (let channel = 0; share < 1 && channel < 3; channel++) {
      const level = stored[at + (isBgra ? 2 - channel : channel)] ?? 0;
      if (Math.round(level * share) === Math.round((data[at + channel] ?? 0) * share)) data[at + channel] = level;
    }
  }
}
