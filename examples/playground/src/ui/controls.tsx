// Sliders, boxes, colour pickers and lists. They know nothing of recipes.

import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import { colourText, type Colour } from "../recipe/colour";
import { Icon } from "./icon";

/** `gesture` is the same for all the changes of one drag, or of one run of keys. */
export type OnChange<Value> = (value: Value, gesture?: object) => void;

/** How far a finger moves, in CSS pixels, before it is clear which way it is going. */
const SLOP = 8;

interface TrackProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number, step: number];
  class?: string;
  onChange: OnChange<number>;
}

/** A finger moves it only once it is going sideways, so that a swipe which scrolls the page changes nothing. */
function Track({ label, value, range: [least, most, step], class: name, onChange }: TrackProps): JSX.Element {
  const gesture = useRef({});
  const finger = useRef<{ x: number; y: number; way?: "along" | "across" }>(undefined);
  // The ends stretch to take in the value, but stay put under the pointer.
  const [held, hold] = useState<readonly [number, number]>();
  const stretched = (round: (steps: number) => number): number => Number((round(value / step) * step).toFixed(4));
  const [min, max] = held ?? [Math.min(least, stretched(Math.floor)), Math.max(most, stretched(Math.ceil))];
  const share = (at: number): string => `${String((100 * (at - min)) / (max - min))}%`;
  const origin = Math.max(min, 0);
  const release = (): void => {
    hold(undefined);
  };
  const lift = (): void => (finger.current = undefined);
  return (
    <input
      type="range"
      class={name}
      aria-label={label}
      {...{ min, max, step, value }}
      style={{ "--from": share(Math.min(origin, value)), "--to": share(Math.max(origin, value)) }}
      onFocus={() => (gesture.current = {})}
      onPointerDown={({ pointerType, clientX, clientY }) => {
        gesture.current = {};
        finger.current = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
        hold([min, max]);
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!finger.current) return;
        const [dx, dy] = [Math.abs(clientX - finger.current.x), Math.abs(clientY - finger.current.y)];
        if (Math.max(dx, dy) > SLOP) finger.current.way ??= dx > dy ? "along" : "across";
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onTouchEnd={lift}
      onTouchCancel={lift}
      onInput={({ currentTarget }) => {
        if (finger.current && finger.current.way !== "along") currentTarget.valueAsNumber = value;
        else onChange(currentTarget.valueAsNumber, gesture.current);
      }}
    />
  );
}

export function Slider({ label, value, range, onChange }: TrackProps): JSX.Element {
  const take = (text: string, gesture?: object): void => {
    if (text !== "") onChange(Number(text), gesture);
  };
  return (
    <>
      <Track {...{ label, value, range, onChange }} />
      <Entry type="number" label={`${label}, as a number`} value={String(value)} onChange={take} />
    </>
  );
}

interface EntryProps {
  type?: "text" | "number";
  label: string;
  value: string;
  placeholder?: string;
  onChange: OnChange<string>;
}

/** A box that shows `value`, except between the first key typed in it and Enter, Escape or leaving it. */
export function Entry({ type = "text", label, value, placeholder, onChange }: EntryProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  /** Of the arrow keys, which step a number. */
  const gesture = useRef<object>(undefined);
  const send = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setTyped(undefined);
    if (currentTarget.value !== value) onChange(currentTarget.value, gesture.current);
  };
  const shown = {
    class: "entry",
    "aria-label": label,
    "data-settled": typed === undefined ? "" : undefined,
    value: typed ?? value,
    style: { "--letters": (typed ?? value).length },
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
      setTyped(currentTarget.value);
    },
    onChange: send,
    onBlur: (): void => {
      gesture.current = undefined;
      setTyped(undefined);
    },
    onKeyDown: ({ key }: KeyboardEvent): void => {
      gesture.current = key.startsWith("Arrow") ? (gesture.current ?? {}) : undefined;
      if (key === "Escape") setTyped(undefined);
    },
  };
  if (type === "number") return <input type="number" step="any" {...shown} />;
  return <input type="text" spellcheck={false} autocapitalize="off" placeholder={placeholder} {...shown} />;
}

interface PickerProps {
  label: string;
  colour: Colour;
  onChange: OnChange<Colour>;
  /** What stands between the swatch and the slider for its alpha. */
  children: ComponentChildren;
}

export function Picker({ label, colour, onChange, children }: PickerProps): JSX.Element {
  const gesture = useRef({});
  return (
    <div class="picker" style={{ "--colour": colourText(colour), "--solid": colour.rgb }}>
      <span class="swatch">
        <input
          type="color"
          aria-label={label}
          value={colour.rgb}
          onClick={() => (gesture.current = {})}
          onInput={({ currentTarget }) => {
            onChange({ ...colour, rgb: currentTarget.value }, gesture.current);
          }}
        />
      </span>
      {children}
      <Track
        class="alpha"
        label={`${label}: alpha`}
        range={[0, 255, 1]}
        value={colour.alpha}
        onChange={(alpha, drag) => {
          onChange({ ...colour, alpha }, drag);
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

/** A list with no label in view. */
export function Menu({
  id,
  label,
  value,
  options,
  nameOf = String,
  onChange,
}: ChoiceProps & { id?: string }): JSX.Element {
  return (
    <span class="select">
      <select
        id={id}
        aria-label={label}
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
  );
}

export function Select(props: ChoiceProps): JSX.Element {
  const id = useId();
  return (
    <div class="control choice">
      <label for={id}>{props.label}</label>
      <Menu id={id} {...props} />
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

interface ChipsProps {
  label: string;
  values: readonly string[];
  options: readonly string[];
  onChange: (values: string[]) => void;
}

/** Any number of the options. */
export function Chips({ label, values, options, onChange }: ChipsProps): JSX.Element {
  const toggle = (option: string) => (): void => {
    onChange(options.filter((other) => values.includes(other) !== (other === option)));
  };
  return (
    <span class="chips" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={values.includes(option)} onClick={toggle(option)}>
          {option}
        </button>
      ))}
    </span>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, value, onChange }: SwitchProps): JSX.Element {
  return (
    <input
      type="checkbox"
      role="switch"
      aria-label={label}
      checked={value}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.checked);
      }}
    />
  );
}

interface FoldProps {
  title: ComponentChildren;
  /** Called only while it is open. */
  children: () => ComponentChildren;
}

export function Fold({ title, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="fold"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>
        <Icon name="down" />
        {title}
      </summary>
      {open && children()}
    </details>
  );
}
