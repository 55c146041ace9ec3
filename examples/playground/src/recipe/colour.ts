// A recipe's colours, and the palette slots that stand for them.

import { find, stringAt, type Path, type Table } from "./toml";

export interface Colour {
  /** `#rrggbb`, as a colour input takes it. */
  readonly rgb: string;
  /** From 0 to 255. */
  readonly alpha: number;
}

/** A colour in a recipe, and where a new one must be written to take its place. */
export interface Paint {
  readonly colour: Colour;
  readonly path: Path;
  readonly slot?: string;
}

export const DEFAULT_PALETTE = "default";

export function parseColour(text: string): Colour | undefined {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1]?.toLowerCase();
  if (digits === undefined) return undefined;
  const long = digits.length <= 4 ? digits.replace(/./g, "$&$&") : digits;
  return { rgb: `#${long.slice(0, 6)}`, alpha: Number.parseInt(long.slice(6) || "ff", 16) };
}

export function colourText({ rgb, alpha }: Colour): string {
  return alpha === 255 ? rgb : rgb + alpha.toString(16).padStart(2, "0");
}

/** The tint at `path`, as `palette` shows it. */
export function paintAt(root: Table, path: Path, palette: string): Paint | undefined {
  const tint = stringAt(root, ...path);
  if (tint === undefined) return undefined;
  const colour = parseColour(tint);
  return colour ? { colour, path } : slotPaint(root, tint, palette);
}

/** A palette that inherits the slot is given a colour of its own, so that the others keep theirs. */
export function slotPaint(root: Table, slot: string, palette: string): Paint | undefined {
  const path = find(root, ["palettes", palette]) ? ["palettes", palette, slot] : ["palette", slot];
  const colour = parseColour(stringAt(root, ...path) ?? stringAt(root, "palette", slot) ?? "");
  return colour && { colour, path, slot };
}
