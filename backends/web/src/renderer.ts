import { MultiplaneError } from "./errors.js";
import type { Frame, FrameRequest, Pixels, Selection, Size } from "./frame.js";
import type { Engine } from "./module/engine.js";
import { Handle } from "./module/handle.js";

/** Full colour with transparency, or the picture as a 16-bit or a one-bit panel shows it. */
export type Device = "rgba" | "rgb565" | "mono";

/** Draws frames into memory. It keeps the buffers that make a pan cheap, so keep one for each view. */
export class Renderer {
  readonly #engine: Engine;
  readonly #handle: Handle;
  readonly #parts: readonly Selection[];
  /** This and the pixels' view are kept, so that a frame leaves no garbage. */
  readonly #request: FrameRequest = { size: { width: 0, height: 0 }, frame: {}, pixelRatio: 1 };
  #pixels = new Uint8ClampedArray(0);

  /**
   * `onCanvas` is the part that a canvas shows, if the pixels go on one.
   * @internal
   */
  constructor(engine: Engine, device: Device, onCanvas?: Selection) {
    if (!["rgba", "rgb565", "mono"].includes(device)) throw new MultiplaneError("device must be rgba, rgb565 or mono");
    this.#engine = engine;
    this.#handle = new Handle(engine, device === "rgba" ? "pixels" : "panel", { device, isOnCanvas: onCanvas });
    this.#parts = [onCanvas ?? {}];
  }

  /** Draws a frame into `into`, such as an `ImageData` of the frame's size, or else into new pixels. */
  render(frame: Frame & Size, into?: Pixels): Pixels {
    const { width, height } = frame;
    if (into && (into.width !== width || into.height !== height)) {
      throw new RangeError("the pixels to draw into must have the frame's size");
    }
    this.#request.size = this.#request.frame = frame;
    const data = this.peek(this.#request);
    into?.data.set(data);
    return into ?? { width, height, data: data.slice() };
  }

  /** The bytes in use for layers' buffers and for painting. */
  get bufferBytes(): number {
    return this.#handle.bufferBytes;
  }

  /** Gives its buffers back to the backdrop, which otherwise holds them for as long as it lives. */
  dispose(): void {
    this.#handle.dispose();
  }

  /**
   * Draws a frame, and lends its pixels until the backdrop's next call.
   * @internal
   */
  peek(request: FrameRequest): Uint8ClampedArray<ArrayBuffer> {
    const start = this.#handle.draw(request, this.#parts);
    const { buffer } = this.#engine;
    const length = 4 * request.size.width * request.size.height;
    const last = this.#pixels;
    if (last.buffer !== buffer || last.byteOffset !== start || last.length !== length) {
      this.#pixels = new Uint8ClampedArray(buffer, start, length);
    }
    return this.#pixels;
  }
}
