/**
 * Backdrops in Phaser 4. Importing this gives each scene `load.backdrop` and `add.scenery`.
 *
 * ```js
 * new Phaser.Game(withWebGL2({ scene }));
 * this.load.backdrop("forest"); // In `preload`.
 * this.add.scenery("forest").slots("back", "mid", "near"); // In `create`.
 * ```
 *
 * @module
 */

import Phaser from "phaser";

import type { Backdrop } from "./backdrop.js";
import { BUILT_IN } from "./biomes.js";
import type { Eye } from "./engines/eye.js";
import { type AssetOptions, loadBackdrop } from "./engines/load.js";
import { BaseScenery } from "./engines/scenery.js";
import type { Shot } from "./shot.js";

export type { AssetOptions } from "./engines/load.js";
export type { Steering } from "./engines/scenery.js";

type Camera = Phaser.Cameras.Scene2D.Camera;
type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;
type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;

/* eslint-disable @typescript-eslint/no-namespace -- Phaser's types are in a global namespace. */
declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Loads the recipe at `url`. With none, `key` is a built-in biome's id, or the recipe is `key.toml`. */
      backdrop(key: string, url?: string, options?: AssetOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** Shows a backdrop, or the one that was loaded with this key. Its `slots` and `layers` add the objects. */
      scenery(backdrop: string | Backdrop): Scenery;
    }
  }
}
/* eslint-enable @typescript-eslint/no-namespace */

/**
 * A game's config with a WebGL2 context, if the browser has one. Phaser itself asks for WebGL 1, where the CPU draws the
 * backdrop. A config that has a `context`, `smoothPixelArt` or a `type` without WebGL is given back as it is.
 */
export function withWebGL2(config: Phaser.Types.Core.GameConfig): Phaser.Types.Core.GameConfig {
  const settings = new Phaser.Core.Config(config);
  if (config.context || settings.smoothPixelArt || ![Phaser.AUTO, Phaser.WEBGL].includes(settings.renderType)) return config;
  const canvas = config.canvas ?? document.createElement("canvas");
  const { transparent: alpha, antialiasGL: antialias, stencil, desynchronized, premultipliedAlpha, preserveDrawingBuffer } = settings;
  const { powerPreference, failIfMajorPerformanceCaveat } = settings;
  const attributes = { alpha, antialias, stencil, desynchronized, premultipliedAlpha, preserveDrawingBuffer, powerPreference, failIfMajorPerformanceCaveat };
  // Phaser's types allow only a 2D context here, but its renderer takes this.
  const context = canvas.getContext("webgl2", attributes) as CanvasRenderingContext2D | null;
  return context ? { ...config, type: Phaser.WEBGL, canvas, context } : config;
}

/** Its objects fill the view of each camera that draws them, and follow that camera. */
export class Scenery extends BaseScenery<Phaser.GameObjects.Extern, Camera> {
  readonly #scene: Phaser.Scene;
  /** The frame in which each camera was last followed. */
  readonly #followed = new WeakMap<Camera, number>();
  #frames = 0;
  #seconds = 0;

  constructor(scene: Phaser.Scene, backdrop: Backdrop) {
    super(backdrop);
    this.#scene = scene;
    const { events } = scene.sys;
    const tick = (_: number, delta: number): number => (this.#seconds += delta / 1000);
    const count = (): number => this.#frames++;
    events.on(Phaser.Scenes.Events.UPDATE, tick).on(Phaser.Scenes.Events.PRE_RENDER, count);
    events.once(Phaser.Scenes.Events.SHUTDOWN, () => events.off(Phaser.Scenes.Events.UPDATE, tick).off(Phaser.Scenes.Events.PRE_RENDER, count));
  }

  /** The frame that a camera last drew, to ask questions of. */
  shot(camera = this.#scene.cameras.main): Shot | undefined {
    return this.shotOf(camera);
  }

  /** @internal */
  protected makeNode(part: number): Phaser.GameObjects.Extern {
    return this.#scene.add.existing(new Layers(this.#scene, this, part));
  }

  /** @internal */
  follow(camera: Camera): Eye {
    const eye = this.eye(camera);
    const last = this.#followed.get(camera);
    if (last === this.#frames) return eye;
    if (last === undefined) camera.once(Phaser.Cameras.Scene2D.Events.DESTROY, () => this.forget(camera));
    this.#followed.set(camera, this.#frames);

    const matrix = camera.getViewMatrix(true);
    eye.size.width = Math.round(camera.width);
    eye.size.height = Math.round(camera.height);
    eye.zoom = camera.zoom;
    eye.rotation = Math.atan2(matrix.b, matrix.a);
    // The matrix is too coarse to give the scroll, but only it tells the shake.
    eye.world.x = camera.scrollX + (eye.view.x = camera.width * camera.originX);
    eye.world.y = camera.scrollY + (eye.view.y = camera.height * camera.originY);
    const shakes = camera.shakeEffect.isRunning;
    eye.shake.x = shakes ? matrix.getX(eye.world.x, eye.world.y) - eye.view.x : 0;
    eye.shake.y = shakes ? matrix.getY(eye.world.x, eye.world.y) - eye.view.y : 0;
    eye.seconds = this.#seconds;
    eye.aim();
    return eye;
  }
}

/** It has an Extern's depth and visibility, but not its way of drawing, which resets the whole context twice. */
class Layers extends Phaser.GameObjects.Extern {
  readonly #scenery: Scenery;
  readonly #part: number;
  /** The CPU's pixels for each camera. */
  readonly #images = new Map<Camera, Phaser.GameObjects.Image>();
  readonly #undo = new Phaser.GameObjects.Components.TransformMatrix();
  #normal: Phaser.Types.Renderer.WebGL.WebGLGlobalParameters | undefined;

  constructor(scene: Phaser.Scene, scenery: Scenery, part: number) {
    super(scene);
    this.#scenery = scenery;
    this.#part = part;
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      for (const image of this.#images.values()) {
        image.texture.manager.remove(image.texture);
        image.destroy();
      }
      scenery.removePart(part);
    });
  }

