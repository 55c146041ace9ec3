// The worker: the only place that loads recipes into the `multiplane` package and draws with it.

import { Backdrop, encodePng, RecipeError, type Remark as PackageRemark, type Renderer } from "multiplane";

import { messageOf, type Files } from "../work/work";
import type { Backend, Biome, Frame, Load, Remark, Reply, Request, Shot } from "./protocol";

/** The zoom times scale up to which the default masks are sharp. */
const SHARP = 2;

/** One work's backdrop. Each has an instance of its own, so that leaving a work frees all that it took. */
class Easel {
  #renderer?: { backend: Backend; renderer: Renderer };
  #sharpness = SHARP;

  constructor(
    readonly work: string,
    private readonly backdrop: Backdrop,
  ) {}

  async load({ name, text }: Load, files: Files): Promise<Biome> {
    const { backdrop } = this;
    const before = backdrop.biome?.id;
    const { id, warnings } = await backdrop.load(text, { name: `${name}.toml`, files });
    backdrop.setBiome(id);
    if (before !== undefined && before !== id) backdrop.unregister(before);
    const { palettes = [], layers = [], designHeight } = backdrop.biome ?? {};
    return { designHeight, palettes, layers, families: backdrop.families, warnings: warnings.map(remarkOf) };
  }

  /** Masks go by powers of two, so that few zooms need a bake. */
  frame(shot: Shot, spare?: ArrayBuffer): Frame {
    const length = 4 * shot.width * shot.height;
    const pixels = spare?.byteLength === length ? spare : new ArrayBuffer(length);
    this.#sharpen(2 ** Math.ceil(Math.log2(shot.zoom * shot.scale)));
    const start = performance.now();
    this.#draw(shot, new Uint8ClampedArray(pixels));
    return { pixels, milliseconds: performance.now() - start };
  }

  /** Drawn with the very masks that the command would bake. */
  png(shot: Shot): Promise<Uint8Array<ArrayBuffer>> {
    const data = new Uint8ClampedArray(4 * shot.width * shot.height);
    this.#sharpen(shot.zoom * shot.scale);
    this.#draw(shot, data);
    return encodePng({ width: shot.width, height: shot.height, data });
  }

  #sharpen(magnification: number): void {
    const sharpness = Math.max(SHARP, magnification);
    if (sharpness !== this.#sharpness) this.backdrop.sharpenFor(sharpness);
    this.#sharpness = sharpness;
  }

  #draw(shot: Shot, data: Uint8ClampedArray<ArrayBuffer>): void {
    const { width, height, zoom, scale, time, backend } = shot;
    if (this.#renderer?.backend !== backend) {
      this.#renderer?.renderer.dispose();
      this.#renderer = { backend, renderer: this.backdrop.renderer(backend === "skia" ? "rgba" : backend) };
    }
    this.backdrop.setTier(shot.tier);
    this.backdrop.setPalette(shot.palette);
    // A load may have renamed a layer since the page asked for this frame.
    const hidden = shot.hidden.filter((id) => this.backdrop.biome?.layers.some((layer) => layer.id === id));
    const adjustments = hidden.map((layer) => ({ layer, opacity: 0 }));
    const motion = shot.smooth ? "smooth" : "snapped";
    this.#renderer.renderer.render(
      { width, height, camera: [shot.x, shot.y], zoom, scale, time, motion, adjustments },
      { width, height, data },
    );
  }
}

function remarkOf({ reason, line, column }: PackageRemark): Remark {
  return { message: reason, line, column };
}

function serve(): (request: Request) => Promise<Reply> {
  const wasm = fetch(new URL("multiplane.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((code) => WebAssembly.compile(code));
  const artWasm = new URL("multiplane-art.wasm", import.meta.url);
  let easel: Easel | undefined;
  let art: Files = new Map();

  const answer = async (request: Request): Promise<Reply> => {
    if (request.type === "load") {
      art = request.art ?? art;
      const next =
        easel?.work === request.id
          ? easel
          : new Easel(request.id, await Backdrop.create({ wasm: await wasm, artWasm }));
      const biome = await next.load(request, art);
      easel = next;
      return { type: "loaded", biome };
    }
    if (!easel) throw new Error("there is nothing to draw");
    if (request.type === "png") return { type: "encoded", png: await easel.png(request.shot) };
    return { type: "drawn", frame: easel.frame(request.shot, request.spare) };
  };

  return (request) =>
    answer(request).catch((error: unknown) => {
      // An instance that ran out of memory is of no more use, and the next load makes another.
      if (error instanceof Error && error.cause instanceof WebAssembly.RuntimeError) easel = undefined;
      return { type: "failed", remark: error instanceof RecipeError ? remarkOf(error) : { message: messageOf(error) } };
    });
}

const answer = serve();
let turn = Promise.resolve();
onmessage = ({ data: request }: MessageEvent<Request>) => {
  turn = turn.then(async () => {
    const reply = await answer(request);
    postMessage(reply, { transfer: reply.type === "drawn" ? [reply.frame.pixels] : [] });
  });
};
