// Small pictures of works, drawn one at a time by a worker of their own.

import { DEFAULT_PALETTE } from "../recipe/colour";
import { sameFiles, type Work } from "../work/work";
import { Painter } from "./painter";
import type { Shot } from "./protocol";

export const THUMBNAIL = { width: 384, height: 216 } as const;

export class Thumbnails {
  readonly #known = new Map<string, { work: Work; image: Promise<ImageData | undefined> }>();
  #painter?: Painter;
  #queue: Promise<unknown> = Promise.resolve();

  /** Gives nothing for a recipe that has never drawn. */
  of(work: Work): Promise<ImageData | undefined> {
    const known = this.#known.get(work.id);
    if (known?.work.text === work.text && sameFiles(known.work.art, work.art)) return known.image;
    const image = this.#queue.then(() => this.#draw(work)).catch(() => undefined);
    this.#queue = image;
    this.#known.set(work.id, { work, image });
    return image;
  }

  async #draw(work: Work): Promise<ImageData> {
    this.#painter ??= new Painter();
    await this.#painter.load({ ...work, text: work.lastGood ?? work.text });
    const shot: Shot = {
      ...THUMBNAIL,
      x: 0,
      y: 0,
      zoom: 1,
      scale: Math.min(32, THUMBNAIL.height / work.height),
      time: 0,
      smooth: false,
      tier: "high",
      palette: DEFAULT_PALETTE,
      backend: "skia",
      hidden: [],
    };
    return (await this.#painter.draw(shot)).image;
  }
}
