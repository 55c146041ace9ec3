import type { FrameRequest, Selection } from "../frame.js";
import type { Engine } from "../module/engine.js";
import type { Painter } from "../painter.js";
import { GlParts } from "./parts.js";

/** The drawing buffer is kept, so that the page can read a still picture as it can a 2D canvas. */
const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false, preserveDrawingBuffer: true };

export class GpuPainter implements Painter {
  readonly #gl: WebGL2RenderingContext;
  readonly #parts: GlParts;
  readonly #selections: readonly Selection[];

  private constructor(gl: WebGL2RenderingContext, parts: GlParts, part: Selection) {
    this.#gl = gl;
    this.#parts = parts;
    this.#selections = [part];
  }

  /** It gives `undefined` if the canvas cannot have a WebGL2 context. */
  static open(engine: Engine, canvas: HTMLCanvasElement | OffscreenCanvas, part: Selection): GpuPainter | undefined {
    const gl = (canvas as OffscreenCanvas).getContext("webgl2", ATTRIBUTES);
    return gl ? new GpuPainter(gl, new GlParts(engine, gl, true), part) : undefined;
  }

  paint(request: FrameRequest): void {
    const gl = this.#gl;
    this.#parts.prepare(request, this.#selections);
    // A browser may give a huge canvas fewer pixels than it asks for.
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.#parts.draw(0, false);
  }

  dispose(): void {
    this.#parts.dispose();
  }
}
