import type { Backdrop } from "multiplane";
import { Scenery } from "multiplane/pixi";
import { AlphaFilter, Application, Assets, Container, Graphics, RenderTexture, Sprite } from "pixi.js";

import { HEIGHT, WIDTH } from "./rig.js";

const [app, world] = [new Application(), new Container()];
let scenery: Scenery;

globalThis.rig = {
  async start({ renderer, source, pixelRatio, hasSprite, hasFilter }) {
    const choice = { preference: renderer === "canvas" ? "canvas" : "webgl", preferWebGLVersion: renderer === "webgl1" ? 1 : 2 } as const;
    await app.init({ width: WIDTH, height: HEIGHT, resolution: pixelRatio, autoDensity: true, autoStart: false, ...choice });
    document.body.append(app.canvas);
    scenery = new Scenery(await Assets.load<Backdrop>(source.includes(".") ? source : `multiplane:${source}`));
    scenery.frame = { time: 0 };
    const sprite = new Graphics({ visible: hasSprite }).rect(WIDTH / 2 - 8, HEIGHT / 2 - 8, 16, 16).fill("#0000ff");
    app.stage.addChild(world).addChild(scenery.slots("back", "mid", "near"), sprite);
    // An object may be made after frames were drawn.
    app.render();
    world.addChild(scenery.slots("fg"));
    if (hasFilter) Object.assign(app.stage, { filters: new AlphaFilter({ alpha: 1, resolution: "inherit" }), filterArea: app.screen });
  },

  show({ x, y, zoom, degrees, shake, width = WIDTH }) {
    if (width !== app.screen.width) app.renderer.resize(width, HEIGHT);
    world.angle = degrees;
    scenery.shake.set(shake * Math.cos(world.rotation), shake * Math.sin(world.rotation));
    world.pivot.set(width / 2 + x, HEIGHT / 2 + y);
    world.position.set(width / 2 + scenery.shake.x, HEIGHT / 2 + scenery.shake.y);
    world.scale.set(zoom);
    app.render();
  },

  addInset() {
    const inset = Object.assign(new Scenery(scenery.backdrop), { frame: { time: 0 } });
    const target = RenderTexture.create({ width: 64, height: 36 });
    app.renderer.render({ container: new Container({ children: [inset.layers()] }), target });
    app.stage.addChild(new Sprite({ texture: target, x: 120, y: 10 }));
  },

  clear() {
    for (const child of [...world.children, ...app.stage.children.slice(1)]) child.destroy({ children: true });
  },
};
