// Small pictures of works, drawn one at a time by a worker of their own.

import { DEFAULT_PALETTE } from "../recipe/colour";
import { sameFiles, type Work } from "../work/work";
import type { Size } from "./device";
import { Painter } from "./painter";
import type { Shot } from "./protocol";

export const THUMBNAIL = { width: 384, height: 216 } as const;

/** The whole of a scene that is so many `units` high, as it starts. */
export function overview(size: Size, units: number): Shot {
  return {
    ...size,
    x: 0,
    y: 0,
    zoom: 1,
    scale: Math.min(32, size.height / units),
    time: 0,
    smooth: false,
    tier: "high",
    palette: DEFAULT_PALETTE,
    backend: "skia",
    hidden: [],
  };
}

export class Thumbnails {
  readonly #known = new Map<string, { work: Work; image: Promise<ImageData | undefined> }>();
  #painter?: Painter;
  #queue: Promise<unknown> = Promise.resolve();

  /** Gives nothing for a recipe that has never drawn. */
  of(work: Work): Promise<ImageData | undefined> {
    const known = this.#known.get(work.id);
    if (known?.work.text === work.text && sameFiles(known.work.art, work.art)) return known.image;
    const image = this.draw(work)
      .catch(() => this.draw({ ...work, text: work.lastGood ?? work.text }))
      .catch(() => undefined);
    this.#known.set(work.id, { work, image });
    return image;
  }

  /** Throws if the work cannot be drawn. */
  draw(work: Work): Promise<ImageData> {
    const image = this.#queue.then(async () => {
      this.#painter ??= new Painter();
      const { designHeight } = await this.#painter.load(work);
      return (await this.#painter.draw(overview(THUMBNAIL, designHeight ?? work.height))).image;
    });
    this.#queue = image.catch(() => undefined);
    return image;
  }
}
