// What the page's buttons do to whole works.

import { zip } from "../work/archive";
import { writeLink, type Link } from "../work/link";
import { newWork, usedArt, type Work } from "../work/work";
import type { Studio } from "./studio";

/** The example that a new recipe starts from. */
export const BLANK = "hills";

export async function openNew(studio: Studio, work: Work): Promise<void> {
  await studio.library.save(work);
  studio.open(work);
}

export async function startRecipe(studio: Studio): Promise<void> {
  const blank = await studio.library.original(BLANK);
  if (!blank) throw new Error(`The page was built without ${BLANK}.toml.`);
  await openNew(studio, newWork("untitled", blank.text, blank.art, blank.height));
}

/** Deletes a work of the user's, or takes an example back to its original. Either can be undone. */
export async function discard(studio: Studio, work: Work): Promise<void> {
  const { library } = studio;
  await library.remove(work.id);
  const original = await library.original(work.id);
  const next = original ?? (await library.read(library.examples[0]?.name ?? ""));
  if (next && studio.work.value.id === work.id) studio.open(next);
  studio.notices.show({
    text: original ? `${work.name} is as it came again.` : `Deleted ${work.name}.`,
    action: { label: "Undo", run: () => openNew(studio, work) },
  });
}

export async function removeArt(studio: Studio, path: string): Promise<void> {
  const before = studio.work.value;
  await studio.setArt(new Map([...before.art].filter(([other]) => other !== path)));
  const run = async (): Promise<void> => {
    const now = (await studio.library.read(before.id)) ?? before;
    if (studio.work.value.id !== now.id) studio.open(now);
    await studio.setArt(new Map([...before.art].filter(([other]) => other === path).concat([...now.art])));
  };
  studio.notices.show({ text: `Removed ${path}.`, action: { label: "Undo", run } });
}

export async function linkTo({ work: { value: work }, library, viewer }: Studio): Promise<Link> {
  const palette = viewer.chosenPalette.value;
  return writeLink({ work: (await library.isOriginal(work)) ? work.id : work, palette });
}

/** The recipe as one file: with its art in a zip file, if it has any. */
export function recipeFile(work: Work): File {
  if (usedArt(work).size > 0) return new File([zip(work)], `${work.name}.zip`, { type: "application/zip" });
  return new File([work.text], `${work.name}.toml`, { type: "application/toml" });
}

export function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari reads the address only after it has asked the user.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
