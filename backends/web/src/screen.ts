import { MultiplaneError } from "./errors.js";
import type { Frame, FrameRequest, Size, Slot, View } from "./frame.js";
import type { Engine } from "./module/engine.js";
import { CpuPainter, type Painter } from "./painter.js";
import type { Device } from "./renderer.js";
import { type Shot, shoot } from "./shot.js";
import { type CanvasSize, watchSize } from "./size.js";
import { GpuPainter } from "./webgl/painter.js";
import { hasGpu } from "./webgl/probe.js";

export interface ScreenOptions {
  /** The slots that this canvas shows, unless a frame says otherwise. The default is all. */
  readonly slots?: readonly Slot[] | undefined;
  readonly device?: Device | undefined;
  /** Whether it draws with WebGL2, if the canvas can. A panel never does. The default is the backdrop's `gpu`. */
  readonly gpu?: boolean | undefined;
  /** Whether a canvas on a page is given a pixel for each of the device's that it covers. The default is true. */
  readonly autoResize?: boolean | undefined;
  /** The most pixels for each CSS pixel. A frame's cost grows with its square. */
  readonly maxPixelRatio?: number | undefined;
}

/** A browser that takes a canvas's memory away gives it back blank. */
const RESTORED = ["contextrestored", "webglcontextrestored"];

/**
 * A canvas that shows a backdrop. Its views count in CSS pixels, so they look alike on every display.
 * A frame with no `zoom`, `scale` or `designHeight` is fitted to the biome's design height.
 */
export class Screen {
  /** Whether it draws with WebGL2, and not with the CPU. */
  readonly gpu: boolean;
  readonly #engine: Engine;
  readonly #canvas: HTMLCanvasElement | OffscreenCanvas;
  readonly #painter: Painter;
  /** It is kept, so that a frame leaves no garbage. */
  readonly #request: FrameRequest;
  readonly #stopWatching: (() => void) | undefined;
  #shown: Frame | undefined;
  #shownClock: number | undefined;
  #animation: number | undefined;

  /** @internal */
  constructor(engine: Engine, canvas: HTMLCanvasElement | OffscreenCanvas, options: ScreenOptions) {
    const { slots, device = "rgba", gpu, autoResize = true, maxPixelRatio = Infinity } = options;
    if (!(maxPixelRatio > 0)) throw new RangeError("maxPixelRatio must be above 0");
    const onGpu = device === "rgba" && (gpu ?? hasGpu()) ? GpuPainter.open(engine, canvas, { slots }) : undefined;
    const context = onGpu ? null : (canvas as OffscreenCanvas).getContext("2d");
    const painter = onGpu ?? (context && new CpuPainter(engine, context, device, { slots }));
    if (!painter) throw new MultiplaneError("the canvas already has a context of another kind");
    this.gpu = painter === onGpu;
    this.#engine = engine;
    this.#canvas = canvas;
    this.#painter = painter;
    this.#request = { size: canvas, frame: {}, pixelRatio: 1, clock: undefined, fits: device === "rgba" || undefined };
    for (const event of RESTORED) canvas.addEventListener(event, this.#redraw);
    if ("style" in canvas && autoResize) this.#stopWatching = watchSize(canvas, this.resize.bind(this), maxPixelRatio);
  }

  /** The canvas's size now. */
  get size(): CanvasSize {
    const { width, height } = this.#canvas;
    return { width, height, pixelRatio: this.#request.pixelRatio };
  }

  /** Replaces what the canvas shows. */
  draw(frame: Frame = {}): void {
    this.#draw(frame, undefined);
  }

  #draw(frame: Frame, clock: number | undefined): void {
    this.#request.frame = frame;
    this.#request.clock = clock;
    this.#painter.paint(this.#request);
    this.#shown = frame;
    this.#shownClock = clock;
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
    this.#request.pixelRatio = pixelRatio;
    Object.assign(this.#canvas, { width, height });
    this.#redraw();
  }

  /** A frame of this canvas to ask questions of. Its points on the screen are in CSS pixels. */
  shot(view: View = {}): Shot {
    return shoot(this.#engine, { ...this.#request, frame: view, clock: undefined });
  }

  /** Stops, lets go of the canvas, and gives its buffers back to the backdrop. */
  dispose(): void {
    this.stop();
    this.#stopWatching?.();
    for (const event of RESTORED) this.#canvas.removeEventListener(event, this.#redraw);
    this.#painter.dispose();
  }
}
