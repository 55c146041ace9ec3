/**
 * Draws a backdrop in a game's own WebGL2 context.
 *
 * ```js
 * const renderer = new WebGlRenderer(backdrop, gl, [{ through: { slot: "near" } }, { slots: ["fg"] }]);
 * renderer.prepare({ camera: [x, y] });
 * renderer.draw(0); // Then the game's sprites,
 * renderer.draw(1); // and then its HUD.
 * ```
 *
 * @module
 */

import { Backdrop } from "./backdrop.js";
import type { FrameRequest, Selection, Size, View } from "./frame.js";
import type { Engine } from "./module/engine.js";
import { type Shot, shoot } from "./shot.js";
import { GlParts } from "./webgl/parts.js";

/**
 * Keep one for each view. It goes on after its context has been lost and restored.
 *
 * Its calls put back every binding and switch of the context. They may leave the blending at premultiplied source-over.
 * `prepare` also leaves the viewport at the frame's size, and may reset the colour mask and the layout of unpacked rows.
 */
export class WebGlRenderer {
  readonly #engine: Engine;
  readonly #parts: GlParts;
  readonly #selections: readonly Selection[];
  readonly #canvas: Size;
  readonly #request: FrameRequest;

  /** `parts` are what it draws with one call each, from far to near. The default is one part with every layer. */
  constructor(backdrop: Backdrop, gl: WebGL2RenderingContext, parts: readonly Selection[] = [{}]) {
    if (!("texStorage2D" in gl)) throw new TypeError("the context must be WebGL2");
    this.#engine = Backdrop.engineOf(backdrop);
    this.#parts = new GlParts(this.#engine, gl);
    this.#selections = [...parts];
    this.#canvas = gl.canvas;
    this.#request = { size: gl.canvas, frame: {}, pixelRatio: 1, fits: true };
  }

  /**
   * Paints what has come into view, off screen. As on a screen, a view with no `zoom`, `scale` or `designHeight` is fitted
   * to the biome's design height.
   *
   * @param size In the device's pixels. The default is the canvas's.
   */
  prepare(view: View, size: Size & { readonly pixelRatio?: number } = this.#canvas): void {
    const request = this.#request;
    request.frame = view;
    request.size = size;
    request.pixelRatio = size.pixelRatio ?? 1;
    this.#parts.prepare(request, this.#selections);
  }

  /**
   * Draws a part of the prepared frame over the viewport, within the scissor and the stencil. It neither tests nor writes depth.
   *
   * @param isUpsideDown For a texture whose first row is the top of the picture.
   */
  draw(part = 0, isUpsideDown = false): void {
    if (!Number.isInteger(part) || part < 0 || part >= this.#selections.length) throw new RangeError(`there is no part ${part}`);
    this.#parts.draw(part, isUpsideDown);
  }

  /** The frame that was last prepared, to ask questions of. */
  shot(): Shot {
    return shoot(this.#engine, this.#request);
  }

  /** The bytes of all its textures. */
  get textureBytes(): number {
    return this.#parts.textureBytes;
  }

  /** Deletes all that it has made in the context. */
  dispose(): void {
    this.#parts.dispose();
  }
}
