import type Phaser from "phaser";

/** A ledge's width. */
export const LEDGE = 380;
const STRIDES = 8;

type Pen = CanvasRenderingContext2D;

export function drawTextures(scene: Phaser.Scene): void {
  const add = (key: string, width: number, height: number, draw: (pen: Pen) => void): { key: string } => {
    const texture = scene.textures.createCanvas(key, width, height);
    if (texture) draw(texture.context);
    texture?.refresh();
    return { key };
  };
  add("ledge", LEDGE, 220, drawLedge);
  add("firefly", 48, 48, drawFirefly);
  const frames = Array.from({ length: STRIDES }, (_, at) => add(`fox${at}`, 92, 46, (pen) => drawFox(pen, (2 * Math.PI * at) / STRIDES)));
  scene.anims.create({ key: "run", frames, frameRate: 20, repeat: -1 });
}

function fill(pen: Pen, color: string | CanvasGradient, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

function drawFox(pen: Pen, phase: number): void {
  Object.assign(pen, { strokeStyle: "#3a1d1a", lineWidth: 3.2, lineCap: "round", lineJoin: "round" });
  for (const [hip, lag] of [[38, 0], [41, 0.7], [60, 2.8], [63, 3.5]] as const) {
    const swing = Math.sin(phase + lag);
    pen.stroke(new Path2D(`M${hip} 28l${5 * swing} 8l${6 * swing - 1} ${7 - 3 * Math.max(0, Math.cos(phase + lag))}`));
  }
  pen.translate(0, 1.2 * Math.sin(phase));
  fill(pen, "#d9662b", "M37 22C28 10 14 8 2 15C10 29 27 32 37 26Z");
  fill(pen, "#fbeedb", "M2 15C5 13 9 12 13 12L11 17L15 20L11 24C7 22 4 19 2 15Z");
  fill(pen, "#ee7d34", "M33 24C34 15 48 16 61 16L67 11L67 1L74 9L78 3L79 12C82 16 86 18 91 19C86 24 78 24 73 25C70 34 56 33 48 31C42 35 33 33 33 24Z");
  fill(pen, "#fbeedb", "M91 19C86 24 78 24 73 25C72 29 69 31 65 32C65 25 68 19 74 19C79 21 85 20 91 19Z");
  fill(pen, "#3a1d1a", "M68 3L72 9L68 10ZM88 18h3.5v2.5h-3.5ZM77 14h2.2v2.2h-2.2Z");
}

function drawLedge(pen: Pen): void {
  const rock = pen.createLinearGradient(0, 0, 0, 220);
  rock.addColorStop(0, "#1d2b3b");
  rock.addColorStop(1, "#080e18");
  fill(pen, rock, `M4 6H${LEDGE - 4}l-6 38l-20 22l-4 48l-22 30l-6 76H70l-10 -62l-24 -34l-6 -52l-20 -24Z`);
  fill(pen, "#ffffff0a", "M60 14h90l-24 60l-30 22l-8 60l-22 -70ZM230 14h70l-6 50l-34 60l-10 -62Z");
  const tufts = Array.from({ length: LEDGE / 20 - 1 }, (_, at) => `q-10 ${13 + 9 * Math.sin(at * 2.4)} -20 0`).join("");
  fill(pen, "#2f5f58", `M8 0H${LEDGE - 8}q12 4 -2 12${tufts}q-16 -6 -2 -12Z`);
  fill(pen, "#5c9c82", `M8 0H${LEDGE - 8}l4 3H4Z`);
}

function drawFirefly(pen: Pen): void {
  const glow = pen.createRadialGradient(24, 24, 0, 24, 24, 24);
  for (const [at, color] of [[0.1, "#ffffe0"], [0.2, "#d9f06aa0"], [0.5, "#a8d84a30"], [1, "#a8d84a00"]] as const) glow.addColorStop(at, color);
  fill(pen, glow, "M0 0h48v48h-48Z");
}
