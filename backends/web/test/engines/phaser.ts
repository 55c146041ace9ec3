import { withWebGL2 } from "multiplane/phaser";
import Phaser from "phaser";

import { HEIGHT, WIDTH } from "./rig.js";

let scene: Phaser.Scene;
let ratio = 1;

globalThis.rig = {
  async start({ renderer, source, pixelRatio, hasSprite, hasFilter }) {
    ratio = pixelRatio;
    scene = await new Promise((resolve) => {
      class Test extends Phaser.Scene {
        preload(): void {
          if (source.includes(".")) this.load.backdrop(source, source);
          else this.load.backdrop(source);
        }

        create(): void {
          const scenery = this.add.scenery(source);
          Object.assign(scenery, { frame: { time: 0 }, baseZoom: ratio });
          scenery.slots("back", "mid", "near");
          this.add.rectangle(WIDTH / 2, HEIGHT / 2, 16, 16, 0x0000ff).setVisible(hasSprite);
          scenery.slots("fg");
          if (hasFilter) this.cameras.main.filters.internal.addColorMatrix();
          resolve(this);
        }
      }
      // Phaser has no pixel ratio. A game makes its canvas larger, and zooms in.
      const scale = { width: WIDTH * ratio, height: HEIGHT * ratio, zoom: 1 / ratio };
      const config = { type: renderer === "canvas" ? Phaser.CANVAS : Phaser.AUTO, scale, scene: Test, banner: false, audio: { noAudio: true } };
      new Phaser.Game(renderer === "webgl1" ? config : withWebGL2(config));
    });
    scene.game.loop.sleep();
  },

  show({ x, y, zoom, degrees, shake, width = WIDTH }) {
    if (width * ratio !== scene.scale.width) scene.scale.resize(width * ratio, HEIGHT * ratio);
    const camera = scene.cameras.main.setZoom(zoom * ratio).setAngle(degrees).centerOn(width / 2 + x, HEIGHT / 2 + y);
    // At the top of its range, a shake moves the view by its intensity, times the width, times the zoom squared.
    const { random } = Math;
    Math.random = () => 1 - 1e-9;
    camera.resetFX();
    if (shake !== 0) camera.shake(1000, new Phaser.Math.Vector2(shake / width / camera.zoom ** 2, 0));
    camera.shakeEffect.update(0, 16);
    Math.random = random;
    // A step would roll another shake.
    camera.shakeEffect.update = () => undefined;
    scene.game.step(0, 16);
    Reflect.deleteProperty(camera.shakeEffect, "update");
  },

  addInset() {
    scene.cameras.add(120, 10, 64, 36);
  },

  clear() {
    for (const child of scene.children.getAll()) child.destroy();
  },
};
