// The keys that the page has a control for. Defaults are those of docs/recipes.md; a slider's ends are only the
// useful range, and stretch to take in a value that is typed.

export interface Slider {
  readonly type: "slider";
  readonly label: string;
  /** Dotted, inside the layer. */
  readonly key: string;
  readonly range: readonly [min: number, max: number, step: number];
  /** Without one, the slider is shown only where the key is written. */
  readonly initial?: number | readonly [number, number];
  /** What each half of a pair is called. */
  readonly halves: readonly [string, string];
}

export interface Choice {
  readonly type: "choice";
  readonly label: string;
  readonly key: string;
  readonly options: readonly string[];
}

export interface Toggle {
  readonly type: "toggle";
  readonly label: string;
  readonly key: string;
  readonly initial: boolean;
}

export type Control = Slider | Choice | Toggle;

function slider(
  label: string,
  key: string,
  range: Slider["range"],
  initial?: Slider["initial"],
  halves: Slider["halves"] = ["x", "y"],
): Slider {
  return { type: "slider", label, key, range, initial, halves };
}

/** The first option is the default. */
function choice(label: string, key: string, ...options: string[]): Choice {
  return { type: "choice", label, key, options };
}

function toggle(label: string, key: string, initial: boolean): Toggle {
  return { type: "toggle", label, key, initial };
}

const SHARE = [0, 1, 0.01] as const;
const PLACE = [-800, 800, 1] as const;
const ENDS = ["min", "max"] as const;

const seed = slider("Seed", "seed", [0, 99, 1], 0);
const blur = slider("Blur", "blur_px", [0, 12, 0.1], 0);
const mirror = toggle("Mirror", "mirror", false);
const filter = choice("Filter", "filter", "smooth", "nearest");
const position = slider("Position", "position", PLACE, [0, 0]);

const FIRST: readonly Control[] = [
  slider("Parallax", "parallax", [0, 2, 0.01]),
  slider("Opacity", "opacity", SHARE, 1),
];

const BY_KIND: ReadonlyMap<string, readonly Control[]> = new Map<string, Control[]>([
  [
    "stamp",
    [
      slider("Density", "density", [0, 8, 0.05]),
      slider("Tile size", "tile_size", [32, 1000, 1]),
      slider("Size", "size_scale", [0.1, 4, 0.01], [1, 1], ENDS),
      slider("Ground", "ground", PLACE),
      slider("Ceiling", "ceiling", PLACE),
      slider("Spacing", "spacing", [0, 2, 0.01], 0),
      blur,
      seed,
      mirror,
    ],
  ],
  [
    "ridge",
    [
      slider("Height", "height", [1, 800, 1], 220),
      slider("Wavelength", "wavelength", [20, 2000, 5], 520),
      slider("Roughness", "roughness", SHARE, 0.42),
      slider("Sharpness", "sharpness", SHARE, 0.6),
      slider("Octaves", "octaves", [1, 10, 1], 6),
      slider("Ground", "ground", PLACE),
      slider("Ceiling", "ceiling", PLACE),
      blur,
      seed,
    ],
  ],
  [
    "stars",
    [
      slider("Density", "density", [0, 40, 0.1], 8),
      slider("Size", "size", [0.5, 12, 0.1], [1.4, 3.6], ENDS),
      slider("Glow", "glow", SHARE, 0.5),
      slider("Glint", "glint", SHARE, 0.5),
      slider("Twinkle", "twinkle", SHARE, 0),
      seed,
    ],
  ],
  [
    "fbm",
    [
      slider("Scale", "scale", [20, 2000, 5], 480),
      slider("Coverage", "coverage", SHARE, 0.4),
      slider("Softness", "softness", SHARE, 0.8),
      slider("Contrast", "contrast", SHARE, 1),
      slider("Warp", "warp", SHARE, 0.3),
      slider("Angle", "angle", [-90, 90, 1], 0),
      slider("Octaves", "octaves", [1, 10, 1], 5),
      seed,
    ],
  ],
  [
    "dust_streaks",
    [
      slider("Density", "density", [0, 12, 0.1], 1.5),
      slider("Length", "length", [2, 400, 1], [30, 140], ENDS),
      slider("Width", "width", [0.5, 8, 0.1], 1.6),
      slider("Angle", "angle", [-180, 180, 1], 8),
      seed,
    ],
  ],
  [
    "fine_grain",
    [
      slider("Size", "size", [0.5, 8, 0.1], 1.5),
      slider("Coverage", "coverage", SHARE, 0.5),
      slider("Strength", "strength", SHARE, 0.15),
      seed,
    ],
  ],
  [
    "landmark",
    [position, slider("Size", "size", [4, 1200, 1]), slider("Angle", "angle", [-180, 180, 1], 0), blur, mirror],
  ],
  [
    "image",
    [
      position,
      slider("Scale", "scale", [0.05, 12, 0.05], 1),
      choice("Repeat", "repeat", "x", "y", "both", "none"),
      filter,
      mirror,
    ],
  ],
]);

const LAST: readonly Control[] = [
  slider("Lean", "lean", SHARE),
  slider("Clump size", "clump.size", [50, 2000, 5]),
  slider("Clumping", "clump.strength", SHARE),
  slider("Haze", "haze.amount", SHARE),
  slider("Rim", "rim.offset", [-24, 24, 1]),
  slider("Wave", "wave.amplitude", [0, 24, 0.1]),
  slider("Waterline", "reflection.at", PLACE),
  slider("Reflection", "reflection.opacity", SHARE),
  slider("Ripple", "reflection.wave.amplitude", [0, 24, 0.1]),
  slider("Offset", "offset", PLACE, [0, 0]),
  slider("Drift", "drift", [-120, 120, 1], [0, 0]),
  choice("Slot", "slot", "back", "mid", "near", "fg"),
  choice("Blend", "composite", "source-over", "lighter", "multiply", "screen"),
];

export const KINDS: readonly string[] = [...BY_KIND.keys()];

/** The keys whose ranges above are lengths, and the height of the view that they suit. */
const LENGTHS = "position offset drift ground ceiling height wavelength tile_size clump.size reflection.at".split(" ");
const SUITED_HEIGHT = 720;

/** `height` is that of the view that the biome was made for. A low one, as for pixel art, gets finer sliders. */
export function controlsFor(kind: string, height = SUITED_HEIGHT): Control[] {
  const share = Math.min(1, height / SUITED_HEIGHT);
  return [...FIRST, ...(BY_KIND.get(kind) ?? []), ...LAST].map((control) => {
    if (control.type !== "slider" || share === 1 || !LENGTHS.includes(control.key)) return control;
    const [min, max] = control.range;
    return { ...control, range: [Math.ceil(min * share), Math.ceil(max * share), 1] };
  });
}
