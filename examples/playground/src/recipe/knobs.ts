// From a slider's key to the one or two numbers that it stands for in a layer.

import type { Literal } from "./edit";
import type { Slider } from "./keys";
import type { Layer } from "./outline";
import { find, numberAt, type Path } from "./toml";

export interface Setting {
  readonly path: Path;
  readonly value: Literal;
}

export interface Knob {
  readonly label: string;
  readonly value: number;
  /** Whether the recipe gives the value, and does not leave it at its default. */
  readonly written: boolean;
  readonly set: (value: number) => Setting[];
}

export function knobsFor(slider: Slider, layer: Layer): Knob[] {
  const keys = slider.key.split(".");
  const path = [...layer.path, ...keys];
  const present = find(layer.table, keys);
  const written = present !== undefined;
  const current = written ? (numberAt(present) ?? [numberAt(present, 0), numberAt(present, 1)]) : slider.initial;

  if (current === undefined) return [];
  if (typeof current === "number") {
    return [{ label: slider.label, value: current, written, set: (value) => [{ path, value }] }];
  }
  const [first, second] = current;
  if (first === undefined || second === undefined) return [];

  const ordered = slider.halves[0] === "min";
  const setPair = (pair: readonly [number, number]): Setting[] =>
    written
      ? pair.flatMap((value, half) => (value === current[half] ? [] : [{ path: [...path, half], value }]))
      : [{ path, value: pair }];
  return [
    {
      label: `${slider.label} ${slider.halves[0]}`,
      value: first,
      written,
      set: (value) => setPair([value, ordered ? Math.max(value, second) : second]),
    },
    {
      label: `${slider.label} ${slider.halves[1]}`,
      value: second,
      written,
      set: (value) => setPair([ordered ? Math.min(value, first) : first, value]),
    },
  ];
}
