/** Times an engine's frames with a scenery, and with the exported pack in its own tiling sprites. It runs in the engine's page. */

import { meter, wander } from "../gl/meter.js";

export const [WIDTH, HEIGHT] = [1920, 1080];
const FRAMES = 600;

/** One of the `layers` of a pack's backdrop.json. */
export interface Sheet {
  readonly file: string;
  readonly position: [number, number];
  readonly parallax: [number, number];
  readonly drift: [number, number];
  readonly repeat: "x" | "y" | "both" | "none";
  readonly blend: string;
}

/** Draws a frame with the pack, or else with the scenery. */
export type Draw = (isPack: boolean, camera: [number, number], seconds: number) => void;

export interface Result {
  /** The median, the mean and the worst. */
  readonly milliseconds: number[];
  /** The mean and the worst. */
  readonly kibibytes: number[];
}

declare global {
  var race: (biome: string, pack: string) => Promise<Result[]>;
}

export async function sheetsOf(pack: string): Promise<Sheet[]> {
  return ((await (await fetch(`${pack}/backdrop.json`)).json()) as { layers: Sheet[] }).layers;
}

export function repeats({ repeat }: Sheet, axis: "x" | "y"): boolean {
  return repeat === axis || repeat === "both";
}

/** Where a sheet's corner lies in the view, along an axis. */
export function corner({ position, parallax, drift }: Sheet, axis: 0 | 1, camera: [number, number], seconds: number): number {
  return position[axis] - camera[axis] * parallax[axis] + drift[axis] * seconds + (axis === 0 ? WIDTH : HEIGHT) / 2;
}

/** Gives the scenery's result, and then the pack's. They take turns, so that a busy machine slows both alike. */
export function time(gl: WebGL2RenderingContext, draw: Draw): Result[] {
  // The GPU is software, and would take a second for each frame. This spares it the pixels, and the main thread nothing.
  gl.enable(gl.RASTERIZER_DISCARD);
  const pixel = new Uint8Array(4);
  const play = (measure: () => number): number[][] => {
    const lists: [number[], number[]] = [[], []];
    for (let first = 0; first < FRAMES; first += 50) {
      for (const [side, list] of lists.entries()) {
        // The frame before each turn takes the change of scene, and is not counted.
        for (let frame = first - 1; frame < first + 50; frame++) {
          const before = measure();
          draw(side === 1, wander(frame), frame / 60);
          if (frame >= first) list.push(measure() - before);
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        }
      }
    }
    return lists.map((list) => list.sort((one, other) => one - other));
  };
  const summary = (list: number[] = []): number[] => [list[FRAMES / 2] ?? NaN, list.reduce((sum, each) => sum + each) / FRAMES, Math.max(...list)];

  // Counting the uploads also warms the code up. It is taken off again before the timing.
  const sent = meter(gl);
  const uploads = play(() => sent.bytes / 1024);
  sent.stop();
  return play(() => performance.now()).map((list, side) => ({ milliseconds: summary(list), kibibytes: summary(uploads[side]).slice(1) }));
}
