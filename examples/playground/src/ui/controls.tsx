// Sliders, colour pickers and lists. They know nothing of recipes.

import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

import { colourText, type Colour } from "../recipe/colour";
import { Icon } from "./icon";

interface SliderProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number, step: number];
  /** The value is only a default. */
  faint?: boolean;
  onChange: (value: number) => void;
}

export function Slider({ label, value, range, faint, onChange }: SliderProps): JSX.Element {
  // The ends stretch to take in the value, and do not shrink again under the thumb.
  const ends = useRef({ min: range[0], max: range[1] });
  const step = range[2];
  const onStep = (stepped: number): number => Number((stepped * step).toFixed(4));
  if (value < ends.current.min) ends.current.min = onStep(Math.floor(value / step));
  if (value > ends.current.max) ends.current.max = onStep(Math.ceil(value / step));
  const { min, max } = ends.current;
  const share = (at: number): string => `${String((100 * (at - min)) / (max - min))}%`;
  const origin = Math.max(min, 0);
  const id = useId();
  const take = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    if (Number.isFinite(valueAsNumber)) onChange(valueAsNumber);
  };
  return (
    <div class={faint ? "control faint" : "control"}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        style={{ "--from": share(Math.min(origin, value)), "--to": share(Math.max(origin, value)) }}
        onInput={take}
      />
      <input type="number" step="any" aria-label={`${label}, as a number`} value={value} onChange={take} />
    </div>
  );
}

interface PickerProps {
  label: string;
  /** The palette slot that it stands for. */
  slot?: string;
  colour: Colour;
  onChange: (colour: Colour) => void;
}

export function Picker({ label, slot, colour, onChange }: PickerProps): JSX.Element {
  return (
    <div class="picker">
      <span class="swatch" style={{ "--colour": colourText(colour) }}>
        <input
          type="color"
          aria-label={label}
          value={colour.rgb}
          onInput={({ currentTarget }) => {
            onChange({ ...colour, rgb: currentTarget.value });
          }}
        />
      </span>
      <span class="picker-name">
        <span>{label}</span>
        <code>{slot ?? colourText(colour)}</code>
      </span>
      <input
        type="range"
        class="alpha"
        aria-label={`${label}: alpha`}
        title="Alpha"
        min={0}
        max={255}
        value={colour.alpha}
        style={{ "--colour": colour.rgb }}
        onInput={({ currentTarget }) => {
          onChange({ ...colour, alpha: currentTarget.valueAsNumber });
        }}
      />
    </div>
  );
}

export interface ChoiceProps {
  label: string;
  value: string;
  options: readonly string[];
  /** What an option is called, if not by its value. */
  nameOf?: (option: string) => string;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, nameOf = String, onChange }: ChoiceProps): JSX.Element {
  const id = useId();
  return (
    <div class="control choice">
      <label for={id}>{label}</label>
      <span class="select">
        <select
          id={id}
          value={value}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        >
          {[...new Set([...options, value])].map((option) => (
            <option key={option} value={option}>
              {nameOf(option)}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </span>
    </div>
  );
}

export function Segments({ label, value, options, nameOf = String, onChange }: ChoiceProps): JSX.Element {
  const id = useId();
  return (
    <div class="control choice" role="radiogroup" aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      <span class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => {
                onChange(option);
              }}
            />
            {nameOf(option)}
          </label>
        ))}
      </span>
    </div>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, value, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
    </div>
  );
}
