// The layers: their list, what can be done to the chosen one, and its controls.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { TIERS } from "../picture/protocol";
import { labelOf } from "../recipe/hints";
import type { Layer } from "../recipe/outline";
import { keysForKind } from "../recipe/presets";
import { changeKind, drop, standingOn } from "../recipe/revise";
import { obstacle } from "../recipe/rules";
import { keyOf, keysOf, KINDS, SLOTS, type Key } from "../recipe/schema";
import { copyLayer, indexOf, layersIn, moveLayer, renameLayer, reversePictures } from "../recipe/stack";
import type { Literal, Table } from "../recipe/toml";
import { Sheet } from "../studio/sheet";
import type { Studio } from "../studio/studio";
import { Catalogue } from "./catalogue";
import { Fold } from "./controls";
import { Field } from "./field";
import { Button } from "./icon";
import { Stack } from "./stack";

/** Of the keys that every layer has, those that are shown before its kind's own, and after them. */
const FIRST = ["tint", "gradient", "parallax", "opacity"];
const LAST = ["offset", "drift", "slot", "composite"];

export function Layers({ studio, root }: { studio: Studio; root: Table }): JSX.Element {
  const sheet = new Sheet(studio, root);
  const [adding, setAdding] = useState(false);
  const show = (open: boolean) => (): void => {
    setAdding(open);
  };
  const chosen = studio.layer.value;
  const isPack = studio.layers.value.filter(({ kind }) => kind === "image").length > 1;
  const reverse = (): void => {
    sheet.revise("Reversed the pictures", reversePictures);
  };
  return (
    <div class="layers">
      <div class="stack" data-key="recipe.layer">
        <div class="stack-tools">
          <Button icon="plus" label="Add a layer" onClick={show(true)} />
          {isPack && <Button look="bare" icon="reverse" label="Reverse the order of the pictures" onClick={reverse} />}
        </div>
        <Stack sheet={sheet} />
      </div>
      {chosen ? <Settings sheet={sheet} layer={chosen} /> : <p class="empty-note">Add a layer, or drop in some art.</p>}
      {adding && <Catalogue sheet={sheet} onClose={show(false)} />}
    </div>
  );
}

function Settings({ sheet, layer }: { sheet: Sheet; layer: Layer }): JSX.Element {
  const { studio, root } = sheet;
  const { id, path, table } = layer;
  const keys = keysOf("layer", table);
  const named = (names: readonly string[]): Key[] => names.flatMap((name) => keys.filter((key) => key.name === name));
  const isEffect = ({ forms }: Key): boolean => forms[0]?.type === "table";
  const applies = (key: Key): boolean => obstacle(root, path, key) === undefined;
  const main = [
    ...named(FIRST),
    ...keys.filter((key) => key.table !== "layer" && !isEffect(key)),
    ...named(LAST),
  ].filter(applies);
  const effects = keys.filter(isEffect).filter(applies);
  const others = keys.filter((key) => key.name !== "id" && !main.includes(key) && !effects.includes(key));

  const field = (key: Key): JSX.Element => (
    <Field key={`${key.table}.${key.name}`} sheet={sheet} path={path} of={key} {...ownEdit(sheet, layer, key)} />
  );
  const fold = (title: string, some: readonly Key[]): JSX.Element => {
    const written = some.filter(({ name, required }) => !required && table.entries.has(name));
    const heading = (
      <>
        {title}
        <span class="written">{written.map((key) => labelOf(sheet.hints, key).toLowerCase()).join(", ")}</span>
      </>
    );
    return <Fold title={heading}>{() => <div class="controls">{some.map(field)}</div>}</Fold>;
  };

  const copy = (): void => {
    studio.chooseLayer(sheet.revise(`Copied ${id}`, (draft) => copyLayer(draft, layer, sheet.height)));
  };
  const remove = (): void => {
    const standing = standingOn(root, path)
      .map((other) => other.id)
      .join(", ");
    sheet.revise(`Deleted ${id}`, (draft) => {
      drop(draft, path);
    });
    studio.viewer.hidden.value = studio.viewer.hidden.value.filter((other) => other !== id);
    studio.chooseLayer(Math.max(0, indexOf(layer) - 1));
    studio.announce(`Deleted ${id}.${standing && ` What stood on it is now on level ground: ${standing}.`}`);
  };
  return (
    <div class="pane" role="group" aria-label="Layer settings">
      <div class="layer-head">
        {field(keyOf("layer", "id"))}
        <Button look="bare" icon="copy" label={`Copy ${id}`} onClick={copy} />
        <Button look="bare" icon="bin" label={`Delete ${id}`} onClick={remove} />
      </div>
      <div class="controls">{main.map(field)}</div>
      <div>
        {fold("Effects", effects)}
        {fold("More", [...others.filter(applies), ...others.filter((key) => !applies(key))])}
      </div>
    </div>
  );
}

/** The keys whose change is more than a new value. */
function ownEdit(
  sheet: Sheet,
  layer: Layer,
  { name }: Key,
): { options?: readonly string[]; onChange?: (value: Literal) => void } {
  const { studio, root, art, height } = sheet;
  const { viewer } = studio;
  const rename = (wanted: Literal): void => {
    const tiers = viewer.scene.value?.biome.layers.find(({ id }) => id === layer.id)?.tiers;
    const lowest = TIERS.findLast((tier) => tiers?.includes(tier));
    sheet.revise(`Renamed ${layer.id}`, (draft) => {
      renameLayer(draft, layer, wanted as string, lowest);
    });
    const id = studio.layers.value[indexOf(layer)]?.id ?? layer.id;
    viewer.hidden.value = viewer.hidden.value.map((other) => (other === layer.id ? id : other));
  };
  const turn = (kind: Literal): void => {
    sheet.revise(`Changed the kind of ${layer.id}`, (draft) => {
      changeKind(draft, layer.path, kind as string, keysForKind(kind as string, root, art, height));
    });
  };
  const move = (slot: Literal): void => {
    // It goes to the end of the new slot that is nearer to where it was.
    const isFarther = SLOTS.indexOf(slot as string) < SLOTS.indexOf(layer.slot);
    const place = {
      slot: slot as string,
      after: isFarther ? layersIn(studio.layers.value, slot as string).at(-1) : undefined,
    };
    studio.chooseLayer(sheet.revise(`Moved ${layer.id}`, (draft) => moveLayer(draft, indexOf(layer), place)));
  };
  if (name === "id") return { onChange: rename };
  if (name === "kind") return { options: KINDS.filter((kind) => kind !== "image" || art.length > 0), onChange: turn };
  return name === "slot" ? { onChange: move } : {};
}