  // Phaser calls these two with the object as an argument, and not always as `this`.

  renderWebGL(renderer: WebGLRenderer, self: Layers, context: DrawingContext): void {
    const camera = context.camera as Camera;
    const { gl, glWrapper } = renderer;
    if (!(gl instanceof WebGL2RenderingContext)) {
      const image = self.#image(camera);
      image.renderWebGLStep(renderer, image, context, self.#undo);
      return;
    }
    const eye = self.#scenery.follow(camera);
    renderer.renderNodes.finishBatch();
    context.beginDraw();
    // That is the blending which a draw leaves.
    glWrapper.updateBlend((self.#normal ??= { blend: renderer.blendModes[Phaser.BlendModes.NORMAL] }));
    const parts = eye.prepared(gl);
    // A camera with filters or an alpha has a framebuffer of its own.
    const { width, height } = eye.size;
    gl.viewport(context.useCanvas ? camera.x : 0, context.height - height - (context.useCanvas ? camera.y : 0), width, height);
    parts.draw(self.#part, false);
    glWrapper.updateViewport(context.state, true);
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer, self: Layers, camera: Camera): void {
    const image = self.#image(camera);
    renderer.batchSprite(image, image.frame, camera, self.#undo);
  }

  /** Draws with the CPU, and sets `#undo` to what lays the image over the camera's view. */
  #image(camera: Camera): Phaser.GameObjects.Image {
    const canvas = this.#scenery.follow(camera).painted(this.#part);
    const { textures } = this.scene.sys;
    let image = this.#images.get(camera);
    if (!image) this.#images.set(camera, (image = new Phaser.GameObjects.Image(this.scene, 0, 0, "__DEFAULT").setOrigin(0)));
    const { texture, frame } = image;
    if (texture.getSourceImage() === canvas && frame.width === canvas.width && frame.height === canvas.height) frame.source.update();
    else {
      image.setTexture(textures.addCanvas(Phaser.Utils.String.UUID(), canvas)?.key ?? "__MISSING");
      if (texture.key !== "__DEFAULT") textures.remove(texture);
    }
    this.#undo.copyFrom(camera.getViewMatrix(true)).invert();
    return image;
  }
}

/** The backdrop is made while the loader waits, so that its progress and its errors are those of any file. */
class BackdropFile extends Phaser.Loader.File {
  readonly #source: { biome: string } | undefined;
  readonly #options: AssetOptions;

  constructor(loader: Phaser.Loader.LoaderPlugin, key: string, url: string | undefined, options: AssetOptions) {
    super(loader, { type: "backdrop", key, extension: "toml", cache: cacheOf(loader.scene), ...(url === undefined ? {} : { url }) });
    this.#source = url === undefined && BUILT_IN.includes(key) ? { biome: key } : undefined;
    this.#options = options;
  }

  override load(): void {
    const { loader } = this;
    const { renderer } = loader.scene.sys;
    const gpu = "gl" in renderer && renderer.gl instanceof WebGL2RenderingContext;
    this.state = Phaser.Loader.FILE_LOADING;
    this.src = Phaser.Loader.GetURL(this, loader.baseURL);
    loadBackdrop(this.#source ?? { url: this.src }, { gpu, ...this.#options }).then(
      (backdrop) => {
        this.data = backdrop;
        loader.nextFile(this, true);
      },
      (error: unknown) => {
        console.error(error);
        loader.nextFile(this, false);
      },
    );
  }
}

function cacheOf(scene: Phaser.Scene): Phaser.Cache.BaseCache {
  return scene.sys.cache.addCustom("backdrop");
}

Phaser.Loader.FileTypesManager.register("backdrop", function (this: Phaser.Loader.LoaderPlugin, key: string, url?: string, options: AssetOptions = {}) {
  this.addFile(new BackdropFile(this, key, url, options));
  return this;
});

Phaser.GameObjects.GameObjectFactory.register("scenery", function (this: Phaser.GameObjects.GameObjectFactory, backdrop: string | Backdrop) {
  return new Scenery(this.scene, typeof backdrop === "string" ? (cacheOf(this.scene).get(backdrop) as Backdrop) : backdrop);
});
