// The one message that is shown over the page.

import { signal } from "@preact/signals";

import { messageOf } from "../work/work";

export interface Notice {
  readonly text: string;
  readonly failure?: boolean;
  readonly action?: { readonly label: string; readonly run: () => Promise<void> };
}

export class Notices {
  readonly current = signal<Notice | undefined>(undefined);
  #timer?: number;

  /** A failure stays until it is closed. Others stay for as long as they take to read. */
  show(notice: Notice): void {
    this.close();
    this.current.value = notice;
    if (notice.failure) return;
    this.#timer = window.setTimeout(this.close, (notice.action ? 10_000 : 3000) + 60 * notice.text.length);
  }

  readonly close = (): void => {
    clearTimeout(this.#timer);
    this.current.value = undefined;
  };

  /** Starts something that the user asked for, and tells them if it fails. */
  attempt(task: () => Promise<void>): void {
    task().catch((error: unknown) => {
      this.show({ text: messageOf(error), failure: true });
    });
  }
}
