import { decodeArt } from "./art/decode.js";
import { type ArtLimits, Library, type LoadOptions, type Wanted } from "./art/library.js";
import type { ArtModuleOptions } from "./art/module.js";
import type { Decoder } from "./art/picture.js";
import { borrowDecoder } from "./art/relay.js";
import { BUILT_IN, RECIPES } from "./biomes.js";
import { besideScripts, download } from "./download.js";
import { MultiplaneError, RecipeError, type Remark } from "./errors.js";
import type { Frame, Pixels, Point, Size, Slot, View } from "./frame.js";
import { Engine } from "./module/engine.js";
import type { WasmSource } from "./module/instance.js";
import type { Piece } from "./pieces.js";
import { type Device, Renderer } from "./renderer.js";
import { Screen, type ScreenOptions } from "./screen.js";
import { type Shot, shoot } from "./shot.js";
import { hasGpu } from "./webgl/probe.js";

/** How much of a biome is drawn. */
export type Tier = "low" | "mid" | "high";

export interface Layer {
  readonly id: string;
  readonly slot: Slot;
  readonly parallax: Point;
  readonly opacity: number;
  /** The tiers that draw it. */
  readonly tiers: readonly Tier[];
}

export interface Biome {
  readonly id: string;
  /** The height in units that it was composed for, if it says. */
  readonly designHeight: number | undefined;
  /** In the order drawn. */
  readonly layers: readonly Layer[];
  /** The names of its palettes, `default` first. */
  readonly palettes: readonly string[];
  /** The default palette, as `#rrggbb` or `#rrggbbaa` for each slot. */
  readonly colors: Readonly<Record<string, string>>;
}

/** A biome that was loaded. */
export interface Recipe extends Biome {
  /** Likely mistakes, in the order of their lines. */
  readonly warnings: readonly Remark[];
  /** The art that it names. */
  readonly files: readonly string[];
}

export interface MaskQuality {
  /** The zoom times scale, in the device's pixels, up to which stamps are sharp. The default is 2. */
  readonly sharpZoom?: number | undefined;
  /** The largest side of a mask, in texels. The default is 2048. */
  readonly largestSide?: number | undefined;
}

export interface BackdropOptions extends ArtModuleOptions {
  /** The id of a built-in biome to start with. */
  readonly biome?: string | undefined;
  /**
   * Whether to fetch the code that draws with WebGL2, or else that for the CPU, which `render` needs. It is also the
   * default of its screens. By default, it is whether there is a real GPU.
   */
  readonly gpu?: boolean | undefined;
  /** Fetches the code for the `rgb565` and `mono` devices now. */
  readonly panels?: boolean | undefined;
  /** `multiplane.wasm`, the whole module. By default the pieces that are needed are fetched from beside the package's scripts. */
  readonly wasm?: WasmSource | undefined;
  /** Decodes art in place of `decodeArt`: a function, or the port that `lendDecoder` gave the page. */
  readonly decode?: Decoder | MessagePort | undefined;
}

const BUNDLING = "a bundler renames or inlines files, so give `fetch` the recipe's `name` and `files`: see Bundlers in docs/web.md";

type LoadAnswer = { wanted: Wanted[] } | { fault: Remark } | { biome: Biome; warnings: Remark[] };

/**
 * The biomes that a game knows, and the one that it shows. Each has a WebAssembly instance of its
 * own, which is collected with it. A call that throws has changed nothing.
 */
export class Backdrop {
  readonly #engine: Engine;
  readonly #library: Library;
  readonly #loadedIds = new Set<string>();
  /** The recipes that were fetched with no `name`, by address, with the name that each got. */
  readonly #guessedNames = new Map<string, string>();
  readonly #gpu: boolean | undefined;
  /** It is `undefined` until the stock biomes have been registered. */
  #families: string[] | undefined;
  #lastLoad: Promise<unknown> = Promise.resolve();

  private constructor(engine: Engine, decode: Decoder, gpu: boolean | undefined) {
    this.#engine = engine;
    this.#gpu = gpu;
    this.#library = new Library(decode, engine.call("artLimits") as ArtLimits);
  }

