/** What a file's first bytes say. Its content, not its name, tells the format. */

import type { Size } from "../frame.js";

export type BitmapFormat = "PNG" | "JPEG" | "WebP";

export function bitmapFormat(bytes: Uint8Array): BitmapFormat | undefined {
  if (holds(bytes, 0, [0x89, 0x50, 0x4e, 0x47])) return "PNG";
  if (holds(bytes, 0, [0xff, 0xd8, 0xff])) return "JPEG";
  return holds(bytes, 0, "RIFF") && holds(bytes, 8, "WEBP") ? "WebP" : undefined;
}

/** A mark that is not ASCII must be numbers: a minifier unescapes strings, which a page with no charset then misreads. */
export function holds(bytes: Uint8Array, at: number, mark: string | readonly number[]): boolean {
  const expected = typeof mark === "string" ? new TextEncoder().encode(mark) : mark;
  return expected.every((byte, index) => bytes[at + index] === byte);
}

/** The size that a bitmap claims, so that a huge one is refused before a browser finds memory for it. */
export function measure(bytes: Uint8Array, format: BitmapFormat): Size {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    if (format === "PNG") return { width: file.getUint32(16), height: file.getUint32(20) };
    if (format === "JPEG") return measureJpeg(file);
    return measureWebp(bytes, file);
  } catch (cause) {
    throw new Error(`it is a broken ${format} file: it is cut short`, { cause });
  }
}

function measureJpeg(file: DataView): Size {
  const NOT_FRAMES = [0xc4, 0xc8, 0xcc];
  for (let at = 2; ; ) {
    const marker = file.getUint8(at + 1);
    if (file.getUint8(at) !== 0xff || marker === 0xff) at += 1;
    else if (marker >> 4 !== 0xc || NOT_FRAMES.includes(marker)) at += 2 + file.getUint16(at + 2);
    else return { width: file.getUint16(at + 7), height: file.getUint16(at + 5) };
  }
}

function measureWebp(bytes: Uint8Array, file: DataView): Size {
  const bits = (at: number, skipped: number, count: number): number =>
    (file.getUint32(at, true) >>> skipped) & ((1 << count) - 1);
  if (holds(bytes, 12, "VP8X")) return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (holds(bytes, 12, "VP8L")) return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
}

export function admit({ width, height }: Size, maxSide: number): void {
  if (Math.max(width, height) > maxSide) {
    throw new Error(`it is ${width} x ${height} pixels, but the limit is ${maxSide} a side`);
  }
}
