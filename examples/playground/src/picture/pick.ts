// Which layer shows at a point of the picture.

import type { Painter } from "./painter";
import type { Viewer } from "./viewer";

/** The height in pixels of the trial pictures. */
const HEIGHT = 180;
/** A layer that changes the colour by less, in levels of all channels together, is a veil and is looked through. */
const VISIBLE = 12;

/** Hides the layers one by one from the nearest, until the point changes. `x` and `y` are shares of the picture. */
export async function layerAt(painter: Painter, viewer: Viewer, x: number, y: number): Promise<string | undefined> {
  const full = viewer.shot();
  const share = Math.min(1, HEIGHT / full.height);
  const [width, height] = [Math.ceil(full.width * share), Math.ceil(full.height * share)];
  const hidden = [...full.hidden];
  const colour = async (): Promise<number[]> => {
    const { image } = await painter.draw({
      ...full,
      width,
      height,
      scale: full.scale * share,
      backend: "skia",
      hidden,
    });
    const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
    return [...image.data.subarray(at, at + 4)];
  };
  let before = await colour();
  for (const { id } of viewer.scene.value?.biome.layers.toReversed() ?? []) {
    hidden.push(id);
    const after = await colour();
    if (after.reduce((sum, level, nth) => sum + Math.abs(level - (before[nth] ?? 0)), 0) > VISIBLE) return id;
    before = after;
  }
  return undefined;
}
