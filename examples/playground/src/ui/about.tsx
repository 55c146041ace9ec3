// The open biome as a whole: its name, its copies and variations, and its history.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { copy, rename, restore, setDeleted, varied } from "../studio/actions";
import type { Studio } from "../studio/studio";
import { Dialog } from "./dialog";
import { useFrozen } from "./hooks";
import { Button } from "./icon";
import { Preview } from "./preview";

interface Props {
  studio: Studio;
  onClose: () => void;
}

const VARIATIONS = 3;

export function About({ studio, onClose }: Props): JSX.Element {
  const { work, example } = studio.document.value;
  const leave = (task: () => Promise<void> | void) => (): void => {
    onClose();
    studio.notices.attempt(task);
  };
  const announced = (task: () => Promise<void>, text: string): (() => void) =>
    leave(async () => {
      const { at } = studio.document.value;
      await task();
      if (studio.document.value.at !== at) studio.announce(text);
    });
  useFrozen(studio);
  return (
    <Dialog title="This biome" onClose={onClose}>
      <div class="naming">
        <input
          type="text"
          aria-label="The biome's name"
          spellcheck={false}
          defaultValue={work.name}
          onChange={({ currentTarget }) => {
            rename(studio, currentTarget.value);
            currentTarget.value = studio.work.value.name;
          }}
        />
        <div class="buttons">
          <Button icon="copy" label="Copy" onClick={leave(() => copy(studio, studio.work.value))} />
          {example === undefined && work.origin !== undefined && (
            <Button
              icon="undo"
              label="Restore"
              hint={`Go back to the example ${work.origin}`}
              onClick={announced(() => restore(studio), `${work.name} is as it came again.`)}
            />
          )}
          {example === undefined && !work.deleted && (
            <Button
              icon="bin"
              label="Delete"
              onClick={announced(() => setDeleted(studio, work.id, true), `Deleted ${work.name}.`)}
            />
          )}
        </div>
      </div>
      <Variations studio={studio} onClose={onClose} />
      <History studio={studio} onClose={onClose} />
    </Dialog>
  );
}

function Variations({ studio, onClose }: Props): JSX.Element | null {
  const roll = (): number[] => Array.from({ length: VARIATIONS }, () => 1 + Math.floor(9999 * Math.random()));
  const [amounts, setAmounts] = useState(roll);
  const work = studio.work.value;
  const texts = useMemo(() => amounts.map((amount) => varied(work.text, amount)), [amounts, work.text]);
  if (studio.error.value || texts[0] === work.text) return null;
  const card = (text: string, nth: number): JSX.Element => (
    <button
      key={nth}
      type="button"
      class="card"
      aria-label={`Variation ${String(nth + 1)}`}
      onClick={() => {
        studio.change("Varied by seed", { text });
        onClose();
      }}
    >
      <Preview of={text} draw={() => studio.thumbnails.draw({ ...work, text })} />
    </button>
  );
  return (
    <section class="variations">
      <header>
        <h3>The same rules, with other seeds</h3>
        <button
          type="button"
          class="tag"
          onClick={() => {
            setAmounts(roll());
          }}
        >
          Show others
        </button>
      </header>
      <div>{texts.map(card)}</div>
    </section>
  );
}

function History({ studio, onClose }: Props): JSX.Element {
  const { steps, at } = studio.document.value;
  return (
    <section class="history">
      <h3>History</h3>
      <ol aria-label="History">
        {steps.toReversed().map((step) => (
          <li key={step.id}>
            <button
              type="button"
              aria-current={step.id === at}
              onClick={() => {
                studio.travel(() => step);
                onClose();
              }}
            >
              <span>{step.label}</span>
              <time>{when(step.time)}</time>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The time of day, or the day if that is past. */
export function when(time: number): string {
  const date = new Date(time);
  if (date.toDateString() === new Date().toDateString()) return date.toLocaleTimeString([], { timeStyle: "short" });
  return date.toLocaleDateString([], { dateStyle: "medium" });
}
