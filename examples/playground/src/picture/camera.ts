// Where the view is and when, and how it moves by itself.

import { signal } from "@preact/signals";

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  readonly time: number;
}

const [MIN_ZOOM, MAX_ZOOM] = [0.1, 8];
/** A glide loses all but 1/e of its speed in this many seconds. */
const GLIDE_SECONDS = 0.3;

/** Distances are pixels of the picture divided by its scale: world units at zoom 1. */
export class Camera {
  readonly zoom = signal(1);
  readonly playing = signal(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  /** A hand on the picture stops its scroll, and not its time. */
  held = false;
  #x = 0;
  #y = 0;
  #time = 0;
  #glide = { x: 0, y: 0 };

  /** Rounded, so that a command line can name it exactly. */
  get pose(): Pose {
    const round = (value: number): number => Number(value.toFixed(3));
    return { x: round(this.#x), y: round(this.#y), zoom: round(this.zoom.peek()), time: round(this.#time) };
  }

  set pose({ x, y, zoom, time }: Pose) {
    [this.#x, this.#y, this.#time, this.zoom.value] = [x, y, time, zoom];
    this.glide(0, 0);
  }

  reset(): void {
    this.pose = { x: 0, y: 0, zoom: 1, time: 0 };
  }

  pan(dx: number, dy: number): void {
    this.#x += dx / this.zoom.peek();
    this.#y += dy / this.zoom.peek();
  }

  /** Zooms about the centre: layers move at different speeds, so no other point can stay put in all of them. */
  magnify(factor: number): void {
    this.zoom.value = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, this.zoom.peek() * factor));
  }

  /** Keeps moving at this speed for a moment, as after a flick. */
  glide(x: number, y: number): void {
    this.#glide = { x, y };
  }

  advance(seconds: number, scrollSpeed: number): void {
    const { x, y } = this.#glide;
    const kept = Math.hypot(x, y) < 2 ? 0 : Math.exp(-seconds / GLIDE_SECONDS);
    this.pan(x * GLIDE_SECONDS * (1 - kept), y * GLIDE_SECONDS * (1 - kept));
    this.glide(x * kept, y * kept);
    if (!this.playing.peek()) return;
    this.#time += seconds;
    if (!this.held) this.#x += scrollSpeed * seconds;
  }
}
