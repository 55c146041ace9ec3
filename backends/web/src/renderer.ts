import type { Engine } from "./engine.js";
import type { Frame, FrameRequest, Pixels, Size, Slot } from "./frame.js";

/** Full colour with transparency, or the picture as a 16-bit or a one-bit panel shows it. */
export type Device = "rgba" | "rgb565" | "mono";

/** Draws frames into memory. It keeps the buffers that make a pan cheap, so keep one for each view. */
export class Renderer {
  /**
   * A screen is fitted to the biome's design height, unless it stands for a panel.
   * @internal
   */
  readonly fits: true | undefined;
  readonly #engine: Engine;
  /** This and the pixels' view are kept, so that a frame leaves no garbage. */
  readonly #request: FrameRequest & { readonly renderer: number };
  #pixels = new Uint8ClampedArray(0);

  /** @internal */
  constructor(engine: Engine, device: Device, target: "memory" | "canvas", slots?: readonly Slot[]) {
    this.#engine = engine;
    this.fits = (target === "canvas" && device === "rgba") || undefined;
    this.#request = { renderer: engine.newId(), size: { width: 0, height: 0 }, frame: {}, pixelRatio: 1, clock: undefined, slots, fits: this.fits };
    engine.call("openRenderer", { ...this.#request, device, target });
  }

  /** Draws a frame into `into`, such as an `ImageData` of the frame's size, or else into new pixels. */
  render(frame: Frame & Size, into?: Pixels): Pixels {
    const { width, height } = frame;
    if (into && (into.width !== width || into.height !== height)) {
      throw new RangeError("the pixels to draw into must have the frame's size");
    }
    const data = this.peek(frame, frame, 1);
    into?.data.set(data);
    return into ?? { width, height, data: data.slice() };
  }

  /** The bytes in use for layers' buffers and for painting. */
  get bufferBytes(): number {
    return this.#engine.call("bufferBytes", this.#request) as number;
  }

  /** Gives its buffers back to the backdrop, which otherwise holds them for as long as it lives. */
  dispose(): void {
    this.#engine.call("closeRenderer", this.#request);
  }

  /**
   * Draws a frame, and lends its pixels until the backdrop's next call.
   * @internal
   */
  peek(size: Size, frame: Frame, pixelRatio: number, clock?: number): Uint8ClampedArray<ArrayBuffer> {
    const request = this.#request;
    request.size = size;
    request.frame = frame;
    request.pixelRatio = pixelRatio;
    request.clock = clock;
    const start = this.#engine.draw(request);
    const { buffer } = this.#engine;
    const length = 4 * size.width * size.height;
    const last = this.#pixels;
    if (last.buffer !== buffer || last.byteOffset !== start || last.length !== length) {
      this.#pixels = new Uint8ClampedArray(buffer, start, length);
    }
    return this.#pixels;
  }
}
