// The keys of the biome as a whole, and its own families.

import type { JSX } from "preact";

import { TRIANGLE } from "../recipe/hints";
import { idsOf, MAX_LISTED } from "../recipe/outline";
import { usersOf } from "../recipe/revise";
import { BUILT_IN_FAMILIES, keyOf, keysOf } from "../recipe/schema";
import { itemsAt, stringAt, type Table } from "../recipe/toml";
import { Sheet } from "../studio/sheet";
import type { Studio } from "../studio/studio";
import { freeName } from "../work/work";
import { Fold } from "./controls";
import { Fields } from "./field";
import { Button } from "./icon";
import { Heading } from "./meaning";

/** These have panels of their own. */
const ELSEWHERE = ["sky", "palette", "palettes", "family", "layer"];

export function Biome({ studio, root }: { studio: Studio; root: Table }): JSX.Element {
  const sheet = new Sheet(studio, root);
  const families = itemsAt(root, "family");
  const add = (): void => {
    const id = freeName("shapes", [...idsOf(root, "family"), ...BUILT_IN_FAMILIES]);
    const size = [0.15, 0.3].map((share) => Math.ceil(share * sheet.height));
    sheet.revise(`Added the family ${id}`, (draft) => {
      draft.insert(["family"], families.length, { id, base_density: 1, size, variants: [TRIANGLE], allow: ["unused"] });
    });
  };
  return (
    <div key={studio.work.value.id} class="pane">
      <Fields sheet={sheet} path={[]} keys={keysOf("recipe").filter(({ name }) => !ELSEWHERE.includes(name))} />
      <Heading of={keyOf("recipe", "family")} title="Families of shapes">
        <Button icon="plus" label="Add a family" onClick={add} />
      </Heading>
      <div>
        {families.slice(0, MAX_LISTED).map((_, index) => (
          <Family key={index} sheet={sheet} index={index} />
        ))}
      </div>
    </div>
  );
}

function Family({ sheet, index }: { sheet: Sheet; index: number }): JSX.Element {
  const path = ["family", index];
  const id = stringAt(sheet.root, ...path, "id") ?? "";
  const users = usersOf(sheet.root, path)
    .map((layer) => layer.id)
    .join(", ");
  const remove = (): void => {
    sheet.set(`the family ${id}`, path, undefined);
    sheet.studio.announce(`Deleted the family ${id}${users && `, and its layers: ${users}`}.`);
  };
  const title = (
    <>
      {id}
      <span class="written">{users ? `in ${users}` : "in no layer"}</span>
    </>
  );
  return (
    <div class="item">
      <Fold title={title}>{() => <Fields sheet={sheet} path={path} keys={keysOf("family")} within={id} />}</Fold>
      <Button look="bare" icon="bin" label={`Delete the family ${id}`} onClick={remove} />
    </div>
  );
}
