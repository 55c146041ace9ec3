import { withWebGL2 } from "multiplane/phaser";
import Phaser from "phaser";

import { HEIGHT, WIDTH, corner, repeats, sheetsOf, time } from "./race.js";

globalThis.race = async (biome, folder) => {
  const list = await sheetsOf(folder);
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    class Race extends Phaser.Scene {
      preload(): void {
        this.load.backdrop(biome);
        for (const { file } of list) this.load.image(file, `${folder}/${file}`);
      }

      create(): void {
        resolve(this);
      }
    }
    new Phaser.Game(withWebGL2({ width: WIDTH, height: HEIGHT, scene: Race, banner: false, audio: { noAudio: true }, antialiasGL: false }));
  });
  scene.game.loop.sleep();
  const scenery = scene.add.scenery(biome);
  const frame = (scenery.frame = { time: 0 });
  const ours = [scenery.slots("back", "mid", "near"), scenery.slots("fg")];

  const sheets = list.map((sheet) => {
    const [width, height] = [repeats(sheet, "x") ? WIDTH : 0, repeats(sheet, "y") ? HEIGHT : 0];
    const size = scene.textures.getFrame(sheet.file);
    const sprite = sheet.repeat === "none" ? scene.add.image(0, 0, sheet.file) : scene.add.tileSprite(0, 0, width || size.width, height || size.height, sheet.file);
    sprite.setOrigin(0).setScrollFactor(0).setBlendMode(sheet.blend === "source-over" ? "NORMAL" : "ADD");
    return { sheet, sprite: sprite as Phaser.GameObjects.TileSprite };
  });

  return time(scene.game.context as WebGL2RenderingContext, (isPack, camera, seconds) => {
    for (const object of ours) object.visible = !isPack;
    for (const { sheet, sprite } of sheets) {
      if (!(sprite.visible = isPack)) continue;
      if (repeats(sheet, "x")) sprite.tilePositionX = -corner(sheet, 0, camera, seconds);
      else sprite.x = corner(sheet, 0, camera, seconds);
      if (repeats(sheet, "y")) sprite.tilePositionY = -corner(sheet, 1, camera, seconds);
      else sprite.y = corner(sheet, 1, camera, seconds);
    }
    scene.cameras.main.setScroll(...camera);
    frame.time = seconds;
    scene.game.step(1000 * seconds, 16);
  });
};
