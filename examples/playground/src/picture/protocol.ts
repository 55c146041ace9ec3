// What the page and its worker say to each other.

import type { Layer } from "multiplane";

import type { Files } from "../work/work";

export const TIERS = ["high", "mid", "low"] as const;
export type Tier = (typeof TIERS)[number];

/** As `multiplane render --backend` names them. */
export type Backend = "skia" | "rgb565" | "mono";

/** All that decides a frame. Each field has a flag of `multiplane render`. */
export interface Shot {
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  readonly scale: number;
  readonly time: number;
  readonly smooth: boolean;
  readonly tier: Tier;
  readonly palette: string;
  readonly backend: Backend;
  /** The ids of layers that are not drawn. */
  readonly hidden: readonly string[];
}

export interface Remark {
  readonly message: string;
  /** Both are counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

export interface Biome {
  readonly designHeight: number | undefined;
  readonly palettes: readonly string[];
  readonly layers: readonly Layer[];
  readonly families: readonly string[];
  readonly warnings: readonly Remark[];
}

export interface Frame {
  readonly pixels: ArrayBuffer;
  readonly milliseconds: number;
}

export interface Load {
  readonly type: "load";
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Without it, that of the last load still holds. */
  readonly art?: Files;
}

export type Request =
  | Load
  /** `spare` is an earlier frame's buffer, handed back to be used again. */
  | { readonly type: "draw"; readonly shot: Shot; readonly spare?: ArrayBuffer }
  | { readonly type: "png"; readonly shot: Shot };

export type Reply =
  | { readonly type: "loaded"; readonly biome: Biome }
  | { readonly type: "drawn"; readonly frame: Frame }
  | { readonly type: "encoded"; readonly png: Uint8Array<ArrayBuffer> }
  | { readonly type: "failed"; readonly remark: Remark };