  static async create({ biome, gpu, panels, wasm, artWasm, decode }: BackdropOptions = {}): Promise<Backdrop> {
    decode ??= (bytes, options) => decodeArt(bytes, { ...options, artWasm });
    if (wasm === undefined) gpu ??= !panels && hasGpu();
    const pieces: Piece[] = [gpu ? "webgl" : "pixels", biome !== undefined && RECIPES.has(biome) ? (biome as Piece) : "stock"];
    const engine = await Engine.start(wasm, panels ? [...pieces, "panel"] : pieces);
    const backdrop = new Backdrop(engine, typeof decode === "function" ? decode : borrowDecoder(decode), gpu);
    if (engine.instance.has("stock")) backdrop.#stock();
    if (biome === undefined) return backdrop;
    await backdrop.fetchBiome(biome);
    backdrop.setBiome(biome);
    return backdrop;
  }

  /** @internal */
  static engineOf(backdrop: Backdrop): Engine {
    return backdrop.#engine;
  }

  /** Shows the backdrop on a canvas. */
  screen(canvas: HTMLCanvasElement | OffscreenCanvas, options: ScreenOptions = {}): Screen {
    return new Screen(this.#engine, canvas, { ...options, gpu: options.gpu ?? this.#gpu });
  }

  /** Draws frames into memory, with no canvas. */
  renderer(device: Device = "rgba"): Renderer {
    return new Renderer(this.#engine, device);
  }

  /** Draws one frame into memory, and keeps no buffers. */
  render(frame: Frame & Size, device: Device = "rgba"): Pixels {
    const renderer = this.renderer(device);
    try {
      return renderer.render(frame);
    } finally {
      renderer.dispose();
    }
  }

  /** A frame to ask questions of. */
  shot(view: View & Size): Shot {
    return shoot(this.#engine, { size: view, frame: view, pixelRatio: 1 });
  }

  /**
   * Reads a recipe and registers its biome. It replaces any with that id, at once if that one is
   * showing. Loads take effect in the order asked for.
   *
   * @throws {RecipeError} With the line at fault.
   */
  load(recipe: string | Uint8Array, options: LoadOptions = {}): Promise<Recipe> {
    return this.#inTurn(() => this.#read(recipe, options));
  }

  /** As {@link load}, for a recipe at an address. By default its name is its file's, and its art lies beside it. */
  fetch(url: string | URL, { name, files }: LoadOptions = {}): Promise<Recipe> {
    return this.#inTurn(async () => {
      // A request resolves an address as `fetch` would, on a page or in a worker.
      const base = new URL(new Request(url).url);
      const beside = (file: string): Promise<Uint8Array> => {
        const path = file.split("/").map(encodeURIComponent).join("/");
        if (!base.pathname.startsWith("/")) throw new Error(`the recipe's address has no folder; ${BUNDLING}`);
        return download(new URL(path, base), `if the recipe was bundled: ${BUNDLING}`);
      };
      const [recipe] = await Promise.all([download(base), this.#engine.instance.fetch(["reader"])]);
      return this.#read(recipe, { name: name ?? this.#guessName(base), files: files ?? beside });
    });
  }

  #guessName({ href, protocol, pathname }: URL): string {
    const names = this.#guessedNames;
    let name = names.get(href);
    if (name !== undefined) return name;
    if (protocol === "data:") {
      // An inlined file has no name, and must not replace another such.
      const count = [...names.keys()].filter((address) => address.startsWith(protocol)).length;
      name = count === 0 ? "recipe" : `recipe-${count + 1}`;
    } else name = decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1));
    names.set(href, name);
    return name;
  }

  /** Fetches a built-in biome, unless a biome has its id already. The `FETCHED_BIOMES` need this before they are used. */
  async fetchBiome(id: string): Promise<void> {
    const [url, { instance }] = [RECIPES.get(id), this.#engine];
    if (!url) return instance.fetch(BUILT_IN.includes(id) ? ["stock"] : []);
    if (this.#loadedIds.has(id)) return;
    // A recipe is smaller than its piece.
    if (instance.has("reader")) return this.fetch(besideScripts(url()), { name: `${id}.toml` }).then(() => undefined);
    await this.#inTurn(async () => {
      await instance.fetch([id as Piece]);
      if (!this.#loadedIds.has(id)) this.#engine.callPiece(id as Piece);
      this.#loadedIds.add(id);
    });
  }

  /** Registers the stock biomes once, before anything could tell that they were missing. It gives the built-in families. */
  #stock(): string[] {
    return (this.#families ??= this.#engine.callPiece("stock") as string[]);
  }

  /** Makes a call that names biomes, and says why one of them may be unknown. */
  #callWithBiomes(name: string, args: object, ...ids: string[]): unknown {
    if (!ids.every((id) => RECIPES.has(id))) this.#stock();
    try {
      return this.#engine.call(name, args);
    } catch (error) {
      if (!(error instanceof MultiplaneError)) throw error;
      const unknown = ids.find((id) => !this.biomes.some((biome) => biome.id === id));
      if (unknown === undefined) throw error;
      if (RECIPES.has(unknown)) throw new MultiplaneError(`the biome \`${unknown}\` is not here yet; first await fetchBiome("${unknown}")`);
      if (this.#guessedNames.size === 0) throw error;
      throw new MultiplaneError(`${error.message}; a recipe with no \`id\` is named after its file, but ${BUNDLING}`);
    }
  }

  #inTurn<T>(load: () => Promise<T>): Promise<T> {
    const loaded = this.#lastLoad.then(load);
    this.#lastLoad = loaded.catch(() => undefined);
    return loaded;
  }

