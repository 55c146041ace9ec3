import type { Backdrop } from "multiplane";
import { Scenery } from "multiplane/pixi";
import { Application, Assets, Container, Sprite, type Texture, TilingSprite, type WebGLRenderer } from "pixi.js";

import { HEIGHT, WIDTH, corner, repeats, sheetsOf, time } from "./race.js";

globalThis.race = async (biome, folder) => {
  const app = new Application<WebGLRenderer>();
  await app.init({ width: WIDTH, height: HEIGHT, autoStart: false });
  const scenery = new Scenery(await Assets.load<Backdrop>(`multiplane:${biome}`));
  const frame = (scenery.frame = { time: 0 });
  const world = new Container({ children: [scenery.slots("back", "mid", "near"), scenery.slots("fg")] });

  const sheets = await Promise.all(
    (await sheetsOf(folder)).map(async (sheet) => {
      const texture = await Assets.load<Texture>(`${folder}/${sheet.file}`);
      const size = { width: repeats(sheet, "x") ? WIDTH : texture.width, height: repeats(sheet, "y") ? HEIGHT : texture.height };
      const blendMode = sheet.blend === "source-over" ? "normal" : "add";
      return { sheet, sprite: sheet.repeat === "none" ? new Sprite({ texture, blendMode }) : new TilingSprite({ texture, blendMode, ...size }) };
    }),
  );
  const pack = new Container({ children: sheets.map(({ sprite }) => sprite) });

  return time(app.renderer.gl, (isPack, camera, seconds) => {
    if (isPack) {
      for (const { sheet, sprite } of sheets) {
        (repeats(sheet, "x") ? (sprite as TilingSprite).tilePosition : sprite).x = corner(sheet, 0, camera, seconds);
        (repeats(sheet, "y") ? (sprite as TilingSprite).tilePosition : sprite).y = corner(sheet, 1, camera, seconds);
      }
    } else {
      world.pivot.set(...camera);
      frame.time = seconds;
    }
    app.renderer.render(isPack ? pack : world);
  });
};
