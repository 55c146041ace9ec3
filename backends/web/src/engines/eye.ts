import { Backdrop } from "../backdrop.js";
import { MultiplaneError } from "../errors.js";
import { CpuPainter } from "../painter.js";
import { GlParts } from "../webgl/parts.js";
import type { BaseScenery } from "./scenery.js";

type Settings = Pick<BaseScenery<unknown, unknown>, "backdrop" | "frame" | "origin" | "baseZoom" | "parts">;

/** A scenery as one camera sees it. An adapter writes the camera into these fields, which makes no garbage, and calls {@link aim}. */
export class Eye {
  /** The view, in the device's pixels. */
  readonly size = { width: 0, height: 0 };
  pixelRatio = 1;
  zoom = 1;
  /** Radians clockwise. */
  rotation = 0;
  /** A point of the world, and where it would be in the view if that did not shake. */
  readonly world = { x: 0, y: 0 };
  readonly view = { x: 0, y: 0 };
  /** How far the view is shaken. */
  readonly shake = { x: 0, y: 0 };
  seconds = 0;
  readonly request;
  readonly #scenery: Settings;
  readonly #painters: { readonly canvas: HTMLCanvasElement; readonly painter: CpuPainter }[] = [];
  #glParts: GlParts | undefined;
  #isPrepared = false;

  constructor(scenery: Settings) {
    this.#scenery = scenery;
    const followed = { camera: [0, 0] as [number, number], shake: [0, 0] as [number, number], zoom: 1, rotation: 0, baseZoom: 1 };
    this.request = { size: this.size, frame: scenery.frame, pixelRatio: 1, clock: 0, fits: true as const, followed };
  }

  /** Starts a frame. */
  aim(): void {
    const { request, zoom, shake } = this;
    const { followed } = request;
    const { frame, origin, baseZoom } = this.#scenery;
    const cos = Math.cos(this.rotation);
    const sin = Math.sin(this.rotation);
    const middleX = this.size.width / this.pixelRatio / 2;
    const middleY = this.size.height / this.pixelRatio / 2;
    // A tween may take the zoom to nothing.
    const right = (middleX - this.view.x) / (zoom || 1);
    const down = (middleY - this.view.y) / (zoom || 1);
    followed.camera[0] = this.world.x + cos * right + sin * down - (origin ? origin[0] : middleX / baseZoom);
    followed.camera[1] = this.world.y + cos * down - sin * right - (origin ? origin[1] : middleY / baseZoom);
    // A backdrop is shaken before it is turned.
    followed.shake[0] = cos * shake.x + sin * shake.y;
    followed.shake[1] = cos * shake.y - sin * shake.x;
    followed.zoom = zoom / baseZoom;
    followed.baseZoom = baseZoom;
    followed.rotation = (this.rotation * 180) / Math.PI;
    request.frame = frame;
    request.pixelRatio = this.pixelRatio;
    request.clock = this.seconds;
    this.#isPrepared = false;
  }

  /** The parts in a context. The first call of a frame paints for them all, and changes the viewport. */
  prepared(gl: WebGL2RenderingContext): GlParts {
    this.#glParts ??= new GlParts(Backdrop.engineOf(this.#scenery.backdrop), gl);
    if (!this.#isPrepared) this.#glParts.prepare(this.request, this.#scenery.parts);
    this.#isPrepared = true;
    return this.#glParts;
  }

  /** Draws a part with the CPU, on a canvas that is the same one each time. */
  painted(part: number): HTMLCanvasElement {
    const { canvas, painter } = (this.#painters[part] ??= this.#openPainter(part));
    if (canvas.width !== this.size.width || canvas.height !== this.size.height) Object.assign(canvas, this.size);
    painter.paint(this.request);
    return canvas;
  }

  dispose(): void {
    this.#glParts?.dispose();
    this.#painters.forEach(({ painter }) => painter.dispose());
  }

  #openPainter(part: number): { canvas: HTMLCanvasElement; painter: CpuPainter } {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d");
    if (!context) throw new MultiplaneError("the browser has no room for another canvas");
    return { canvas, painter: new CpuPainter(Backdrop.engineOf(this.#scenery.backdrop), context, "rgba", this.#scenery.parts[part] ?? {}) };
  }
}
