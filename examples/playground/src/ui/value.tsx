// The control for a value, chosen by the form that the schema gives it.

import type { JSX } from "preact";

import { colourText, paintAt, parseColour } from "../recipe/colour";
import { hintFor, optionsOf, sliderRange } from "../recipe/hints";
import { inksAt, isNeeded, SILHOUETTE } from "../recipe/rules";
import { keysOf, type Form, type NumberForm } from "../recipe/schema";
import { Chips, Entry, Menu, Picker, Slider, Switch, type OnChange } from "./controls";
import { Fields, type Slot } from "./field";
import { Entries, Items } from "./items";

export function Value({ slot, form }: { slot: Slot; form: Form }): JSX.Element {
  const { sheet, key, path, value, label, set, row } = slot;
  switch (form.type) {
    case "flag":
      return row(<Switch label={label} value={value === true} onChange={set} />);
    case "number":
      return row(<NumberSlider slot={slot} form={form} />);
    case "numbers":
      return <Numbers slot={slot} form={form.each} />;
    case "table":
      return <Fields sheet={sheet} path={path} keys={keysOf(form.name)} within={label} />;
    case "map":
      return <Entries slot={slot} forms={form.of} />;
    case "list": {
      const [item] = form.of;
      if (item?.type !== "choice") return <Items slot={slot} forms={form.of} />;
      const change = (values: string[]): void => {
        set(values.length > 0 ? values : undefined);
      };
      const values = [value ?? []].flat().filter((it) => typeof it === "string");
      return row(<Chips label={label} values={values} options={item.options} onChange={change} />);
    }
    case "text":
    case "choice": {
      if (form.type === "text" && (form.role === "tint" || form.role === "color"))
        return row(<Tint slot={slot} named={form.role === "tint"} />);
      const text = typeof value === "string" ? value : "";
      const optional = key.default === undefined && !isNeeded(sheet.root, path.slice(0, -1), key);
      const change = (next: string): void => {
        if (next !== "" || (optional && text !== "")) set(next || undefined);
      };
      const inks = key.table === "glow" ? inksAt(sheet.root, path) : undefined;
      const options = slot.options ?? inks ?? optionsOf(form, sheet.root, sheet.art);
      if (!options) return row(<Entry label={label} value={text} placeholder={key.absent} onChange={change} />);
      const nameOf = (option: string): string => option || key.absent;
      return row(
        <Menu {...{ label, nameOf }} value={text} options={optional ? ["", ...options] : options} onChange={change} />,
      );
    }
  }
}

function clamp(value: number, { min, max, whole }: NumberForm): number {
  return Math.min(max, Math.max(min, whole ? Math.round(value) : value));
}

function NumberSlider({ slot, form }: { slot: Slot; form: NumberForm }): JSX.Element {
  const { sheet, key, value, label, set } = slot;
  if (form.min === form.max) return <span class="reason">{form.min}</span>;
  const range = sliderRange(hintFor(sheet.hints, key), key, form);
  const change: OnChange<number> = (next, gesture) => {
    set(clamp(next, form), gesture);
  };
  return <Slider label={label} value={Number(value)} range={range} onChange={change} />;
}

function Numbers({ slot, form }: { slot: Slot; form: NumberForm }): JSX.Element {
  const { sheet, key, value, label, set, row } = slot;
  const hint = hintFor(sheet.hints, key);
  const numbers = [value].flat().map(Number);
  const slider = (number: number, nth: number): JSX.Element => {
    const part = (hint.parts ?? ["x", "y"])[nth] ?? "";
    const own = part === "share" ? { ...form, min: 0, max: 1 } : form;
    const change: OnChange<number> = (typed, gesture) => {
      const next = clamp(typed, own);
      // One end of a range pushes the other along.
      const pushed = (other: number, at: number): number => (at < nth ? Math.min(other, next) : Math.max(other, next));
      // A crop's far sides stay put, and so within the picture.
      const follower = (other: number, at: number): number =>
        hint.ordered ? pushed(other, at) : at === nth + 2 ? Math.max(1, other + number - next) : other;
      set(
        numbers.map((other, at) => (at === nth ? next : follower(other, at))),
        gesture,
      );
    };
    const range = sliderRange(own === form ? hint : {}, key, own);
    return row(
      <Slider label={`${label} ${part}`} value={number} range={range} onChange={change} />,
      part,
      nth === numbers.length - 1,
    );
  };
  return <>{numbers.map(slider)}</>;
}

/** A tint that names a slot changes that slot, in the palette that is showing. */
function Tint({ slot: { sheet, path, label, set }, named }: { slot: Slot; named: boolean }): JSX.Element {
  const paint = paintAt(sheet.root, path, sheet.studio.viewer.palette.value);
  const colour = paint?.colour ?? { rgb: SILHOUETTE, alpha: 255 };
  const own = colourText(colour);
  const slots = named ? (optionsOf({ type: "text", role: "tint" }, sheet.root, []) ?? []) : [];
  const type = (text: string): void => {
    const typed = parseColour(text.trim().replace(/^#?/, "#"));
    if (typed) set(colourText(typed));
  };
  return (
    <Picker
      label={label}
      colour={colour}
      onChange={(next, gesture) => {
        sheet.set(label.toLowerCase(), paint?.path ?? path, colourText(next), gesture);
      }}
    >
      {slots.length > 0 ? (
        <Menu label={`${label}: palette slot`} value={paint?.slot ?? own} options={[own, ...slots]} onChange={set} />
      ) : (
        <Entry label={`${label}, as text`} value={own} onChange={type} />
      )}
    </Picker>
  );
}
