import type { FrameRequest, Selection } from "./frame.js";
import type { Engine } from "./module/engine.js";
import { type Device, Renderer } from "./renderer.js";

/** Fills a canvas, which has the size of the frames that it is asked for. */
export interface Painter {
  paint(request: FrameRequest): void;
  dispose(): void;
}

type Context2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export class CpuPainter implements Painter {
  readonly #context: Context2d;
  readonly #renderer: Renderer;
  #image: ImageData | undefined;

  constructor(engine: Engine, context: Context2d, device: Device, part: Selection) {
    this.#context = context;
    this.#renderer = new Renderer(engine, device, part);
  }

  paint(request: FrameRequest): void {
    const pixels = this.#renderer.peek(request);
    const { width } = request.size;
    if (pixels.length === 0) return;
    if (this.#image?.data !== pixels || this.#image.width !== width) this.#image = new ImageData(pixels, width);
    this.#context.putImageData(this.#image, 0, 0);
  }

  dispose(): void {
    this.#renderer.dispose();
  }
}
