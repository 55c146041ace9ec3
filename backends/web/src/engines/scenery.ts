/** What the adapters share. */

import { Backdrop } from "../backdrop.js";
import type { Point, Selection, Slot, View } from "../frame.js";
import { type Shot, shoot } from "../shot.js";
import { Eye } from "./eye.js";

/** The keys of a view that an engine's camera does not decide. */
export type Steering = Omit<View, "camera" | "zoom" | "shake" | "rotation">;

/** A backdrop in an engine's scene. It makes the objects that draw its layers among the sprites. */
export abstract class BaseScenery<Node, Camera> {
  /** It has the biome, the palette and the tier. */
  readonly backdrop: Backdrop;
  /** It is read on each frame. With no `scale` or `designHeight`, the backdrop is fitted to its biome's design height. */
  frame: Steering = {};
  /** Where the camera's centre is in the world when the backdrop's is at 0, 0. The default is that of an unscrolled view. */
  origin: Point | undefined;
  /** The camera's zoom that counts as none, for a game that zooms to fit the window or the pixel ratio. */
  baseZoom = 1;
  /** @internal */
  parts: readonly Selection[] = [];
  readonly #eyes = new Map<Camera, Eye>();
  #liveParts = 0;

  constructor(backdrop: Backdrop) {
    if (!(backdrop instanceof Backdrop)) throw new TypeError("a scenery needs a backdrop that has loaded");
    this.backdrop = backdrop;
  }

  /** An object that draws these slots. Make the objects in the order that they are drawn. */
  slots(...slots: Slot[]): Node {
    return this.layers({ slots });
  }

  /** An object that draws a range of layers, or by default all. */
  layers(selection: Selection = {}): Node {
    this.#liveParts++;
    this.parts = [...this.parts, selection];
    return this.makeNode(this.parts.length - 1);
  }

  /** @internal */
  protected abstract makeNode(part: number): Node;

  /** @internal */
  eye(camera: Camera): Eye {
    let eye = this.#eyes.get(camera);
    if (!eye) this.#eyes.set(camera, (eye = new Eye(this)));
    return eye;
  }

  /** @internal */
  shotOf(camera: Camera | undefined): Shot | undefined {
    const eye = camera && this.#eyes.get(camera);
    return eye ? shoot(Backdrop.engineOf(this.backdrop), eye.request) : undefined;
  }

  /** @internal */
  forget(camera: Camera): void {
    this.#eyes.get(camera)?.dispose();
    this.#eyes.delete(camera);
  }

  /**
   * Its buffers and textures go with its last object.
   * @internal
   */
  removePart(part: number): void {
    this.parts = this.parts.map((kept, at) => (at === part ? { slots: [] } : kept));
    if (--this.#liveParts > 0) return;
    for (const camera of this.#eyes.keys()) this.forget(camera);
    this.parts = [];
  }
}
