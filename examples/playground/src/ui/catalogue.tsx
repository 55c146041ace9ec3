// The choice of a layer to add, by its picture.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Draft } from "../recipe/draft";
import { addPreset, sampleOf, shelves, type Preset } from "../recipe/presets";
import type { Sheet } from "../studio/sheet";
import { Dialog } from "./dialog";
import { useFrozen } from "./hooks";
import { Preview } from "./preview";

export function Catalogue({ sheet, onClose }: { sheet: Sheet; onClose: () => void }): JSX.Element {
  const { studio, root, art, height } = sheet;
  const work = studio.work.value;
  const recipe = useMemo(() => new Draft(work.text), [work.text]);
  useFrozen(studio);

  const card = (preset: Preset, index: number): JSX.Element => {
    const { name, about } = preset;
    const add = (): void => {
      studio.chooseLayer(sheet.revise(`Added ${name}`, (draft) => addPreset(draft, preset)));
    };
    const draw = async (): Promise<ImageData | undefined> =>
      studio.thumbnails.of({
        ...work,
        id: `sample ${name} ${about}`,
        text: sampleOf(recipe, preset, height),
        lastGood: undefined,
      });
    return (
      <li key={index}>
        <button class="card" onClick={add}>
          <Preview of={name} draw={draw} />
          <strong>{name}</strong>
          <span>{about}</span>
        </button>
      </li>
    );
  };
  return (
    <Dialog title="Add a layer" wide onClose={onClose}>
      {shelves(root, art, height).map(({ title, presets }) => (
        // A choice closes the dialog, which gives the focus back.
        <form key={title} method="dialog">
          <h3>{title}</h3>
          <ul class="cards">{presets.map(card)}</ul>
        </form>
      ))}
      {art.length === 0 && <p class="aside">Drop pictures on the page to make layers of your own art.</p>}
    </Dialog>
  );
}
