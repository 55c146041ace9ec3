/** How many pixels a canvas on a page should have. */

import type { Size } from "./frame.js";

/** A size in the device's pixels, and how many of those make a CSS pixel. */
export interface CanvasSize extends Size {
  readonly pixelRatio: number;
}

/**
 * Reports a canvas's size now, and again whenever the layout or the device's pixel ratio changes it.
 * A screen does this for itself. Use it to tell a worker of a canvas that was transferred there.
 *
 * @returns A function that stops the reports.
 */
export function watchSize(
  canvas: HTMLCanvasElement,
  report: (size: CanvasSize) => void,
  maxPixelRatio = Infinity,
): () => void {
  const release = holdLayout(canvas);
  let box = contentBox(canvas);
  let exact: ResizeObserverSize | undefined;
  let last = "";
  const update = (): void => {
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio);
    // Only the browser knows which way it rounds a box, and a pixel too many blurs the whole canvas.
    const along = (css: number, device = NaN): number =>
      Math.abs(device - css * pixelRatio) <= 1 ? device : Math.round(css * pixelRatio);
    const size = { width: along(box.width, exact?.inlineSize), height: along(box.height, exact?.blockSize), pixelRatio };
    if (last === (last = JSON.stringify(size))) return;
    report(size);
  };

  const observer = new ResizeObserver((entries) => {
    const entry = entries.at(-1);
    if (!entry) return;
    box = entry.contentRect;
    // Safari has none.
    exact = (entry.devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined)?.[0];
    update();
  });
  observer.observe(canvas);

  let resolution: MediaQueryList;
  const followRatio = (): void => {
    resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.addEventListener("change", followRatio, { once: true });
    // Observing afresh brings a new measure in the device's pixels.
    observer.unobserve(canvas);
    observer.observe(canvas);
    update();
  };
  followRatio();

  return () => {
    observer.disconnect();
    resolution.removeEventListener("change", followRatio);
    release();
  };
}

/** Without this, a canvas that CSS gives no size would grow each time that it was given more pixels. */
function holdLayout(canvas: HTMLCanvasElement): () => void {
  const { style, width, height } = canvas;
  const { contain, containIntrinsicSize, aspectRatio } = style;
  if (/^(auto|$)/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width} / ${height}`;
  Object.assign(style, { contain: "size", containIntrinsicSize: `${width}px ${height}px` });
  return () => Object.assign(style, { contain, containIntrinsicSize, aspectRatio });
}

function contentBox(canvas: HTMLCanvasElement): Size {
  if (!canvas.isConnected) return { width: canvas.width / devicePixelRatio, height: canvas.height / devicePixelRatio };
  const style = getComputedStyle(canvas);
  const inside = (length: number, ...paddings: string[]): number =>
    paddings.reduce((rest, padding) => Math.max(0, rest - parseFloat(padding)), length);
  return {
    width: inside(canvas.clientWidth, style.paddingLeft, style.paddingRight),
    height: inside(canvas.clientHeight, style.paddingTop, style.paddingBottom),
  };
}
