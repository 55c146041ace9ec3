// The tables that put loose pictures into a recipe, in front of what is there.

import { section } from "../recipe/edit";
import { idsOf } from "../recipe/outline";
import type { Table } from "../recipe/toml";
import { freeName, safeName } from "../work/work";
import type { Survey } from "./survey";

const SILHOUETTE = "#141a2e";

/** A family with a variant for each picture, standing in a row near the foot of a view `height` units high. */
export function stampSections(pictures: readonly Survey[], root: Table | undefined, height: number): string[] {
  const family = freeName(safeName(pictures[0]?.name ?? ""), idsOf(root, "family"));
  const inColour = ({ colored, cover }: Survey): boolean => colored && cover < 0.95;
  const anyColour = pictures.some(inColour);
  const share = (part: number): number => Math.max(1, Math.round(part * height));
  const largest = Math.max(...pictures.flatMap((picture) => [picture.width, picture.height]));
  const pixelArt = isPixelArt(pictures) && largest <= 128 && !pictures.some(({ path }) => /\.svgz?$/i.test(path));
  const layers = idsOf(root, "layer");
  return [
    section("family", {
      id: family,
      base_density: 1,
      size: [share(0.16), share(0.28)],
      // Beside a variant in colour, a silhouette would be white.
      variants: pictures.map(({ path, cover }) => ({ file: path, ...(anyColour && cover < 0.95 && { ink: "color" }) })),
    }),
    section("layer", {
      id: freeName(`stamp_${family}`, layers),
      kind: "stamp",
      slot: "fg",
      parallax: 1,
      tint: anyColour ? undefined : SILHOUETTE,
      family,
      filter: pixelArt ? "nearest" : undefined,
      tile_size: share(0.36),
      density: 1,
      mirror: true,
      ground: share(0.48),
      ground_tint: anyColour ? SILHOUETTE : undefined,
      seed: layers.length,
      min_tier: "low",
    }),
  ];
}

/** A repeating layer for each picture. The tallest fills the view, and what stands does so on its foot. */
export function imageSections(pictures: readonly Survey[], root: Table | undefined, height: number): string[] {
  const pixelArt = isPixelArt(pictures);
  const fit = height / Math.max(...pictures.map((picture) => Math.max(picture.height, picture.width / 4)));
  const scale = Math.min(256, pixelArt && fit >= 1 ? Math.floor(fit) : Math.max(0.01, Number(fit.toFixed(2))));
  const ids = idsOf(root, "layer");
  return pictures.map((picture) => {
    const [, stands] = picture.cuts;
    const id = freeName(safeName(picture.name), ids);
    ids.push(id);
    return section("layer", {
      id,
      kind: "image",
      slot: "fg",
      parallax: 1,
      file: picture.path,
      filter: pixelArt ? "nearest" : undefined,
      scale,
      position: stands ? [0, Math.round((height - picture.height * scale) / 2)] : undefined,
      extend: stands ? ["bottom"] : undefined,
    });
  });
}

function isPixelArt(pictures: readonly Survey[]): boolean {
  return 2 * pictures.filter(({ pixelArt }) => pixelArt).length > pictures.length;
}
