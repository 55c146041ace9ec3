import type { FrameRequest, Selection } from "../frame.js";
import type { Engine } from "./engine.js";

/** A renderer inside the module. */
export class Handle {
  /** What its piece answered when it was opened. */
  readonly answer: unknown;
  readonly #engine: Engine;
  /** They are kept, so that a frame leaves no garbage. */
  readonly #arguments: { readonly renderer: number; parts: readonly Selection[] | undefined; request: FrameRequest | undefined };
  /** Those that the module has read. */
  #parts: readonly Selection[] | undefined;

  constructor(engine: Engine, piece: "pixels" | "panel" | "webgl", options: object) {
    this.#engine = engine;
    this.#arguments = { renderer: engine.newId(), parts: undefined, request: undefined };
    this.answer = engine.callPiece(piece, { ...this.#arguments, ...options });
  }

  get bufferBytes(): number {
    return this.#engine.call("bufferBytes", this.#arguments) as number;
  }

  /**
   * Draws each of the `parts`, and gives the address of the pixels or commands. A frame that selects layers overrules a
   * lone part. They are read again only when they are another array.
   */
  draw(request: FrameRequest, parts: readonly Selection[]): number {
    this.#arguments.request = request;
    this.#arguments.parts = parts === this.#parts ? undefined : parts;
    const address = this.#engine.draw(this.#arguments);
    this.#parts = parts;
    return address;
  }

  dispose(): void {
    this.#engine.call("closeRenderer", this.#arguments);
  }
}
