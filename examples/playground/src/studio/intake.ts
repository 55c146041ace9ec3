// What becomes of files that are dropped or chosen: a recipe, art that the open one names, or an offer of new layers.

import { recropped, withReplacements } from "../art/additions";
import { read, type Delivery, type Drop } from "../art/gather";
import { Offer, type Plan, type Use } from "../art/offer";
import { Workshop } from "../art/workshop";
import { apply } from "../recipe/edit";
import { cleanPath, layersOf } from "../recipe/outline";
import { withoutPicture, withPictureRenamed } from "../recipe/pictures";
import { numberAt, parse, stringAt } from "../recipe/toml";
import { freePath, match, recipesIn, unpack, type Unpacked } from "../work/archive";
import { begin } from "../work/history";
import { baseName, listed, messageOf, newWork, USUAL_HEIGHT, type Files, type Work } from "../work/work";
import { openNew } from "./actions";
import type { Studio } from "./studio";

/** Without a `use`, it is guessed. */
export async function takeIn(studio: Studio, drop: Drop, use?: Use): Promise<void> {
  if (drop.files.length === 0 && drop.folder === undefined) return;
  await withProgress(studio, async (workshop) => {
    const delivery = await read(drop, workshop);
    if (recipesIn(delivery.files).length > 0) return openRecipes(studio, delivery, workshop);

    const [offer, work] = [new Offer(delivery, workshop), studio.work.value];
    const missing = [...match(work.text, offer.pictures).art].filter(([path]) => !work.art.has(path));
    const unused = delivery.files.size + delivery.leftOut.length - (missing.length || 1);
    if (use === undefined && missing.length > 0) {
      const rest = unused > 0 ? ", which the recipe lacked, and none of the other files" : "";
      return supply(studio, new Map(missing), `Added ${listed(missing.map(([path]) => path))}${rest}`, workshop);
    }
    if (use === undefined && unused === 0 && offer.canReplace(work)) {
      return supply(studio, offer.pictures, `Replaced ${listed([...offer.pictures.keys()])}`, workshop);
    }
    await propose(studio, offer, use);
  });
}

/** Offers art that the work holds, and its text does not name. */
export async function useArt(studio: Studio, path: string, bytes: Uint8Array): Promise<void> {
  const delivery = { files: new Map([[path, bytes]]), leftOut: [] };
  await withProgress(studio, (workshop) => propose(studio, new Offer(delivery, workshop)));
}

/** Puts a file of any name in the place of the picture at `path`, whether the work has that or lacks it. */
export async function replaceArt(studio: Studio, path: string, drop: Drop): Promise<void> {
  const { id } = studio.work.value;
  if (drop.files.length === 0) return;
  await withProgress(studio, async (workshop) => {
    const [[name, bytes] = ["", new Uint8Array()]] = (await read(drop, workshop)).files;
    const { warning } = await workshop.run("survey", { path: name, bytes }, "Looking at the art");
    const replace = (work: Work): Work => {
      const others = [...work.art].filter(([other]) => other !== path);
      const taken = others.map(([other]) => other);
      const home = !studio.tunable.value || name === baseName(path) ? path : freePath(name, taken);
      const text = apply(work.text, withPictureRenamed(work.text, path, home));
      return { ...work, text, art: new Map([...others, [home, bytes]]) };
    };
    await commitIfItDraws(studio, id, `Replaced ${baseName(path)} by ${name}`, replace, workshop, warning);
  });
}

export function removeArt(studio: Studio, path: string): void {
  const { text, art } = studio.work.value;
  if (!studio.tunable.value) throw new Error("Mend the recipe first, so that what uses the picture can go with it.");
  const rest = new Map([...art].filter(([other]) => other !== path));
  studio.change(`Removed ${baseName(path)}`, { text: apply(text, withoutPicture(text, path)), art: rest });
  studio.announce(`Removed ${baseName(path)}.`);
}

export async function accept(studio: Studio, { choices: { use }, apply: make, summary, view }: Plan): Promise<void> {
  if (use === "replacement") {
    return withProgress(studio, (workshop) => commitIfItDraws(studio, studio.work.value.id, summary, make, workshop));
  }
  const work = make(studio.work.value);
  if (use === "biome") openNew(studio, work, summary, view);
  else studio.change(summary, { text: work.text, art: work.art });
  if (use !== "biome") studio.chooseLayer(studio.layers.value.length - 1);
  studio.tab.value = "layers";
  if (use === "biome") studio.notices.show({ text: `${summary}.` });
  else studio.announce(`${summary}.`);
}

