// Art that was dropped, and what each way of using it would give.

import type { Imported } from "multiplane";

import { cleanPath } from "../recipe/outline";
import { match, PICTURE } from "../work/archive";
import { HOME, type View } from "../work/view";
import { listed, messageOf, newWork, stem, USUAL_HEIGHT, type Files, type Work } from "../work/work";
import { withReplacements, withScenery, withStamps, type Arrangement, type Backmost } from "./additions";
import type { Delivery } from "./gather";
import { axisOf, layersIn, recipeWith, withoutFlags, type Axis, type PackLayer } from "./pack";
import type { Survey } from "./survey";
import type { Workshop } from "./workshop";

export type Use = "stamps" | "scenery" | "biome" | "replacement";
export type Filter = "nearest" | "smooth";

/** What is unset is guessed. */
export interface Choices {
  readonly use: Use;
  readonly arrangement?: Arrangement;
  readonly scroll?: Axis;
  readonly filter?: Filter;
  /** Indices of the importer's layers, from far to near. */
  readonly order?: readonly number[];
}

export interface Plan {
  readonly choices: Choices;
  /** The open work with the art in it, or a new one. */
  readonly apply: (work: Work) => Work;
  /** What it does, as in "Added …". */
  readonly summary: string;
  readonly layers: readonly PackLayer[];
  /** Unset for a map, which has speeds of its own. */
  readonly scroll?: Axis;
  readonly view?: Partial<View>;
  readonly warnings: readonly string[];
  readonly leftOut: readonly string[];
}

/** The files that hold or list the layers of a scene. */
const SCENE = /\.(tm[xj]|ase|aseprite|ps[db])$/i;

const MAX_LAYERS = 64;

export class Offer {
  readonly name: string;
  readonly pictures: Files;
  /** The use that it starts with. */
  use: Use = "biome";
  readonly #scene?: string;
  readonly #packs = new Map<string, Promise<Imported>>();
  readonly #thumbnails = new Map<string, Promise<ImageData | undefined>>();
  #surveys?: Promise<{ usable: Survey[]; faults: string[] }>;

