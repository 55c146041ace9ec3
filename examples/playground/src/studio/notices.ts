// The one message that is shown over the page.

import { signal, type ReadonlySignal } from "@preact/signals";

import { Cancelled, type Progress } from "../art/workshop";
import { messageOf } from "../work/work";

export interface Notice {
  readonly text: string;
  readonly mood?: "warning" | "failure";
  /** Of the task that it tells of. */
  readonly progress?: ReadonlySignal<Progress | undefined>;
  readonly action?: { readonly label: string; readonly run: () => Promise<void> | void };
}

export class Notices {
  readonly current = signal<Notice | undefined>(undefined);
  #timer?: number;

  /** Good news stays for as long as it takes to read, and the rest until it is closed. */
  show(notice: Notice): void {
    this.close();
    this.current.value = notice;
    if (notice.mood ?? notice.progress) return;
    this.#timer = window.setTimeout(this.close, (notice.action ? 10_000 : 3000) + 60 * notice.text.length);
  }

  readonly close = (): void => {
    clearTimeout(this.#timer);
    this.current.value = undefined;
  };

  readonly fail = (error: unknown): void => {
    if (!(error instanceof Cancelled)) this.show({ text: messageOf(error), mood: "failure" });
  };

  /** Starts something that the user asked for, and tells them if it fails. */
  attempt(task: () => Promise<void> | void): void {
    (async () => task())().catch(this.fail);
  }
}
