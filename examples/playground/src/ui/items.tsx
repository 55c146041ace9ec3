// The controls for lists, and for tables whose keys are the author's.

import type { ComponentChildren, JSX } from "preact";

import { words } from "../recipe/hints";
import { MAX_LISTED } from "../recipe/outline";
import { put, renameEntry, repeat } from "../recipe/revise";
import { inksAt, stopPlaces } from "../recipe/rules";
import { formOf, keyOf, keysOf, type Form } from "../recipe/schema";
import { find, isList, isPairs, keysAt, literalAt, stringAt, type Literal, type Path } from "../recipe/toml";
import type { Sheet } from "../studio/sheet";
import { freeName } from "../work/work";
import { Entry, Fold, type OnChange } from "./controls";
import { Field, Fields, type Slot } from "./field";
import { Button } from "./icon";
import { Preview } from "./preview";
import { Value } from "./value";

function rounded(place: number): number {
  return Number(place.toFixed(6));
}

/** The slot of something inside another's value, on a line that `head` starts and `tail` ends. */
function inner(
  outer: Slot,
  steps: Path,
  label: string,
  head: (part?: string) => ComponentChildren,
  tail?: ComponentChildren,
): Slot {
  const { sheet } = outer;
  const path = [...outer.path, ...steps];
  return {
    ...outer,
    path,
    label,
    value: literalAt(sheet.root, ...path),
    set: (value, gesture) => {
      sheet.set(label.toLowerCase(), path, value, gesture);
    },
    row: (control, part, isLast = true) => (
      <div key={part} class="control">
        <span class="term">{head(part)}</span>
        {control}
        <span class="tail">{isLast && tail}</span>
      </div>
    ),
  };
}

function remover({ sheet }: Slot, path: Path, label: string): JSX.Element {
  const remove = (): void => {
    sheet.set(label.toLowerCase(), path, undefined);
  };
  return <Button look="bare" icon="close" label={`Remove ${label}`} onClick={remove} />;
}

/** Stops, points, variants or frames. */
export function Items({ slot, forms }: { slot: Slot; forms: readonly Form[] }): JSX.Element {
  const { sheet, key, path, value } = slot;
  const items = isList(value) ? value.slice(0, MAX_LISTED) : [];
  const table = forms.find((form) => form.type === "table");
  const noun = table?.name === "variant" ? key.name.slice(0, -1) : table ? "stop" : "point";

  const item = (written: Literal, index: number): JSX.Element => {
    const number = String(index + 1);
    const [label, at] = [`${slot.label} ${number}`, [...path, index]];
    const remove = items.length > 1 && remover(slot, at, label);
    if (table?.name === "variant")
      return <Variant key={index} {...{ sheet, label, remove }} path={at} name={`${words(noun)} ${number}`} />;
    const head = (part?: string): string => `${words(noun)} ${number} ${part ?? ""}`;
    const form = formOf(forms, written);
    // Each keeps between its neighbours.
    const places = table ? stopPlaces(sheet.root, path) : items.map((point) => Number([point].flat()[0]));
    const between = (place: number): number =>
      Math.min(places[index + 1] ?? place, Math.max(places[index - 1] ?? place, place));
    if (!table) {
      const point = inner(slot, [index], label, head, remove);
      const set: Slot["set"] = (next, gesture) => {
        if (isList(next)) point.set([between(Number(next[0])), ...next.slice(1)], gesture);
      };
      return (
        <div key={index} class="field pair">
          {form && <Value slot={{ ...point, set }} form={form} />}
        </div>
      );
    }
    const move: OnChange<Literal> = (next, gesture) => {
      sheet.set(label.toLowerCase(), [...at, "at"], rounded(between(Number(next))), gesture);
    };
    const place = { ...keyOf(table.name, "at"), default: rounded(places[index] ?? 0) };
    return (
      <div key={index} class="controls">
        <Field sheet={sheet} path={at} of={keyOf(table.name, "tint")} within={label} title={head()} />
        <Field sheet={sheet} path={at} of={place} within={label} tail={remove} onChange={move} />
      </div>
    );
  };
  const add = (): void => {
    sheet.revise(`Added a ${noun}`, (draft) => {
      repeat(draft, [...path, items.length - 1]);
    });
  };
  return (
    <div class="controls">
      {items.map(item)}
      <div class="adders">{items.length > 0 && <Button icon="plus" label={`Add a ${noun}`} onClick={add} />}</div>
    </div>
  );
}

interface VariantProps {
  sheet: Sheet;
  path: Path;
  name: string;
  label: string;
  remove: ComponentChildren;
}

function Variant({ sheet, path, name, label, remove }: VariantProps): JSX.Element {
  const { root } = sheet;
  const shown = find(root, [...path, "frames"]) ? [...path, "frames", 0] : path;
  const [first, { path: file, bytes }] = [find(root, shown), sheet.picture(shown)];
  const outlines = [
    stringAt(first),
    stringAt(first, "path"),
    ...keysAt(first, "paths").map((ink) => stringAt(first, "paths", ink)),
  ];
  const title = (
    <>
      <svg class="outline" viewBox="0 0 100 100" aria-hidden="true">
        {outlines.map((data, nth) => data && <path key={nth} d={data} />)}
      </svg>
      {file && <Preview of={bytes} draw={() => sheet.studio.workshop.run("thumbnail", { bytes })} />}
      {name}
      <span class="written">{file}</span>
    </>
  );
  return (
    <div class="item">
      <Fold title={title}>{() => <Fields sheet={sheet} path={path} keys={keysOf("variant")} within={label} />}</Fold>
      <span class="tail">{remove}</span>
    </div>
  );
}

/** A family's inks, whose names are the author's, or a table with an entry for each of them. */
export function Entries({ slot, forms }: { slot: Slot; forms: readonly Form[] }): JSX.Element {
  const { sheet, key, path, value } = slot;
  const entries = Object.entries(isPairs(value) ? value : {});
  const names = entries.map(([name]) => name);
  const areInks = key.name === "inks";
  const missing =
    key.name === "tint"
      ? []
      : areInks
        ? [freeName("ink", names)]
        : inksAt(sheet.root, path).filter((ink) => !names.includes(ink));

  const entry = ([name, written]: [string, Literal]): JSX.Element => {
    const [label, form] = [`${slot.label} ${name}`, formOf(forms, written)];
    const rename = (wanted: string): void => {
      sheet.revise(`Renamed ${name}`, (draft) => renameEntry(draft, [...path, name], wanted));
    };
    const head = (): ComponentChildren =>
      areInks ? <Entry label={`Name of ${name}`} value={name} onChange={rename} /> : name;
    const remove = key.name !== "tint" && names.length > 1 && remover(slot, [...path, name], label);
    return (
      <div key={name} class="field">
        {form && <Value slot={inner(slot, [name], label, head, remove)} form={form} />}
      </div>
    );
  };
  const add = (name: string) => (): void => {
    // No two inks have one colour.
    const unused = ["#ff0000", "#0000ff", "#00ff00", "#ffff00"].find((colour) =>
      entries.every(([, other]) => other !== colour),
    );
    sheet.revise(`Added ${name}`, (draft) => {
      put(draft, [...path, name], (areInks ? unused : entries[0]?.[1]) ?? "");
    });
  };
  return (
    <div class="controls">
      {entries.map(entry)}
      <div class="adders">
        {missing.map((name) => (
          <Button key={name} icon="plus" label={areInks ? "Add an ink" : `Add ${name}`} onClick={add(name)} />
        ))}
      </div>
    </div>
  );
}
