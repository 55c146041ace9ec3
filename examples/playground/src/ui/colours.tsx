// The palettes, the sky, and the layers whose tint is a colour of their own.

import type { JSX } from "preact";

import { colourText, DEFAULT_PALETTE, paintAt, slotPaint, type Paint } from "../recipe/colour";
import { MAX_LISTED } from "../recipe/outline";
import { renameEntry } from "../recipe/revise";
import { keyOf } from "../recipe/schema";
import { find, keysAt, type Table } from "../recipe/toml";
import { Sheet } from "../studio/sheet";
import type { Studio } from "../studio/studio";
import { freeName } from "../work/work";
import { Entry, Picker } from "./controls";
import { Fields } from "./field";
import { Button } from "./icon";
import { Heading } from "./meaning";

export function Colours({ studio, root }: { studio: Studio; root: Table }): JSX.Element {
  const sheet = new Sheet(studio, root);
  const palette = studio.viewer.palette.value;
  const slots = keysAt(root, "palette");
  const add = (): void => {
    sheet.set("a new colour", ["palette", freeName("colour", slots)], "#8790bb");
  };
  const unnamed = studio.layers.value.flatMap(({ id, path }) => {
    const paint = paintAt(root, [...path, "tint"], palette);
    return paint && paint.slot === undefined ? <PaintPicker key={id} sheet={sheet} name={id} paint={paint} /> : [];
  });
  return (
    <div class="pane">
      <Heading of={keyOf("recipe", "palette")} title="Palette">
        <Button icon="plus" label="Add a colour" onClick={add} />
      </Heading>
      <div class="pickers">
        {slots.slice(0, MAX_LISTED).map((slot, index) => {
          const paint = slotPaint(root, slot, palette);
          return paint && <PaintPicker key={index} sheet={sheet} name={slot} paint={paint} />;
        })}
      </div>
      {slots.length > 0 && <OtherPalettes sheet={sheet} />}
      <Fields sheet={sheet} path={[]} keys={[keyOf("recipe", "sky")]} />
      {unnamed.length > 0 && <h3>Layers</h3>}
      <div class="pickers">{unnamed}</div>
    </div>
  );
}

function OtherPalettes({ sheet }: { sheet: Sheet }): JSX.Element {
  const { viewer } = sheet.studio;
  const showing = viewer.palette.value;
  const path = ["palettes", showing];
  const add = (): void => {
    const name = freeName("night", keysAt(sheet.root, "palettes"));
    sheet.revise(`Added the palette ${name}`, (draft) => {
      draft.set(["palettes", name], draft.get(path) ?? {});
    });
    viewer.chosenPalette.value = name;
  };
  const rename = (name: string): void => {
    viewer.chosenPalette.value = sheet.revise(`Renamed ${showing}`, (draft) => renameEntry(draft, path, name));
  };
  const remove = (): void => {
    sheet.set(`the palette ${showing}`, path, undefined);
    sheet.studio.announce(`Deleted the palette ${showing}.`);
  };
  return (
    <Heading of={keyOf("recipe", "palettes")} title="Other palettes">
      {showing !== DEFAULT_PALETTE && (
        <>
          <Entry label="Name of the palette" value={showing} onChange={rename} />
          <Button look="bare" icon="bin" label={`Delete the palette ${showing}`} onClick={remove} />
        </>
      )}
      <Button icon="plus" label="Add a palette" hint="Add a copy of the palette that is showing" onClick={add} />
    </Heading>
  );
}

function PaintPicker({ sheet, name, paint }: { sheet: Sheet; name: string; paint: Paint }): JSX.Element {
  const rename = (wanted: string): void => {
    sheet.revise(`Renamed ${name}`, (draft) => renameEntry(draft, ["palette", name], wanted));
  };
  const remove = (): void => {
    sheet.set(name, paint.path, undefined);
  };
  const isSlot = paint.slot !== undefined;
  return (
    <Picker
      label={name}
      colour={paint.colour}
      onChange={(colour, gesture) => {
        sheet.set(name, paint.path, colourText(colour), gesture);
      }}
    >
      <span class="picker-name">
        {isSlot ? <Entry label={`Name of ${name}`} value={name} onChange={rename} /> : <span>{name}</span>}
        <code>{colourText(paint.colour)}</code>
      </span>
      {isSlot && find(sheet.root, paint.path) && (
        <Button
          look="bare"
          icon="close"
          label={`${paint.path[0] === "palette" ? "Remove" : "Reset"} ${name}`}
          onClick={remove}
        />
      )}
    </Picker>
  );
}