  async #read(recipe: string | Uint8Array, { name = "recipe", files = {} }: LoadOptions): Promise<Recipe> {
    const bytes = typeof recipe === "string" ? new TextEncoder().encode(recipe) : recipe;
    const art = this.#library.open(files);
    await this.#engine.instance.fetch(["reader"]);
    this.#stock();
    for (;;) {
      const answer = this.#engine.callPiece("reader", { name, recipe: bytes, art: art.decoded }) as LoadAnswer;
      if ("fault" in answer) throw new RecipeError(answer.fault);
      if ("biome" in answer) {
        this.#loadedIds.add(answer.biome.id);
        return { ...answer.biome, warnings: answer.warnings, files: art.names };
      }
      await art.decode(answer.wanted);
    }
  }

  /** Forgets a biome, and frees its art. */
  unregister(id: string): void {
    this.#callWithBiomes("unregister", { id }, id);
    this.#loadedIds.delete(id);
  }

  /** The six stock biomes, and those that were loaded or fetched. */
  get biomes(): Biome[] {
    this.#stock();
    return this.#engine.call("biomes") as Biome[];
  }

  /** The active biome: during a crossfade, the one that shows more. */
  get biome(): Biome | undefined {
    return this.#engine.call("biome") as Biome | undefined;
  }

  /** The ids of the built-in families, which any recipe can name. */
  get families(): string[] {
    return [...this.#stock()];
  }

  /** Bakes a biome's masks and frees the last one's, unless it is already active. It ends any crossfade. */
  setBiome(id: string): void {
    this.#callWithBiomes("setBiome", { id }, id);
  }

  /** Does a small share of the next biome's work, and tells whether it is ready. Call it on each frame beforehand. */
  prepare(id: string): boolean {
    return this.#callWithBiomes("prepare", { id }, id) as boolean;
  }

  /** Draws `amount` of the way from one biome to another. End it with {@link setBiome}. */
  crossfade(from: string, to: string, amount: number): void {
    this.#callWithBiomes("crossfade", { from, to, amount }, from, to);
  }

  /** The choice outlasts a change of biome: one that has no palette of that name shows its default. */
  setPalette(name: string): void {
    this.blendPalettes(name, name, 0);
  }

  /** Colours the backdrop `amount` of the way from one palette to another. It bakes and repaints nothing. */
  blendPalettes(from: string, to: string, amount: number): void {
    this.#engine.call("blendPalettes", { from, to, amount });
  }

  /** The default is high. */
  setTier(tier: Tier): void {
    this.#engine.call("setTier", { tier });
  }

  /** Sets how large masks are baked, and bakes those in use again if that changes them. */
  setMaskQuality(quality: MaskQuality): void {
    this.#engine.call("setMaskQuality", quality);
  }

  /**
   * Bakes the masks that the `multiplane` command would for the active biome at this zoom times scale
   * (times pixel ratio): the default ones up to 2, and then the sharpest that the limits allow.
   */
  sharpenFor(magnification: number): void {
    this.#engine.call("sharpenFor", { magnification });
  }

  /** Sets how many tiles and stamps a layer may expect in a 1920 x 1080 area before it fades out. */
  setWorkBudget(budget: number): void {
    this.#engine.call("setWorkBudget", { budget });
  }

  /** The bytes that baked masks take. */
  get maskBytes(): number {
    return this.#engine.call("maskBytes") as number;
  }
}
