// How a work is being looked at, as the pairs of a link or the last line of a downloaded recipe.

import type { Pose } from "../picture/camera";
import { THIS_SCREEN } from "../picture/device";
import { TIERS, type Tier } from "../picture/protocol";

export interface View {
  /** The ids of the layers that are not drawn. */
  readonly hidden: readonly string[];
  readonly palette?: string;
  readonly tier: Tier;
  readonly device: string;
  readonly pose: Pose;
  /** Unset, the page goes on as it was. */
  readonly playing?: boolean;
}

export const HOME: Pose = { x: 0, y: 0, zoom: 1, time: 0 };

const REMARK = "# The playground's view: ";

/** What is as usual is left out. */
export function writeView({ hidden, palette, tier, device, pose, playing }: View): URLSearchParams {
  const pairs = new URLSearchParams(hidden.map((id) => ["hide", id]));
  if (palette !== undefined) pairs.set("palette", palette);
  if (tier !== "high") pairs.set("tier", tier);
  if (device !== THIS_SCREEN.id) pairs.set("device", device);
  for (const key of ["x", "y", "zoom", "time"] as const) if (pose[key] !== HOME[key]) pairs.set(key, String(pose[key]));
  if (playing === false) pairs.set("paused", "1");
  return pairs;
}

export function readView(pairs: URLSearchParams): View {
  const number = (key: keyof Pose, least: number, most: number): number => {
    const value = Number(pairs.get(key) ?? Number.NaN);
    return value >= least && value <= most ? value : HOME[key];
  };
  const far = (key: keyof Pose): number => number(key, -1e9, 1e9);
  return {
    hidden: pairs.getAll("hide"),
    palette: pairs.get("palette") ?? undefined,
    tier: TIERS.find((tier) => tier === pairs.get("tier")) ?? "high",
    device: pairs.get("device") ?? THIS_SCREEN.id,
    pose: { x: far("x"), y: far("y"), zoom: number("zoom", 0.1, 8), time: far("time") },
    playing: pairs.has("paused") ? false : undefined,
  };
}

/** A recipe with the view in a comment after it. */
export function attachView(text: string, view: View): string {
  const pairs = writeView({ ...view, playing: undefined }).toString();
  return pairs === "" ? text : `${text}\n${REMARK}${pairs}\n`;
}

export function detachView(file: string): { text: string; view?: View } {
  const found = new RegExp(`\n${REMARK}(\\S*)\n?$`).exec(file);
  return found ? { text: file.slice(0, found.index), view: readView(new URLSearchParams(found[1])) } : { text: file };
}
