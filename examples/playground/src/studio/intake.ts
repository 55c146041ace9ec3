// What becomes of files that are dropped or chosen: a recipe, a pack, missing art, or new layers.

import { importArt, type Imported } from "multiplane";

import { imageSections, stampSections } from "../art/additions";
import type { Delivery } from "../art/gather";
import { ART_MODULE, survey, type Survey } from "../art/survey";
import { append } from "../recipe/edit";
import { cleanPath, layersOf } from "../recipe/outline";
import { numberAt, parse, stringAt } from "../recipe/toml";
import { freePath, match, recipesIn, unpack, type Unpacked } from "../work/archive";
import { baseName, MAX_ART_BYTES, newWork, stem, USUAL_HEIGHT, type Files, type Work } from "../work/work";
import { openNew } from "./actions";
import type { Studio } from "./studio";

export type Use = "stamps" | "images" | "pack";

const NOT_ART = /\.(t[ms][xj]|json|zip)$/i;
/** The files that hold or list the layers of a scene. */
const SCENE = /\.(tm[xj]|ase|aseprite|ps[db])$/i;

/** Without a `use`, it is guessed. */
export async function takeIn(studio: Studio, { files, bundle, ignored }: Delivery, use?: Use): Promise<void> {
  if (recipesIn(files).length > 0) return openRecipes(studio, files);

  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const art = new Map(sorted.filter(([path]) => !NOT_ART.test(path)));
  const scenes = sorted.map(([path]) => path).filter((path) => SCENE.test(path));
  if (art.size === 0 && scenes.length === 0) {
    const unused = [...ignored, ...files.keys()];
    if (unused.length === 0 && bundle === undefined) return;
    throw new Error(`${bundle ?? listed(unused)}: that is no recipe, picture, layered file or Tiled map.`);
  }

  const isNamed = art.size > 0 && match(studio.work.value.text, art).taken.size === art.size;
  if (use === undefined && isNamed) return supply(studio, art);
  const name = bundle ?? stem(scenes[0] ?? "pack");
  if (use === "pack" || art.size === 0 || (use === undefined && scenes.length > 0)) {
    return openPack(studio, await importArt(files, ART_MODULE), name);
  }
  // What is no pack may still be stamps, whose survey names any file that is at fault.
  const pack =
    use === undefined && art.size > 1 ? await importArt(files, ART_MODULE).catch(() => undefined) : undefined;
  if (pack?.isScene) return openPack(studio, pack, name);
  const pictures = await surveyAll(art);
  const scenery = use === undefined && pictures.some((picture) => picture.scenery);
  if (scenery && pack) return openPack(studio, pack, name);
  await addLayers(studio, art, pictures, use ?? (scenery ? "images" : "stamps"));
}

/** Makes a layer of art that the work holds, and its text does not name. */
export async function useArt(studio: Studio, path: string, bytes: Uint8Array): Promise<void> {
  const picture = await survey(path, bytes);
  await addLayers(studio, new Map([[path, bytes]]), [picture], picture.scenery ? "images" : "stamps");
}

/** One at a time, since each is decoded whole. */
async function surveyAll(art: Files): Promise<Survey[]> {
  const pictures: Survey[] = [];
  for (const [path, bytes] of art) pictures.push(await survey(path, bytes));
  return pictures;
}

/** Gives each picture a path in `art/`, beside the files that are `held` already. */
function house(art: Files, pictures: readonly Survey[], held: Files): { art: Files; pictures: Survey[] } {
  const all = new Map(held);
  const moved = pictures.map((picture) => {
    const bytes = art.get(picture.path) ?? new Uint8Array();
    const path = held.get(picture.path) === bytes ? picture.path : freePath(picture.path, [...all.keys()]);
    all.set(path, bytes);
    return { ...picture, path };
  });
  if ([...all.values()].reduce((sum, { length }) => sum + length, 0) > MAX_ART_BYTES) {
    throw new Error(`A recipe's art may come to ${String(MAX_ART_BYTES >> 20)} MiB at most.`);
  }
  return { art: all, pictures: moved };
}

