// The open recipe's art files.

import type { JSX } from "preact";

import { chooseFiles } from "../art/gather";
import type { Use } from "../art/offer";
import { artNames, MAX_LISTED } from "../recipe/outline";
import { removeArt, replaceArt, takeIn, useArt } from "../studio/intake";
import type { Studio } from "../studio/studio";
import { baseName } from "../work/work";
import { Button } from "./icon";
import { Preview } from "./preview";

export function Art({ studio }: { studio: Studio }): JSX.Element {
  const { art } = studio.work.value;
  const named = new Set(artNames(studio.root.value).map(({ path }) => path));
  const missing = [...named].filter((path) => !art.has(path)).slice(0, MAX_LISTED);
  const choose = (use: Use) => (): void => {
    studio.notices.attempt(async () => takeIn(studio, await chooseFiles(), use));
  };
  return (
    <div class="pane art">
      <div class="art-intro">
        <p>
          <strong>Bring your own art</strong>
          SVG, bitmaps, Aseprite or Photoshop. Drop files, a folder or a zip anywhere on the page. They stay in this
          browser.
        </p>
        <div class="buttons">
          <Button
            icon="plus"
            label="Stamps"
            hint="Shapes that are scattered or stand in a row"
            onClick={choose("stamps")}
          />
          <Button icon="plus" label="Scenery" hint="Painted layers that repeat" onClick={choose("scenery")} />
          <Button icon="plus" label="Pack" hint="A new biome, with a layer for each image" onClick={choose("biome")} />
        </div>
      </div>
      <ul class="art-list" aria-label="Art">
        {missing.map((path) => (
          <li key={path} class="missing" title={path}>
            <button type="button" class="preview" onClick={replacing(studio, path)}>
              Missing: choose it
            </button>
            <span class="art-name">{baseName(path)}</span>
          </li>
        ))}
        {[...art]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([path, bytes]) => (
            <ArtFile key={path} studio={studio} path={path} bytes={bytes} used={named.has(path)} />
          ))}
      </ul>
    </div>
  );
}

function replacing(studio: Studio, path: string): () => void {
  return () => {
    studio.notices.attempt(async () => replaceArt(studio, path, await chooseFiles(false)));
  };
}

function ArtFile({
  studio,
  path,
  bytes,
  used,
}: {
  studio: Studio;
  path: string;
  bytes: Uint8Array;
  used: boolean;
}): JSX.Element {
  const use = (): void => {
    studio.notices.attempt(() => useArt(studio, path, bytes));
  };
  const remove = (): void => {
    studio.notices.attempt(() => {
      removeArt(studio, path);
    });
  };
  return (
    <li title={path}>
      <Preview of={bytes} draw={() => studio.workshop.run("thumbnail", { bytes })} />
      <span class="art-name">{baseName(path)}</span>
      {!used && <Button look="bare" icon="plus" label={`Use ${path}`} onClick={use} />}
      {used && <Button look="bare" icon="swap" label={`Replace ${path}`} onClick={replacing(studio, path)} />}
      <Button look="bare" icon="bin" label={`Remove ${path}`} onClick={remove} />
    </li>
  );
}
