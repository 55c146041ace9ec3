// Flies the firmware on an emulated board, holds each frame to the host's, and prints what they cost.
//
//   main.js FIRMWARE.uf2 PICO-PICTURES FRAMES LAST-FRAME.png
//
// If $MOST_CYCLES is set, a mean above it is a failure.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { Board, type Button, type Frame } from "./board.js";
import { SIDE } from "./st7789.js";

/** The share of the flight that each leg takes, and its buttons. */
const LEGS: [number, Button[]][] = [
  [1, []],
  [2, ["right"]],
  [2, ["right", "run"]],
  [1, ["right", "up"]],
  [2, ["left", "run"]],
  [1, ["left", "down"]],
  [1, ["down"]],
];

/** After the flight: three frames paused, and one more in motion. */
const PAUSE: Button[][] = [["pause"], ["pause", "right"], [], ["pause"]];

function flight(frames: number): Button[][] {
  const shares = LEGS.flatMap(([share, buttons]) => Array<Button[]>(share).fill(buttons));
  return Array.from({ length: frames }, (_, frame) => shares[Math.floor((frame * shares.length) / frames)] ?? []);
}

function savePicture(path: string, picture: Uint8Array): void {
  const [png, words] = [new PNG({ width: SIDE, height: SIDE }), Buffer.from(picture)];
  for (let at = 0; at < SIDE * SIDE; at++) {
    const word = words.readUint16BE(2 * at);
    const levels = [(word >> 11) / 31, ((word >> 5) & 63) / 63, (word & 31) / 31, 1];
    png.data.set(
      levels.map((level) => Math.round(255 * level)),
      4 * at,
    );
  }
  writeFileSync(path, PNG.sync.write(png));
}

function report(board: Board, frames: Frame[]): void {
  const { clkSys, cyclesPerMiss } = board.chip;
  const row = (name: string, figure: (frame: Frame) => number, digits = 0): number => {
    const figures = frames.map(figure);
    const [mean, worst] = [figures.reduce((sum, one) => sum + one) / figures.length, Math.max(...figures)];
    console.log(name.padEnd(16), mean.toFixed(digits).padStart(9), worst.toFixed(digits).padStart(9));
    return mean;
  };
  console.log(`${clkSys / 1e6} MHz, ${cyclesPerMiss} cycles a miss, the bus at ${board.busHz / 1e6} MHz`);
  console.log("".padEnd(16), "mean".padStart(9), "worst".padStart(9));
  row("instructions", ({ work }) => work.instructions);
  row("cache misses", ({ work }) => work.misses);
  const cycles = row("cycles", ({ work }) => (work.nanos * clkSys) / 1e9);
  row("bytes sent", ({ bytes }) => bytes);
  row("ms on the bus", ({ bytes }) => (8e3 * bytes) / board.busHz, 2);
  const period = row("ms a frame", ({ nanos }) => nanos / 1e6, 2);
  console.log(`${(1e3 / period).toFixed(1)} frames a second`);
  assert(cycles <= Number(process.env.MOST_CYCLES ?? Infinity), "the mean cycles are over budget");
}

const [firmware, host, count, png] = process.argv.slice(2);
assert(firmware && host && png && Number(count) >= 2, "usage: main.js F.uf2 PICO-PICTURES FRAMES F.png");
const script = [...flight(Number(count)), ...PAUSE];
const input = script.map((buttons) => `${buttons.join(" ")}\n`).join("");
const expected = execFileSync(host, { input, maxBuffer: Infinity });

const board = new Board(new Uint8Array(readFileSync(firmware)));
const frames: Frame[] = [];
for (const frame of board.play(script)) {
  const { picture } = frame;
  const start = frames.length * picture.length;
  const wrong = picture.findIndex((byte, at) => byte !== expected[start + at]) >> 1;
  if (wrong >= 0 || frames.length === script.length - 1) savePicture(png, picture);
  assert(
    wrong < 0,
    `frame ${frames.length} is not the host's at (${wrong % SIDE}, ${Math.floor(wrong / SIDE)}): see ${png}`,
  );
  frames.push(frame);
}

const isSilent = frames.slice(-PAUSE.length).map(({ bytes }) => bytes === 0);
assert.deepEqual(isSilent, [true, true, true, false], "a paused frame must send nothing, and the next something");
console.log(`${frames.length} frames are the host's, and the paused ones sent nothing. The last is ${png}`);
report(board, frames.slice(1, -PAUSE.length));
