// The editor, with what the renderer has to say of its text.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Remark } from "../picture/protocol";
import { discard } from "../studio/actions";
import type { Studio } from "../studio/studio";
import { Button, Icon } from "./icon";

export function Recipe({ studio }: { studio: Studio }): JSX.Element {
  const { editor, library, notices } = studio;
  const work = studio.work.value;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  const restore = (): void => {
    notices.attempt(() => discard(studio, work));
  };
  return (
    <section class="recipe" aria-label="Editor">
      <header>
        <code>
          {library.isOwn(work) ? (
            <input
              type="text"
              aria-label="Name"
              title="Rename"
              spellcheck={false}
              value={work.name}
              style={{ width: `${String(work.name.length)}ch` }}
              onChange={({ currentTarget }) => {
                studio.rename(currentTarget.value);
              }}
            />
          ) : (
            work.name
          )}
          .toml
        </code>
        {library.isEdited(work) && (
          <button type="button" class="tag" title="Go back to the original" onClick={restore}>
            Restore
          </button>
        )}
        <Button look="bare" icon="undo" label="Undo" onClick={editor.undo.bind(editor)} />
        <Button look="bare" icon="redo" label="Redo" onClick={editor.redo.bind(editor)} />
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
        {remark.message.split("`").map((part, nth) => (nth % 2 ? <code key={nth}>{part}</code> : part))}
      </span>
    </button>
  );
  return (
    <footer class="verdict" aria-live="polite" aria-busy={studio.loading.value}>
      {remarks.map(row)}
      {remarks.length === 0 && count !== undefined && (
        <p class="remark">
          <Icon name="check" />
          {count} {count === 1 ? "layer" : "layers"}, no problems
        </p>
      )}
    </footer>
  );
}
