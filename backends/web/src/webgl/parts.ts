import { MultiplaneError } from "../errors.js";
import type { FrameRequest, Selection } from "../frame.js";
import type { Engine } from "../module/engine.js";
import { Handle } from "../module/handle.js";
import { Driver } from "./driver.js";
import type { Shader } from "./programs.js";

/** The parts of a frame in one WebGL2 context. It starts afresh after the context was lost. */
export class GlParts {
  readonly #engine: Engine;
  readonly #gl: WebGL2RenderingContext;
  readonly #isOnCanvas: true | undefined;
  #device: { readonly handle: Handle; readonly driver: Driver } | undefined;
  /** The address of the prepared frame's commands, and how many parts they draw. */
  #commands = 0;
  #prepared = 0;
  #isDisposed = false;

  /** `isOnCanvas` is for a lone part on a canvas that shows the page behind it. */
  constructor(engine: Engine, gl: WebGL2RenderingContext, isOnCanvas?: true) {
    this.#engine = engine;
    this.#gl = gl;
    this.#isOnCanvas = isOnCanvas;
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  get textureBytes(): number {
    return this.#device?.handle.bufferBytes ?? 0;
  }

  prepare(request: FrameRequest, parts: readonly Selection[]): void {
    const gl = this.#gl;
    if (this.#isDisposed) throw new MultiplaneError("a renderer or a screen must not be used after dispose()");
    this.#prepared = 0;
    if (gl.isContextLost()) return;
    const { handle, driver } = (this.#device ??= this.#open());
    try {
      this.#commands = handle.draw(request, parts);
      driver.run(this.#engine.buffer, this.#commands, 0, true);
    } catch (error) {
      // The module may now count on textures that were never made.
      this.#close();
      throw error;
    }
    this.#prepared = parts.length;
    gl.viewport(0, 0, request.size.width, request.size.height);
  }

  draw(part: number, isUpsideDown: boolean): void {
    if (part < this.#prepared) this.#device?.driver.run(this.#engine.buffer, this.#commands, 1 + part, isUpsideDown);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#close();
  }

  #open(): { handle: Handle; driver: Driver } {
    const longestSide = this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE) as number;
    const handle = new Handle(this.#engine, "webgl", { longestSide, isOnCanvas: this.#isOnCanvas });
    return { handle, driver: new Driver(this.#gl, handle.answer as Shader[]) };
  }

  #close(): void {
    const device = this.#device;
    this.#device = undefined;
    device?.driver.dispose();
    device?.handle.dispose();
  }

  readonly #onLost = (event: Event): void => {
    // Without this, the browser never restores it.
    event.preventDefault();
    this.#close();
  };
}
