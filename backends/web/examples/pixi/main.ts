/** Lanterns: hold a key or the screen to fire the balloon's burner, and gather the lanterns. */

import type { Backdrop } from "multiplane";
import { Scenery } from "multiplane/pixi";
import { Application, Assets, Container, Text } from "pixi.js";

import { drawBalloon, drawLantern } from "./art.js";

/** The game counts in units, of which the window is this many high. */
const HEIGHT = 720;
const [CEILING, FLOOR, WIND] = [-420, 170, 190];

const app = new Application();
await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true, antialias: true });
document.body.append(app.canvas);

// The world's transform is the camera, and the scenery's objects follow it.
const scenery = new Scenery(await Assets.load<Backdrop>("multiplane:alpine_lake"));
scenery.origin = [0, 0];
scenery.frame = { motion: "smooth" };
const world = new Container();
const { balloon, flame } = drawBalloon();
const lanterns = Array.from({ length: 8 }, drawLantern);
world.addChild(scenery.slots("back", "mid", "near"), ...lanterns, balloon, scenery.slots("fg"));

const style = { fontFamily: "system-ui, sans-serif", fontSize: 22, fontWeight: "600", fill: "white", dropShadow: { alpha: 0.4, blur: 4, distance: 1 } } as const;
const score = new Text({ text: "Hold any key, or the screen, to rise", style, x: 24, y: 18 });
app.stage.addChild(world, score);

let isBurning = false;
for (const event of ["keydown", "pointerdown"]) addEventListener(event, () => (isBurning = true));
for (const event of ["keyup", "pointerup", "pointercancel", "blur"]) addEventListener(event, () => (isBurning = false));

let [climb, gathered, jolt, placed] = [0, 0, 0, 0];

function placeAhead(lantern: Container): void {
  placed++;
  lantern.position.set(150 + 260 * placed, -80 + 150 * Math.sin(placed * 0.7) + 50 * Math.sin(placed * 2.3));
}
lanterns.forEach(placeAhead);

app.ticker.add(({ deltaMS, lastTime }) => {
  const step = deltaMS / 1000;
  climb += ((isBurning ? 620 : -260) - 1.6 * climb) * step;
  balloon.x += WIND * step;
  balloon.y = Math.min(Math.max(balloon.y - climb * step, CEILING), FLOOR);
  if (balloon.y === FLOOR && climb < -60) jolt = 6;
  if (balloon.y === FLOOR || balloon.y === CEILING) climb *= -0.4;
  balloon.rotation = 0.05 * Math.sin(lastTime / 700);
  flame.scale.set(isBurning ? 1 + 0.2 * Math.sin(lastTime / 30) : 0.35);

  for (const lantern of lanterns) {
    lantern.rotation = 0.12 * Math.sin(lastTime / 500 + lantern.x);
    const isGathered = Math.hypot(lantern.x - balloon.x, lantern.y - balloon.y + 45) < 66;
    if (isGathered) score.text = `Lanterns: ${++gathered}`;
    if (isGathered || lantern.x < balloon.x - 800) placeAhead(lantern);
  }
  // Each lantern brings the night a little nearer.
  scenery.backdrop.blendPalettes("default", "night", Math.min(gathered / 25, 1));

  const { width, height } = app.screen;
  jolt *= 0.01 ** step;
  scenery.shake.set(jolt * Math.sin(lastTime / 17), jolt * Math.cos(lastTime / 13));
  scenery.baseZoom = height / HEIGHT;
  world.scale.set(scenery.baseZoom);
  world.pivot.set(balloon.x + (0.18 * width) / scenery.baseZoom, 0.4 * (balloon.y - FLOOR));
  world.position.set(width / 2 + scenery.shake.x, height / 2 + scenery.shake.y);
});
