// Pickers for the sky and for the palette that is showing.

import type { JSX } from "preact";

import { colourText, paintAt, slotPaint, type Paint } from "../recipe/colour";
import { MAX_LISTED, skyTints, type Tint } from "../recipe/outline";
import { keysAt, type Table } from "../recipe/toml";
import type { Studio } from "../studio/studio";
import { Picker } from "./controls";

interface Props {
  studio: Studio;
  root: Table;
}

export function Colours({ studio, root }: Props): JSX.Element {
  const palette = studio.viewer.palette.value;
  const [sky, slots] = [skyTints(root), keysAt(root, "palette").slice(0, MAX_LISTED)];
  const layers = studio.layers.value.map(({ id, path }) => ({ label: id, path: [...path, "tint"] }));
  const unnamed = layers.filter(({ path }) => paintAt(root, path, palette)?.path === path);
  if (sky.length + slots.length + unnamed.length === 0) {
    return <p class="empty-note">This recipe has no sky or palette: its colours are those of its art.</p>;
  }
  return (
    <div class="pane">
      {sky.length > 0 && <h3>Sky, from the top</h3>}
      <TintPickers studio={studio} root={root} tints={sky} />
      {slots.length > 0 && <h3>Palette: {palette}</h3>}
      <div class="pickers">
        {slots.map((slot) => {
          const paint = slotPaint(root, slot, palette);
          return paint && <PaintPicker key={slot} studio={studio} label={slot} paint={paint} />;
        })}
      </div>
      {unnamed.length > 0 && <h3>Layers</h3>}
      <TintPickers studio={studio} root={root} tints={unnamed} />
    </div>
  );
}

/** Tints that name one palette slot share a picker. */
export function TintPickers({ studio, root, tints }: Props & { tints: readonly Tint[] }): JSX.Element {
  const pickers = new Map<string, JSX.Element>();
  for (const { label, path } of tints) {
    const paint = paintAt(root, path, studio.viewer.palette.value);
    const key = paint?.path.join() ?? "";
    if (paint && !pickers.has(key)) pickers.set(key, <PaintPicker key={key} {...{ studio, label, paint }} />);
  }
  return <div class="pickers">{[...pickers.values()]}</div>;
}

function PaintPicker({ studio, label, paint }: { studio: Studio; label: string; paint: Paint }): JSX.Element {
  return (
    <Picker
      label={label}
      slot={paint.slot === label ? undefined : paint.slot}
      colour={paint.colour}
      onChange={(colour) => {
        studio.tune([{ path: paint.path, value: colourText(colour) }]);
      }}
    />
  );
}
