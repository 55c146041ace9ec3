/** Draws a recipe with SVG art on a canvas that the page has transferred. */

import type { CanvasSize } from "multiplane";

export interface Job {
  readonly canvas: OffscreenCanvas;
  readonly size: CanvasSize;
  readonly decode: MessagePort | undefined;
}

onmessage = async ({ data: { canvas, size, decode } }: MessageEvent<Job>) => {
  // A worker has no import map.
  const { Backdrop } = (await import(`${origin}/package/index.js`)) as typeof import("multiplane");
  try {
    const backdrop = await Backdrop.create({ decode });
    backdrop.setBiome((await backdrop.fetch("/checkout/examples/recipes/desert.toml")).id);
    const screen = backdrop.screen(canvas);
    screen.resize(size);
    screen.draw({ scale: 0.2 });
    postMessage([...(canvas.getContext("2d")?.getImageData(0, 0, size.width, size.height).data ?? [])]);
  } catch (error) {
    postMessage(String(error));
  }
};
