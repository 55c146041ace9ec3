/**
 * Backdrops in PixiJS 8. Importing this teaches `Assets` to load recipes, and built-in biomes as `multiplane:ID`.
 *
 * ```js
 * const scenery = new Scenery(await Assets.load("multiplane:forest"));
 * world.addChild(scenery.slots("back", "mid", "near"), player, scenery.slots("fg"));
 * ```
 *
 * @module
 */

import { CanvasSource, Container, ExtensionType, Matrix, Point, RenderContainer, Sprite, Texture, extensions, path } from "pixi.js";
import type { LoaderParser, Renderer, WebGLRenderer } from "pixi.js";

import type { Backdrop } from "./backdrop.js";
import type { Eye } from "./engines/eye.js";
import { type AssetOptions, loadBackdrop } from "./engines/load.js";
import { BaseScenery } from "./engines/scenery.js";
import type { Shot } from "./shot.js";

export type { AssetOptions } from "./engines/load.js";
export type { Steering } from "./engines/scenery.js";

const BUILT_IN = "multiplane:";

extensions.add({
  extension: ExtensionType.LoadParser,
  id: "multiplane",
  test: (url) => url.startsWith(BUILT_IN) || path.extname(url) === ".toml",
  load(url, asset) {
    const source = url.startsWith(BUILT_IN) ? { biome: url.slice(BUILT_IN.length).replace(/\?.*/, "") } : { url };
    // The loader is not told of the renderer, and WebGL2 is PixiJS's first choice.
    return loadBackdrop(source, { gpu: "WebGL2RenderingContext" in globalThis, ...asset?.data });
  },
} satisfies LoaderParser<Backdrop, AssetOptions>);

/** Its objects fill the view. The camera is the transform of the container that they are added to. */
export class Scenery extends BaseScenery<Container, Renderer> {
  /** How much of that container's position on the screen is a shake. That moves every layer alike, whatever its parallax. */
  readonly shake = new Point();
  readonly #start = performance.now();
  readonly #camera = new Matrix();
  #lastRenderer: Renderer | undefined;

  /** The frame that was last drawn, to ask questions of. */
  shot(): Shot | undefined {
    return this.shotOf(this.#lastRenderer);
  }

  /** @internal */
  protected makeNode(part: number): Container {
    const node = new Container({ label: "scenery" });
    let sprite: Sprite | undefined;
    node.onRender = (renderer) => {
      const eye = this.#follow(node, renderer);
      if (!isOnWebGL2(renderer)) sprite = this.#show(eye.painted(part), node, sprite, eye.pixelRatio);
      else if (node.children.length === 0) node.addChild(new RenderContainer({ render: (it) => draw(it as WebGLRenderer, this.eye(it), part) }));
    };
    node.once("destroyed", () => {
      sprite?.destroy(true);
      this.removePart(part);
    });
    return node;
  }

  #follow(node: Container, renderer: Renderer): Eye {
    const eye = this.eye((this.#lastRenderer = renderer));
    const { rootViewPort, rootRenderTarget } = renderer.renderTarget;
    const { a, b, tx, ty } = node.getGlobalTransform(this.#camera, false);
    eye.size.width = rootViewPort.width;
    eye.size.height = rootViewPort.height;
    eye.pixelRatio = rootRenderTarget.resolution;
    eye.zoom = Math.sqrt(a * a + b * b);
    eye.rotation = Math.atan2(b, a);
    eye.view.x = tx - (eye.shake.x = this.shake.x);
    eye.view.y = ty - (eye.shake.y = this.shake.y);
    eye.seconds = (performance.now() - this.#start) / 1000;
    eye.aim();
    return eye;
  }

  /** Lays the CPU's pixels over the view, by undoing the camera. */
  #show(canvas: HTMLCanvasElement, node: Container, last: Sprite | undefined, pixelRatio: number): Sprite {
    const sprite = last ?? node.addChild(new Sprite(new Texture({ source: new CanvasSource({ resource: canvas }), dynamic: true })));
    sprite.texture.source.update();
    const undo = this.#camera.invert();
    sprite.position.set(undo.tx, undo.ty);
    sprite.rotation = Math.atan2(undo.b, undo.a);
    sprite.scale.set(Math.hypot(undo.a, undo.b) / pixelRatio);
    return sprite;
  }
}

function isOnWebGL2(renderer: Renderer): boolean {
  return "gl" in renderer && renderer.context.webGLVersion === 2;
}

function draw(renderer: WebGLRenderer, eye: Eye, part: number): void {
  const { gl } = renderer;
  const { renderTarget: target, viewport, projectionMatrix } = renderer.renderTarget;
  // That is the blending which a draw leaves.
  renderer.state.setBlendMode("normal");
  const parts = eye.prepared(gl);

  // Under a filter, the target is a texture of some of the view.
  const { offset } = renderer.globalUniforms.globalUniformData;
  const width = Math.round((eye.size.width * target.resolution) / eye.pixelRatio);
  const height = Math.round((eye.size.height * target.resolution) / eye.pixelRatio);
  const top = viewport.y - Math.round(offset.y * target.resolution);
  gl.viewport(viewport.x - Math.round(offset.x * target.resolution), target.isRoot ? target.pixelHeight - top - height : top, width, height);
  parts.draw(part, projectionMatrix.d > 0);
  gl.viewport(viewport.x, target.isRoot ? target.pixelHeight - viewport.y - viewport.height : viewport.y, viewport.width, viewport.height);
}