/** The workshop is closed after the task, unless an offer has taken it over. */
async function withProgress(studio: Studio, task: (workshop: Workshop) => Promise<void>): Promise<void> {
  const [workshop, { notices }] = [new Workshop(), studio];
  const notice = { text: "", progress: workshop.progress, action: { label: "Cancel", run: workshop.close } };
  notices.show(notice);
  try {
    await task(workshop);
  } finally {
    if (notices.current.value === notice) notices.close();
    if (studio.offer.value?.workshop !== workshop) workshop.close();
  }
}

async function propose(studio: Studio, offer: Offer, use?: Use): Promise<void> {
  offer.use = use ?? (await offer.guess(studio.work.value));
  // Art of which nothing can be made is refused here, with no dialog.
  await offer.plan({ use: offer.use });
  studio.offer.value = offer;
}

async function supply(studio: Studio, files: Files, summary: string, workshop: Workshop): Promise<void> {
  const { id } = studio.work.value;
  const { usable, faults } = await new Offer({ files, leftOut: [] }, workshop).surveys();
  if (faults.length > 0) throw new Error(faults[0]);
  const warning = usable.find((picture) => picture.warning)?.warning;
  await commitIfItDraws(studio, id, summary, (work) => withReplacements(work, files), workshop, warning);
}

/** A picture that is sound may still not suit the recipe, as when it is too small for its `crop`. */
async function commitIfItDraws(
  studio: Studio,
  id: string,
  summary: string,
  change: (work: Work) => Work,
  workshop: Workshop,
  warning?: string,
): Promise<void> {
  const changed = (): Promise<Work> => recropped(studio.work.value, change(studio.work.value), workshop);
  if (studio.work.value.id === id && !studio.error.value) {
    await studio.thumbnails.draw(await changed()).catch((cause: unknown) => {
      throw new Error(`Nothing was replaced: ${messageOf(cause)}.`, { cause });
    });
  }
  const { text, art } = await changed();
  workshop.assertOpen();
  if (studio.work.value.id !== id) throw new Error("Nothing was replaced, since another biome was opened.");
  studio.change(summary, { text, art });
  studio.announce([summary, warning ?? []].flat().join(". ") + ".", warning === undefined ? undefined : "warning");
}

async function openRecipes(studio: Studio, { files, leftOut }: Delivery, workshop: Workshop): Promise<void> {
  const opened = [];
  for (const path of recipesIn(files)) {
    const { name, text, art, view } = unpack(files, path);
    opened.push({ view, work: newWork(name, text, art, await heightOf(studio, { name, text, art }, workshop)) });
  }
  workshop.assertOpen();
  const [first, ...others] = opened;
  if (!first) return;
  for (const { work } of others) studio.library.save(begin(work, "Opened"));
  openNew(studio, first.work, "Opened", first.view);
  const rest = others.length > 0 ? ` The list of biomes also has ${listed(others.map(({ work }) => work.name))}.` : "";
  const text = [`Opened ${first.work.name}.${rest}`, ...leftOut].join(" ");
  studio.notices.show({ text, mood: leftOut.length > 0 ? "warning" : undefined });
}

/** A recipe may not say how high a view it was made for. Its namesake or its images may. */
async function heightOf({ library }: Studio, { name, text, art }: Unpacked, workshop: Workshop): Promise<number> {
  const root = parse(text);
  const known = numberAt(root, "design_height") ?? library.examples.find((other) => other.name === name)?.height;
  const layers = layersOf(root);
  if (known !== undefined || layers.some(({ kind }) => kind !== "image")) return known ?? USUAL_HEIGHT;
  let tallest = 0;
  for (const { table } of layers) {
    const path = cleanPath(stringAt(table, "file") ?? "");
    const bytes = art.get(path);
    const picture = bytes && (await workshop.run("survey", { path, bytes }).catch(() => undefined));
    tallest = Math.max(tallest, (picture?.height ?? 0) * (numberAt(table, "scale") ?? 1));
  }
  return tallest >= 1 ? tallest : USUAL_HEIGHT;
}
