/** Counts what is sent to a context. It runs in a browser, and in Node on a context that draws nothing. */

export interface Meter {
  bytes: number;
  stop(): void;
}

export function meter(gl: WebGL2RenderingContext): Meter {
  const meter = { bytes: 0, stop: () => Object.keys(sizes).forEach((name) => Reflect.deleteProperty(gl, name)) };
  const texel = (format: unknown): number => (format === gl.RED ? 1 : 4);
  const length = (data: unknown): number => (ArrayBuffer.isView(data) ? data.byteLength : 0);
  const image = (source: unknown): number => 4 * (source as ImageData).width * (source as ImageData).height;
  const sizes: Record<string, (args: unknown[]) => number> = {
    texImage2D: (args) => (args.length === 6 ? image(args[5]) : args[8] ? Number(args[3]) * Number(args[4]) * texel(args[6]) : 0),
    texSubImage2D: (args) => (args.length === 7 ? image(args[6]) : Number(args[4]) * Number(args[5]) * texel(args[6])),
    texSubImage3D: (args) => Number(args[5]) * Number(args[6]) * texel(args[8]),
    bufferData: (args) => length(args[1]),
    bufferSubData: (args) => (args[4] ? Number(args[4]) * (args[2] as Uint8Array).BYTES_PER_ELEMENT : length(args[2])),
  };
  const calls = gl as unknown as Record<string, (...args: unknown[]) => void>;
  for (const [name, size] of Object.entries(sizes)) {
    const call = calls[name];
    calls[name] = (...args) => {
      meter.bytes += size(args);
      call?.apply(gl, args);
    };
  }
  return meter;
}

/** The pan of `multiplane bench`, which speeds up, turns back and bobs. */
export function wander(frame: number): [number, number] {
  const wave = (period: number): number => Math.sin(frame / period);
  return [4 * (frame + 60 * wave(61) + 10 * wave(17)), 40 * wave(37) + 6 * wave(7)];
}