  constructor(
    private readonly delivery: Delivery,
    readonly workshop: Workshop,
  ) {
    const files = [...delivery.files].sort(([a], [b]) => (a < b ? -1 : 1));
    this.pictures = new Map(files.filter(([path]) => PICTURE.test(path)));
    this.#scene = files.find(([path]) => SCENE.test(path))?.[0];
    this.name = delivery.bundle ?? stem(this.#scene ?? (files.length === 1 ? files[0]?.[0] : undefined) ?? "pack");
  }

  /** Whether the work names every picture. */
  canReplace({ text }: Work): boolean {
    return this.pictures.size > 0 && match(text, this.pictures).taken.size === this.pictures.size;
  }

  /** Throws if nothing can be made of the files. */
  async guess(work: Work): Promise<Use> {
    if (this.delivery.files.size > 1 || this.#scene !== undefined || this.pictures.size === 0) {
      // More pictures than a recipe has layers may still be stamps.
      const canBeStamps = this.pictures.size > MAX_LAYERS;
      const pack = await (canBeStamps ? this.#pack({}).catch(() => undefined) : this.#pack({}));
      const isMap = this.#scene !== undefined && !PICTURE.test(this.#scene);
      if (this.pictures.size === 0 || (pack?.isScene && (pack.layers.length > 1 || isMap))) return "biome";
    }
    const { usable } = await this.surveys();
    if (this.canReplace(work)) return "replacement";
    if (!usable.every(({ scenery }) => scenery)) return "stamps";
    return usable.length > 1 ? "biome" : "scenery";
  }

  async plan(choices: Choices): Promise<Plan> {
    const { use, arrangement = "row" } = choices;
    if (use === "scenery" || use === "biome") return this.#planLayers(choices);
    const { usable, faults } = await this.surveys();
    const files = new Map([...this.pictures].filter(([path]) => usable.some((picture) => picture.path === path)));
    const others = [...this.delivery.files.keys()].filter((path) => !this.pictures.has(path));
    return {
      choices,
      apply: (work) =>
        use === "stamps" ? withStamps(work, files, usable, arrangement) : withReplacements(work, files),
      summary:
        use === "stamps" ? `Added ${listed([...files.keys()])} as stamps` : `Replaced ${listed([...files.keys()])}`,
      layers: [],
      warnings: [...faults, ...usable.flatMap(({ warning }) => warning ?? [])],
      leftOut: [...this.delivery.leftOut, ...others.map((path) => `\`${path}\`: it is no picture that the page reads`)],
    };
  }

  /** Looks at each picture. Throws if none can be used. */
  surveys(): Promise<{ usable: Survey[]; faults: string[] }> {
    const surveyAll = async (): Promise<{ usable: Survey[]; faults: string[] }> => {
      const [usable, faults] = [[] as Survey[], [] as string[]];
      for (const [nth, [path, bytes]] of [...this.pictures].entries()) {
        await this.workshop.run("survey", { path, bytes }, "Looking at the art", nth / this.pictures.size).then(
          (picture) => usable.push(picture),
          (error: unknown) => faults.push(messageOf(error)),
        );
        this.workshop.assertOpen();
      }
      if (usable.length === 0) throw new Error(faults[0] ?? "There is no picture among those files.");
      return { usable, faults };
    };
    return (this.#surveys ??= surveyAll());
  }

  /** Of one of the importer's layers. */
  thumbnail({ file, layer }: PackLayer): Promise<ImageData | undefined> {
    const draw = async (): Promise<ImageData | undefined> => {
      const bytes = (await this.#pack({})).files.get(file);
      return bytes && this.workshop.run("thumbnail", { bytes, layer });
    };
    const key = JSON.stringify([file, layer]);
    const image = this.#thumbnails.get(key) ?? draw().catch(() => undefined);
    this.#thumbnails.set(key, image);
    return image;
  }

  async backmost([layer]: readonly PackLayer[]): Promise<Backmost> {
    const image = layer && (await this.thumbnail(layer));
    const aspect = image ? image.width / image.height : 1;
    return { aspect, isSky: aspect < 4 && image?.data.every((level, at) => at % 4 < 3 || level > 250) === true };
  }

  async #planLayers(choices: Choices): Promise<Plan> {
    // The importer takes a lone picture at its word, even a blank one.
    if (this.delivery.files.size === 1 && this.pictures.size === 1 && this.#scene === undefined) await this.surveys();
    const pack = await this.#pack(choices);
    const layers = layersIn(pack, choices.order);
    const named = new Set(layers.map(({ file }) => cleanPath(file)));
    const art = new Map([...pack.files].filter(([path]) => named.has(path)));
    const biome = newWork(this.name, recipeWith(pack, layers), art, pack.designHeight ?? USUAL_HEIGHT);
    const backmost = choices.use === "scenery" ? await this.backmost(layers) : undefined;
    const [x, y] = pack.camera;
    // What hides what was judged in the importer's own order.
    const warnings = pack.warnings.filter((line) => !choices.order || !/is hidden by|depth of/.test(line));
    return {
      choices,
      apply: (work) => (backmost ? withScenery(work, pack, layers, backmost) : biome),
      summary: backmost ? `Added ${listed([...art.keys()])} as scenery` : `Imported ${biome.name}`,
      layers,
      scroll: pack.guesses.some((line) => line.startsWith("the parallax ")) ? axisOf(layers) : undefined,
      view: backmost ? undefined : { pose: { ...HOME, x, y } },
      warnings: warnings.map(withoutFlags),
      leftOut: [...this.delivery.leftOut, ...pack.leftOut.map(withoutFlags)],
    };
  }

  #pack({ scroll, filter }: Pick<Choices, "scroll" | "filter">): Promise<Imported> {
    const [key, { files }] = [JSON.stringify([scroll, filter]), this.delivery];
    const pack =
      this.#packs.get(key) ?? this.workshop.run("import", { files, options: { scroll, filter } }, "Finding the layers");
    this.#packs.set(key, pack);
    return pack;
  }
}
