// The command line that draws what the page shows.

import type { Shot } from "../picture/protocol";
import { DEFAULT_PALETTE } from "../recipe/colour";
import type { Work } from "./work";

export function commandFor({ name }: Work, shot: Shot): string {
  const flag = (key: string, value: string | number, usual?: string | number): string[] => {
    if (value === usual) return [];
    // After a space, a value that starts with a minus sign would be taken for a flag.
    return [`--${key}${String(value).startsWith("-") ? "=" : " "}${quote(String(value))}`];
  };
  return [
    "multiplane render",
    `${name}.toml`,
    ...flag("size", [shot.width, shot.height].join("x")),
    ...flag("camera", [shot.x, shot.y].join(), "0,0"),
    // Without a scale, the command would choose its own.
    ...flag("scale", shot.scale),
    ...flag("zoom", shot.zoom, 1),
    ...flag("time", shot.time, 0),
    ...flag("tier", shot.tier, "high"),
    ...flag("backend", shot.backend, "skia"),
    ...flag("palette", shot.palette, shot.backend === "mono" ? undefined : DEFAULT_PALETTE),
    ...shot.hidden.flatMap((id) => flag("set", `${id}.opacity=0`)),
    ...(shot.smooth ? ["--smooth"] : []),
    ...flag("out", `${name}.png`),
  ].join(" ");
}

/** A palette's or a layer's name may have come in a stranger's link, and this line is pasted into a shell. */
function quote(word: string): string {
  if (/^[\w.,=-]+$/.test(word)) return word;
  // A terminal acts on control characters, whatever quotes are round them.
  return `'${word.replace(/\p{Cc}/gu, "?").replaceAll("'", String.raw`'\''`)}'`;
}
