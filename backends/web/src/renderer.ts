import { type Engine, text } from "./engine.js";
import { type Frame, type Pixels, type Size, packSelection, packView } from "./frame.js";

/** Full colour with transparency, or the picture as a 16-bit or a one-bit panel shows it. */
export type Device = "rgba" | "rgb565" | "mono";

/** Draws frames into memory. It keeps the buffers that make a pan cheap, so keep one for each view. */
export class Renderer {
  readonly #engine: Engine;
  readonly #id: number;

  /** @internal */
  constructor(engine: Engine, device: Device) {
    this.#engine = engine;
    this.#id = engine.newId();
    engine.call("openDevice", this.#id, text(device, "device"));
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
    return this.#engine.call("bufferBytes", this.#id) as number;
  }

  /** Gives its buffers back to the backdrop, which otherwise holds them for as long as it lives. */
  dispose(): void {
    this.#engine.call("closeDevice", this.#id);
  }

  /**
   * Draws a frame, and lends its pixels until the backdrop's next call.
   * @internal
   */
  peek(size: Size, frame: Frame, ratio: number): Uint8ClampedArray<ArrayBuffer> {
    const start = this.#engine.call("draw", this.#id, packView(size, frame, ratio), packSelection(frame));
    return this.#engine.peek(start as number, 4 * size.width * size.height);
  }
}
