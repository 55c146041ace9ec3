// The editor, with what the renderer has to say of its text.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Remark } from "../picture/protocol";
import type { Studio } from "../studio/studio";
import { stepAfter, stepBefore } from "../work/history";
import { Button, Icon } from "./icon";
import { Prose } from "./meaning";

export function Recipe({ studio }: { studio: Studio }): JSX.Element {
  const { editor } = studio;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  return (
    <section class="recipe" aria-label="Editor">
      <header>
        <code aria-busy={studio.library.writing.value > 0}>{studio.work.value.name}.toml</code>
        <Button
          look="bare"
          icon="undo"
          label="Undo"
          disabled={!stepBefore(studio.document.value)}
          onClick={studio.undo}
        />
        <Button
          look="bare"
          icon="redo"
          label="Redo"
          disabled={!stepAfter(studio.document.value)}
          onClick={studio.redo}
        />
      </header>
      <div ref={holder} class="editor" />
      <Verdict studio={studio} />
    </section>
  );
}

function Verdict({ studio }: { studio: Studio }): JSX.Element {
  const error = studio.error.value;
  const biome = studio.viewer.scene.value?.biome;
  const remarks = error ? [error] : (biome?.warnings ?? []);
  const { text, lastGood = text } = studio.work.value;
  const goBack = (): void => {
    studio.change("Went back to the last good text", { text: lastGood });
  };
  const count = biome?.layers.length;
  const row = (remark: Remark, index: number): JSX.Element => (
    <button
      key={index}
      type="button"
      class={error ? "remark error" : "remark warning"}
      onClick={() => {
        studio.editor.goTo(remark);
      }}
    >
      <Icon name="alert" />
      <span>
        {remark.line !== undefined && <strong>Line {remark.line}: </strong>}
        <Prose text={remark.message} />
      </span>
    </button>
  );
  return (
    <footer class="verdict" aria-live="polite" aria-busy={studio.loading.value}>
      {remarks.map(row)}
      {error && lastGood !== text && (
        <button type="button" class="tag last-good" onClick={goBack}>
          Go back to the last good text
        </button>
      )}
      {remarks.length === 0 && count !== undefined && (
        <p class="remark">
          <Icon name="check" />
          {count} {count === 1 ? "layer" : "layers"}, no problems
        </p>
      )}
    </footer>
  );
}
