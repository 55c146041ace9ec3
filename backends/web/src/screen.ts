import type { Engine } from "./engine.js";
import { MultiplaneError } from "./errors.js";
import type { Frame, Size, Slot, View } from "./frame.js";
import { type Device, Renderer } from "./renderer.js";
import { type Shot, shoot } from "./shot.js";
import { type CanvasSize, watchSize } from "./size.js";

export interface ScreenOptions {
  /** The slots that this canvas shows, unless a frame says otherwise. The default is all. */
  readonly slots?: readonly Slot[] | undefined;
  readonly device?: Device | undefined;
  /** Whether a canvas on a page is given a pixel for each of the device's that it covers. The default is true. */
  readonly autoResize?: boolean | undefined;
  /** The most pixels for each CSS pixel. A frame's cost grows with its square. */
  readonly maxPixelRatio?: number | undefined;
}

/**
 * A canvas that shows a backdrop. Its views count in CSS pixels, so they look alike on every display.
 * A frame with no `zoom`, `scale` or `designHeight` is fitted to the biome's design height.
 */
export class Screen {
  readonly #engine: Engine;
  readonly #renderer: Renderer;
  readonly #context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  readonly #stopWatching: (() => void) | undefined;
  #pixelRatio = 1;
  #shown: Frame | undefined;
  #shownClock: number | undefined;
  #image: ImageData | undefined;
  #animation: number | undefined;

  /** @internal */
  constructor(engine: Engine, canvas: HTMLCanvasElement | OffscreenCanvas, options: ScreenOptions) {
    const { slots, device = "rgba", autoResize = true, maxPixelRatio = Infinity } = options;
    if (!(maxPixelRatio > 0)) throw new RangeError("maxPixelRatio must be above 0");
    const isElement = "style" in canvas;
    const context = isElement ? canvas.getContext("2d") : canvas.getContext("2d");
    if (!context) throw new MultiplaneError("the canvas already has a context that is not 2d");
    this.#engine = engine;
    this.#context = context;
    this.#renderer = new Renderer(engine, device, "canvas", slots);
    // A browser that takes a canvas's memory away gives it back blank.
    canvas.addEventListener("contextrestored", this.#redraw);
    if (isElement && autoResize) this.#stopWatching = watchSize(canvas, this.resize.bind(this), maxPixelRatio);
  }

  /** The canvas's size now. */
  get size(): CanvasSize {
    const { width, height } = this.#context.canvas;
    return { width, height, pixelRatio: this.#pixelRatio };
  }

  /** Replaces what the canvas shows. */
  draw(frame: Frame = {}): void {
    this.#draw(frame, undefined);
  }

  #draw(frame: Frame, clock: number | undefined): void {
    const { canvas } = this.#context;
    const pixels = this.#renderer.peek(canvas, frame, this.#pixelRatio, clock);
    this.#shown = frame;
    this.#shownClock = clock;
    if (pixels.length === 0) return;
    if (this.#image?.data !== pixels || this.#image.width !== canvas.width) this.#image = new ImageData(pixels, canvas.width);
    this.#context.putImageData(this.#image, 0, 0);
  }

  readonly #redraw = (): void => {
    if (this.#shown) this.#draw(this.#shown, this.#shownClock);
  };

  /**
   * Draws on each of the display's frames, until {@link stop} or an error. `frameAt` is given the
   * seconds since the start, which are also the frame's `time` unless it sets one.
   */
  play(frameAt: (time: number) => Frame = () => ({})): void {
    this.stop();
    let start: number | undefined;
    const step = (now: number): void => {
      const animation = this.#animation;
      const time = (now - (start ??= now)) / 1000;
      const frame = frameAt(time);
      // It may have stopped the screen, or played something else.
      if (this.#animation !== animation) return;
      this.#draw(frame, time);
      this.#animation = requestAnimationFrame(step);
    };
    this.#animation = requestAnimationFrame(step);
  }

  stop(): void {
    if (this.#animation !== undefined) cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
  }

  /** Sets the canvas's size in pixels, and draws the last frame again. A canvas on a page does this itself. */
  resize({ width, height, pixelRatio = 1 }: Size & { readonly pixelRatio?: number }): void {
    if (typeof width !== "number" || typeof height !== "number") throw new TypeError("width and height must be numbers");
    if (!(pixelRatio > 0)) throw new RangeError("pixelRatio must be above 0");
    this.#pixelRatio = pixelRatio;
    Object.assign(this.#context.canvas, { width, height });
    this.#redraw();
  }

  /** A frame of this canvas to ask questions of. Its points on the screen are in CSS pixels. */
  shot(view: View = {}): Shot {
    return shoot(this.#engine, this.size, view, this.#pixelRatio, this.#renderer.fits);
  }

  /** Stops, lets go of the canvas, and gives its buffers back to the backdrop. */
  dispose(): void {
    this.stop();
    this.#stopWatching?.();
    this.#context.canvas.removeEventListener("contextrestored", this.#redraw);
    this.#renderer.dispose();
  }
}
