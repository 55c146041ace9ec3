// The screens that a biome can be tried on, and how large it is drawn on each.

import type { Backend } from "./protocol";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Device {
  readonly id: string;
  readonly label: string;
  readonly backend: Backend;
  /** Without one, the picture fills the stage. */
  readonly panel?: Size;
}

export const THIS_SCREEN: Device = { id: "screen", label: "This screen", backend: "skia" };

export const DEVICES: readonly Device[] = [
  THIS_SCREEN,
  panel("rgb565", "RGB565", 320, 240),
  panel("rgb565", "RGB565", 240, 240),
  panel("mono", "1 bit", 400, 240),
  panel("mono", "1 bit", 128, 64),
];

function panel(backend: Backend, name: string, width: number, height: number): Device {
  const [across, down] = [String(width), String(height)];
  return { id: `${backend}-${across}x${down}`, label: `${name}, ${across}×${down}`, backend, panel: { width, height } };
}

const MAX_PIXELS = 1920 * 1080;
/** A desktop's scene turns to mud below this scale, so a small panel shows only its middle. */
const LEAST_PANEL_SCALE = 0.33;
/** In CSS pixels, as in stage.css. */
const BEZEL = 14;

export interface Layout {
  readonly pixels: Size;
  /** In CSS pixels. */
  readonly shown: Size;
}

export function layOut({ panel }: Device, stage: Size, pixelRatio: number): Layout {
  const times = (size: Size, factor: number): Size => ({ width: size.width * factor, height: size.height * factor });
  if (!panel) {
    const { width, height } = times(stage, Math.min(pixelRatio, Math.sqrt(MAX_PIXELS / (stage.width * stage.height))));
    return { pixels: { width: Math.round(width) || 1, height: Math.round(height) || 1 }, shown: stage };
  }
  // A dither stays even only if each of the panel's pixels covers a whole number of the screen's.
  const room = Math.min((stage.width - 2 * BEZEL) / panel.width, (stage.height - 2 * BEZEL) / panel.height);
  return { pixels: panel, shown: times(panel, Math.max(1, Math.floor(room * pixelRatio)) / pixelRatio) };
}

/** The scale at which `units` fill `pixels`. Pixel art gets a whole one, which keeps its pixels square. */
export function scaleFor(device: Device, pixels: number, units: number, pixelArt: boolean): number {
  const fit = Math.max(pixels / units, device.panel ? LEAST_PANEL_SCALE : 0.01);
  return Math.min(32, pixelArt && fit > 0.75 ? Math.ceil(fit) : Number(fit.toFixed(3)));
}
