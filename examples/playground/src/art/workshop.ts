// The page's end of the worker that unpacks, imports and exports, so that the page can show progress and give up.

import { signal } from "@preact/signals";

import type { Answer, Jobs, Order } from "./worker";

export interface Progress {
  readonly text: string;
  /** From 0 to 1, if it is known. */
  readonly share?: number;
}

export class Cancelled extends Error {}

export class Workshop {
  /** Of the last job that was given a `text`. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** The worker answers in the order that it was asked. */
  readonly #waiting: { resolve: (value: unknown) => void; reject: (error: Error) => void }[] = [];
  #worker?: Worker;
  #failure?: Error;

  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    text?: string,
    share?: number,
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    this.assertOpen();
    if (text !== undefined) this.progress.value = { text, share };
    const value = await new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      (this.#worker ??= this.#start()).postMessage({ job, input } satisfies Order);
    });
    return value as Awaited<ReturnType<Jobs[Job]>>;
  }

  assertOpen(): void {
    if (this.#failure) throw this.#failure;
  }

  /** Stops all work at once, and frees its memory. */
  readonly close = (): void => {
    this.#fail(new Cancelled());
  };

  #start(): Worker {
    const worker = new Worker(new URL("art-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("share" in data) this.progress.value = { text: this.progress.value?.text ?? "", share: data.share };
      else if ("error" in data) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.value);
    };
    worker.onerror = () => {
      this.#fail(new Error("The importer did not start. Reload the page."));
    };
    return worker;
  }

  #fail(failure: Error): void {
    this.#failure = failure;
    this.#worker?.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
  }
}
