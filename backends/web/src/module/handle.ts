import type { FrameRequest, Selection } from "../frame.js";
import type { Engine } from "./engine.js";

/** A renderer inside the module. It draws each of its `parts`, and a frame that selects layers overrules a lone one. */
export class Handle {
  /** What its piece answered when it was opened. */
  readonly answer: unknown;
  readonly #engine: Engine;
  /** They are kept, so that a frame leaves no garbage. */
  readonly #arguments: { readonly renderer: number; readonly parts: readonly Selection[]; request: FrameRequest | undefined };

  constructor(engine: Engine, piece: "pixels" | "panel" | "webgl", parts: readonly Selection[], options: object) {
    this.#engine = engine;
    this.#arguments = { renderer: engine.newId(), parts, request: undefined };
    this.answer = engine.callPiece(piece, { ...this.#arguments, ...options });
  }

  get bufferBytes(): number {
    return this.#engine.call("bufferBytes", this.#arguments) as number;
  }

  /** Gives the address of the frame's pixels or commands. */
  draw(request: FrameRequest): number {
    this.#arguments.request = request;
    return this.#engine.draw(this.#arguments);
  }

  dispose(): void {
    this.#engine.call("closeRenderer", this.#arguments);
  }
}
