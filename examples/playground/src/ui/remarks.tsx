// What a task has to say: how far it is, and its remarks.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";

import type { Progress } from "../art/workshop";
import { Prose } from "./meaning";

export function Meter({ progress }: { progress: ReadonlySignal<Progress | undefined> }): JSX.Element {
  const { text = "Reading the files", share } = progress.value ?? {};
  return (
    <label class="meter">
      {text}…{share === undefined ? <progress key="unknown" /> : <progress value={share} />}
    </label>
  );
}

export function Remarks(props: { class: string; title?: string; lines: readonly string[] }): JSX.Element | null {
  if (props.lines.length === 0) return null;
  return (
    <section class={`remarks ${props.class}`}>
      {props.title !== undefined && <h3>{props.title}</h3>}
      <ul>
        {props.lines.map((line, nth) => (
          <li key={nth}>
            <Prose text={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}
