// Keeps the canvas up to date: one frame in flight, and none while nothing changes.

import { signal } from "@preact/signals";

import { messageOf } from "../work/work";
import type { Painter } from "./painter";
import type { Viewer } from "./viewer";

/** The share of the picture's height that it scrolls by in a second. */
const SCROLL = 0.11;
/** A longer gap, as when the tab was hidden, is not made up for. */
const LONGEST_STEP = 0.1;
const TIMED_FRAMES = 30;

export class Player {
  /** The median time to draw the last few frames. */
  readonly milliseconds = signal<number | undefined>(undefined);
  readonly fault = signal<string | undefined>(undefined);
  #inFlight = false;
  #drawn = "";
  #spare?: ImageData;
  readonly #times: number[] = [];

  constructor(
    private readonly painter: Painter,
    private readonly viewer: Viewer,
  ) {}

  play(canvas: HTMLCanvasElement, until: AbortSignal): void {
    let before = performance.now();
    const tick = (now: number): void => {
      if (until.aborted) return;
      requestAnimationFrame(tick);
      const seconds = Math.min(LONGEST_STEP, Math.max(0, now - before) / 1000);
      before = now;
      const scene = this.viewer.scene.value;
      if (!scene || this.viewer.frozen.value) return;
      this.viewer.camera.advance(seconds, SCROLL * scene.height);
      if (!this.#inFlight) void this.#refresh(canvas, scene.revision);
    };
    requestAnimationFrame(tick);
  }

  async #refresh(canvas: HTMLCanvasElement, revision: number): Promise<void> {
    const shot = this.viewer.shot();
    const wanted = JSON.stringify([revision, shot]);
    const busy = String(wanted !== this.#drawn);
    if (canvas.ariaBusy !== busy) canvas.ariaBusy = busy;
    if (wanted === this.#drawn) return;
    [this.#inFlight, this.#drawn] = [true, wanted];
    try {
      const spare = this.#spare;
      this.#spare = undefined;
      const { image, milliseconds } = await this.painter.draw(shot, spare);
      if (canvas.width !== shot.width || canvas.height !== shot.height) {
        [canvas.width, canvas.height] = [shot.width, shot.height];
      }
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      this.#spare = image;
      this.#report(milliseconds);
      this.fault.value = undefined;
    } catch (error) {
      this.fault.value = messageOf(error);
    } finally {
      this.#inFlight = false;
    }
  }

  #report(milliseconds: number): void {
    if (this.#times.push(milliseconds) < TIMED_FRAMES) return;
    this.milliseconds.value = this.#times.splice(0).sort((a, b) => a - b)[TIMED_FRAMES / 2];
  }
}
