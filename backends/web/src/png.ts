import type { Pixels } from "./frame.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
const FILTER_UP = 2;

/** A PNG file of exactly these pixels. A canvas's own encoder would round the translucent ones. */
export async function encodePng({ width, height, data }: Pixels): Promise<Uint8Array<ArrayBuffer>> {
  const stride = 4 * width;
  if (!(data.length > 0 && data.length === stride * height)) {
    throw new RangeError("a PNG file needs at least one pixel, and four bytes for each");
  }
  const rows = new Uint8Array((1 + stride) * height);
  for (let from = 0, to = 0; from < data.length; from++) {
    if (from % stride === 0) rows[to++] = FILTER_UP;
    rows[to++] = (data[from] ?? 0) - (from < stride ? 0 : (data[from - stride] ?? 0));
  }
  const deflated = await bytesOf(new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate")));
  const header = Uint8Array.of(...word(width), ...word(height), ...EIGHT_BIT_RGBA);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflated), chunk("IEND", new Uint8Array())];
  return bytesOf(new Blob([Uint8Array.from(SIGNATURE), ...chunks]));
}

async function bytesOf(body: BodyInit): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(body).arrayBuffer());
}

function word(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(kind: string, body: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(12 + body.length);
  bytes.set([...word(body.length), ...new TextEncoder().encode(kind)]);
  bytes.set(body, 8);
  bytes.set(word(crc32(bytes.subarray(4, -4))), 8 + body.length);
  return bytes;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}
