/** What the engines' test pages have in common. Each puts a `rig` on its window, and draws only when it is told. */

export const [WIDTH, HEIGHT] = [200, 120];

export interface Setup {
  readonly renderer: "webgl2" | "webgl1" | "canvas";
  /** A built-in biome's id, or a recipe's address. */
  readonly source: string;
  readonly pixelRatio: number;
  /** A blue square of 16 units lies at the scenery's origin, between `near` and `fg`. */
  readonly hasSprite: boolean;
  /** The scene goes through a filter that changes nothing. */
  readonly hasFilter?: boolean;
}

export interface Pose {
  /** How far the view's centre is from the scenery's origin. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  readonly degrees: number;
  /** CSS pixels to the right, before the view is turned. */
  readonly shake: number;
  readonly width?: number;
}

export interface Rig {
  start(setup: Setup): Promise<void>;
  show(pose: Pose): void;
  /** Adds a view of 64 x 36 pixels at 120, 10, whose camera is not scrolled. */
  addInset(): void;
  /** Destroys the scenery's objects. */
  clear(): void;
}

declare global {
  var rig: Rig;
}
