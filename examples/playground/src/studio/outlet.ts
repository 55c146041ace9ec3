// What leaves the page: a link, the recipe as a file, and an engine's pack. Each is of the work that is on screen.

import type { Workshop } from "../art/workshop";
import { apply, setValue } from "../recipe/edit";
import { layersOf } from "../recipe/outline";
import { parse } from "../recipe/toml";
import { zip } from "../work/archive";
import { writeLink, type Link } from "../work/link";
import { attachView, type View } from "../work/view";
import { sameFiles, usedArt, type Work } from "../work/work";
import type { Studio } from "./studio";

/** The work as it last drew, under its present name. One that has never drawn is given as it stands. */
export function shownWork({ work: { value: work }, drawn: { value: drawn } }: Studio): Work {
  return drawn?.id === work.id ? { ...drawn, name: work.name } : work;
}

export async function linkTo(studio: Studio): Promise<Link> {
  const [work, view] = [shownWork(studio), studio.view];
  const original = await studio.library.original(work.origin);
  const isOriginal = original?.name === work.name && original.text === work.text && sameFiles(original.art, work.art);
  return writeLink({ work: isOriginal ? work.name : work, view });
}

/** The recipe as one file: with its art in a zip file, if it has any. */
export function recipeFile(work: Work, view: View): File {
  const text = attachView(withHeight(work), view);
  if (usedArt(work).size === 0) return new File([text], `${work.name}.toml`, { type: "application/toml" });
  return new File([zip({ ...work, text })], `${work.name}.zip`, { type: "application/zip" });
}

/** For a game whose view is `height` pixels high. Also gives what the pack could not hold. */
export async function packFile(studio: Studio, workshop: Workshop, height: number): Promise<[File, readonly string[]]> {
  const [work, { hidden, palette, tier }] = [shownWork(studio), studio.viewer.shot()];
  const text = withHeight(work);
  const root = parse(text);
  const unseen = layersOf(root).filter(({ id }) => hidden.includes(id));
  const recipe = apply(
    text,
    unseen.flatMap(({ path }) => (root && setValue(text, root, [...path, "opacity"], 0)) ?? []),
  );
  const source = { recipe, name: `${work.name}.toml`, files: usedArt(work) };
  const pack = await workshop.run("export", { source, options: { height, palette, tier } }, "Drawing the layers");
  return [new File([pack.zip], `${work.name}-pack.zip`, { type: "application/zip" }), pack.notes];
}

/** A recipe that does not say how high it is gets the height that it is shown at, so that nothing has to guess. */
function withHeight({ text, height }: Work): string {
  if (parse(text)?.entries.has("design_height") ?? true) return text;
  return text.replace(/^(#.*\n)*/, `$&design_height = ${String(height)}\n`);
}

export function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari reads the address only after it has asked the user.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
