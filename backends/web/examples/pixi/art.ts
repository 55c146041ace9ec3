import { Container, Graphics } from "pixi.js";

/** Its origin is the burner. */
export function drawBalloon(): { balloon: Container; flame: Graphics } {
  const body = new Graphics();
  for (const x of [-8, 8]) body.moveTo(1.3 * x, -12).lineTo(x, 12);
  body.stroke({ width: 1.2, color: "#3b2c28" });
  body.roundRect(-10, 10, 20, 14, 3).fill("#7a4f32").roundRect(-11.5, 9, 23, 4, 2).fill("#523423");
  // Each gore is the whole envelope, made narrower.
  for (const [share, color] of [[1, "#c8433a"], [0.78, "#fbeedb"], [0.5, "#e2573f"], [0.18, "#fbeedb"]] as const) {
    body.moveTo(-11 * share, -12);
    body.bezierCurveTo(-18 * share, -30, -46 * share, -46, -46 * share, -74).bezierCurveTo(-46 * share, -102, -24 * share, -118, 0, -118);
    body.bezierCurveTo(24 * share, -118, 46 * share, -102, 46 * share, -74).bezierCurveTo(46 * share, -46, 18 * share, -30, 11 * share, -12);
    body.fill(color);
  }
  body.roundRect(-12, -15, 24, 5, 2).fill("#8f2f2c");
  const flame = new Graphics({ y: 8 }).ellipse(0, -10, 4.5, 10).fill("#ffa53d").ellipse(0, -6, 2.2, 5.5).fill("#fff4c2");
  return { balloon: new Container({ children: [flame, body] }), flame };
}

export function drawLantern(): Container {
  const glow = new Graphics({ blendMode: "add" });
  for (let radius = 10; radius < 44; radius += 2) glow.circle(0, 0, radius).fill({ color: "#ff9a3c", alpha: 0.022 });
  const paper = new Graphics().ellipse(0, 0, 11, 13).fill("#ff9d3f").ellipse(0, 0, 6.5, 13).fill("#ffc868").ellipse(0, 1, 3, 8).fill("#fff3c8");
  for (const y of [-15, 11]) paper.roundRect(-5, y, 10, 4, 1).fill("#7d3526");
  return new Container({ children: [glow, paper] });
}
