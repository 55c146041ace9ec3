// The worker that calls the package's importer and exporter, which keep their thread busy.

import { exportPack, importArt, unzipArt } from "multiplane";
import type { ExportOptions, ExportSource, ImportOptions } from "multiplane";

import { messageOf, type Files } from "../work/work";
import { ART_MODULE, survey, thumbnail } from "./survey";

export type Jobs = typeof jobs;

export interface Order {
  readonly job: keyof Jobs;
  readonly input: unknown;
}

/** Any number of shares come before the value or the error. */
export type Answer = { readonly share: number } | { readonly value: unknown } | { readonly error: string };

function answer(message: Answer): void {
  postMessage(message);
}

const jobs = {
  survey,
  thumbnail,
  unzip: (zip: Uint8Array) => unzipArt(zip, ART_MODULE),
  import: ({ files, options }: { files: Files; options: ImportOptions }) =>
    importArt(files, {
      ...options,
      ...ART_MODULE,
      onProgress: (done, all) => {
        answer({ share: done / all });
      },
    }),
  export: async ({ source, options }: { source: ExportSource; options: ExportOptions }) => {
    const exportWasm = new URL("multiplane-export.wasm", import.meta.url);
    const { zip, notes } = await exportPack(source, { ...options, ...ART_MODULE, exportWasm });
    return { zip, notes };
  },
};

let turn = Promise.resolve();
onmessage = ({ data: { job, input } }: MessageEvent<Order>) => {
  turn = turn.then(async () => {
    try {
      answer({ value: await jobs[job](input as never) });
    } catch (error) {
      // The importer starts with the name of its source, which for a whole drop is empty.
      answer({ error: messageOf(error).replace(/^: (.)/, (_, first: string) => first.toUpperCase()) });
    }
  });
};