async function openRecipes(studio: Studio, files: Files): Promise<void> {
  const works: Work[] = [];
  for (const path of recipesIn(files)) {
    const recipe = unpack(files, path);
    works.push(newWork(recipe.name, recipe.text, recipe.art, await heightOf(studio, recipe)));
  }
  const [first, ...others] = works;
  if (!first) return;
  for (const other of others) await studio.library.save(other);
  await openNew(studio, first);
  const rest = others.length > 0 ? ` The list of biomes also has ${listed(others.map(({ name }) => name))}.` : "";
  studio.notices.show({ text: `Opened ${first.name}.${rest}` });
}

/** A recipe may not say how high a view it was made for. Its namesake or its images may. */
async function heightOf({ library }: Studio, { name, text, art }: Unpacked): Promise<number> {
  const designHeight = numberAt(parse(text), "design_height");
  if (designHeight !== undefined) return designHeight;
  const example = library.examples.find((other) => other.name === name);
  if (example) return example.height;
  const layers = layersOf(parse(text));
  if (layers.some(({ kind }) => kind !== "image")) return USUAL_HEIGHT;
  let tallest = 0;
  for (const { table } of layers) {
    const path = cleanPath(stringAt(table, "file") ?? "");
    const picture = await survey(path, art.get(path) ?? new Uint8Array()).catch(() => undefined);
    tallest = Math.max(tallest, (picture?.height ?? 0) * (numberAt(table, "scale") ?? 1));
  }
  return tallest >= 1 ? tallest : USUAL_HEIGHT;
}

async function supply(studio: Studio, files: Files): Promise<void> {
  const before = studio.work.value;
  const { art } = match(before.text, files);
  await studio.setArt(new Map([...before.art, ...art]), (text) => match(text, files).changes);
  const run = async (): Promise<void> => {
    if (studio.work.value.id === before.id) await studio.setArt(before.art);
  };
  const replaced = [...art.keys()].some((path) => before.art.has(path));
  const text = `${replaced ? "Replaced" : "Added"} ${listed([...art.keys()])}.`;
  studio.notices.show({ text, action: replaced ? { label: "Undo", run } : undefined });
}

async function openPack(studio: Studio, pack: Imported, name: string): Promise<void> {
  await openNew(studio, newWork(name, pack.recipe, pack.files, pack.designHeight ?? USUAL_HEIGHT));
  const leftOut = pack.leftOut.flatMap((line) => /`(.*?)`/.exec(line)?.[1] ?? []);
  const sentences = [
    `Guessed from far to near: ${pack.layers.join(", ")}`,
    ...(leftOut.length > 0 ? [`Left out ${listed(leftOut)}`] : []),
    ...pack.warnings.slice(0, 2).map((warning) => `Warning: ${warning}`),
  ];
  studio.notices.show({ text: `${sentences.join(". ")}.` });
}

async function addLayers(studio: Studio, files: Files, found: readonly Survey[], use: Use): Promise<void> {
  const { art, pictures } = house(files, found, studio.work.value.art);
  const sections = use === "stamps" ? stampSections : imageSections;
  await studio.setArt(art, (text) => [append(text, sections(pictures, parse(text), studio.work.value.height))]);
  studio.chooseLayer(studio.layers.value.length - 1);
  studio.tab.value = "layers";
  const what = use === "stamps" ? "a row of stamps" : "repeating scenery";
  studio.notices.show({ text: `Added ${listed([...files.keys()])} as ${what}.` });
}

function listed(paths: readonly string[]): string {
  const names = paths.slice(0, 4).map(baseName).join(", ");
  return paths.length > 4 ? `${names} and ${String(paths.length - 4)} more` : names;
}
