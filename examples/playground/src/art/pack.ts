// From a pack of images to a recipe, with the guesses of `multiplane import`.

import { section } from "../recipe/edit";
import { freeName } from "../work/work";
import { farToNear, isCalledPreview, isCalledSky, sortBy } from "./order";
import type { Survey } from "./survey";

export const MAX_LAYERS = 32;
const [NEAREST_PARALLAX, FARTHEST_PARALLAX] = [0.8, 0.04];
/** How many times as fast a layer moves as the one behind it, if there is room. */
const PARALLAX_RATIO = 1.8;

export interface Pack {
  readonly text: string;
  /** From far to near. */
  readonly layers: readonly Survey[];
  readonly height: number;
  readonly pixelArt: boolean;
}

/** Files that were picked one by one are all wanted, but a folder holds whatever came with the pack. */
export function guessPack(found: readonly Survey[], fromFolder: boolean): Pack {
  const candidates = found.filter(({ name }) => !fromFolder || !isCalledPreview(name));
  const tallest = Math.max(...candidates.map(({ height }) => height));
  const fills = (image: Survey): boolean => image.cover === 1 && 2 * image.height > tallest;
  const [sky] = sortBy(candidates.filter(fills), ({ name, colours }) => [Number(!isCalledSky(name)), colours]);
  const wanted = (image: Survey): boolean => !fromFolder || (image.cover > 0 && (!fills(image) || image === sky));

  const layers = farToNear(candidates.filter(wanted), fills);
  const [farthest] = layers;
  if (!farthest) throw new Error("There is no image there to make a layer of.");
  const height = Math.max(...layers.map((image) => image.height));
  const pixelArt = isPixelArt(layers);
  const ratio = Math.min(PARALLAX_RATIO, (NEAREST_PARALLAX / FARTHEST_PARALLAX) ** (1 / (layers.length - 1)));

  const ids: string[] = [];
  const sections = layers.map((image, nth) => {
    const [cutAbove, stands] = image.cuts;
    const [across, down] = [image.width - farthest.width, image.height - height];
    const reachesTheTop = !stands || (down === 0 && image.cover < 1);
    const top = (nth === 0 && image.cover === 1) || (cutAbove && reachesTheTop);
    ids.push(freeName(image.name || "layer", ids));
    return section("layer", {
      id: ids[nth],
      kind: "image",
      slot: "back",
      // The layers were drawn to line up, and would part if they moved up and down.
      parallax: [Math.round((1000 * NEAREST_PARALLAX) / ratio ** (layers.length - 1 - nth)) / 1000, 0],
      file: image.path,
      filter: pixelArt ? "nearest" : undefined,
      position: across === 0 && down === 0 ? undefined : [across / 2, (stands ? -down : down) / 2],
      extend: top || stands ? [...(top ? ["top"] : []), ...(stands ? ["bottom"] : [])] : undefined,
    });
  });
  return { text: ["# Layers are listed from far to near.\n", ...sections].join("\n"), layers, height, pixelArt };
}

/** A sky says little: a painted one may be flat, and a pixel artist's a smooth gradient. */
export function isPixelArt(images: readonly Survey[]): boolean {
  const cutouts = images.filter(({ cover }) => cover < 1);
  const telling = cutouts.length > 0 ? cutouts : images;
  return 2 * telling.filter(({ crisp }) => crisp).length > telling.length;
}
