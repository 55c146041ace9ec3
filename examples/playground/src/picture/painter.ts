// The page's end of the worker that loads and draws, so that neither holds up typing.

import { sameFiles, type Files, type Work } from "../work/work";
import type { Biome, Remark, Reply, Request, Shot } from "./protocol";

export class Refusal extends Error {
  constructor(readonly remark: Remark) {
    super(remark.message);
  }
}

export interface Picture {
  readonly image: ImageData;
  readonly milliseconds: number;
}

export class Painter {
  readonly #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** The worker answers in the order that it was asked. */
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #sentArt?: Files;
  #broken?: Reply;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => {
      const message = "The renderer did not start. It needs a browser with WebAssembly SIMD and module workers.";
      this.#broken = { type: "failed", remark: { message } };
      for (const answer of this.#waiting.splice(0)) answer(this.#broken);
    };
  }

  /** After a refusal, the biome that was loaded before is still drawn. */
  async load({ id, name, text, art }: Work): Promise<Biome> {
    const isSent = this.#sentArt !== undefined && sameFiles(art, this.#sentArt);
    const request: Request = { type: "load", id, name, text, art: isSent ? undefined : art };
    this.#sentArt = art;
    return (await this.#ask(request, "loaded")).biome;
  }

  /** `spare` is a picture that is no longer needed. */
  async draw(shot: Shot, spare?: ImageData): Promise<Picture> {
    const buffer = spare?.data.buffer;
    const { frame } = await this.#ask({ type: "draw", shot, spare: buffer }, "drawn", buffer ? [buffer] : []);
    const image = new ImageData(new Uint8ClampedArray(frame.pixels), shot.width, shot.height);
    return { image, milliseconds: frame.milliseconds };
  }

  async png(shot: Shot): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.#ask({ type: "png", shot }, "encoded")).png;
  }

  /** What was asked for is never answered. */
  close(): void {
    this.#worker.terminate();
  }

  async #ask<Type extends Reply["type"]>(
    request: Request,
    expected: Type,
    transfer: Transferable[] = [],
  ): Promise<Extract<Reply, { type: Type }>> {
    const reply =
      this.#broken ??
      (await new Promise<Reply>((resolve) => {
        this.#waiting.push(resolve);
        this.#worker.postMessage(request, transfer);
      }));
    if (reply.type === "failed") throw new Refusal(reply.remark);
    if (reply.type !== expected) throw new Error(`the worker answered "${reply.type}" out of turn`);
    return reply as Extract<Reply, { type: Type }>;
  }
}
