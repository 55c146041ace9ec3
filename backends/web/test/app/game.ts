/** A game that `bundlers.test.ts` builds. It tells the page that frames it what it saw. */

import { Backdrop, FETCHED_BIOMES, type LoadOptions } from "multiplane";

/** Each result is a picture in base64, or an error's message. */
export type Report = Record<string, string>;

export interface BundledRecipe extends LoadOptions {
  readonly url: string | URL;
}

function base64(pixels: Uint8ClampedArray): string {
  return btoa(String.fromCharCode(...pixels));
}

function picture(backdrop: Backdrop, id: string): string {
  backdrop.setBiome(id);
  return base64(backdrop.render({ width: 96, height: 54, scale: 0.1 }).data);
}

export async function run({ url, ...options }: BundledRecipe): Promise<void> {
  const report: Report = {};
  const attempt = async (name: string, draw: (backdrop: Backdrop) => Promise<string>, biome?: string): Promise<void> => {
    report[name] = await Backdrop.create({ biome }).then(draw).catch(String);
  };
  const onCanvas = async (backdrop: Backdrop): Promise<string> => {
    const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width: 96, height: 54 }));
    backdrop.screen(canvas).play(() => ({ scale: 0.1, time: 0 }));
    await new Promise(requestAnimationFrame);
    return base64(canvas.getContext("2d")?.getImageData(0, 0, 96, 54).data ?? new Uint8ClampedArray());
  };
  await attempt("sunrise", onCanvas, "sunrise");
  await attempt("harbor", (backdrop) => Promise.resolve(picture(backdrop, "harbor")), "harbor");
  await attempt("fetched", async (backdrop) => {
    for (const id of FETCHED_BIOMES) await backdrop.fetchBiome(id);
    return backdrop.biomes.map(({ id }) => id).slice(-FETCHED_BIOMES.length).join();
  });
  await attempt("glen", (backdrop) => backdrop.fetch(url, options).then(() => picture(backdrop, "glen")));
  await attempt("withoutFiles", (backdrop) => backdrop.fetch(url).then(() => "loaded"));
  await attempt("withoutName", (backdrop) => backdrop.fetch(url, { files: options.files }).then(() => picture(backdrop, "glen")));
  parent.postMessage(report, "*");
}
