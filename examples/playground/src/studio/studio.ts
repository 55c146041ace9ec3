// The open work: its text goes from the editor to storage and to the renderer, and the verdict comes back.

import { batch, computed, effect, signal } from "@preact/signals";

import { Editor } from "../editor/editor";
import { Painter, Refusal } from "../picture/painter";
import { Player } from "../picture/player";
import type { Remark } from "../picture/protocol";
import { Thumbnails } from "../picture/thumbnails";
import { Viewer } from "../picture/viewer";
import type { Change } from "../recipe/edit";
import { layersOf, type Layer } from "../recipe/outline";
import { parse, stringAt, type Table } from "../recipe/toml";
import type { Library } from "../work/library";
import { messageOf, safeName, type Files, type Work } from "../work/work";
import { Notices } from "./notices";
import { vocabulary } from "./vocabulary";

export type Tab = "layers" | "colours" | "biome" | "art" | "recipe";

export class Studio {
  readonly painter = new Painter();
  readonly viewer = new Viewer();
  readonly player = new Player(this.painter, this.viewer);
  readonly thumbnails = new Thumbnails();
  readonly notices = new Notices();
  readonly editor: Editor;
  readonly work;
  readonly tab = signal<Tab>("layers");
  /** An index into {@link layers}. */
  readonly chosenLayer = signal(0);
  /** Why the text as it stands cannot be drawn. */
  readonly error = signal<Remark | undefined>(undefined);
  readonly loading = signal(true);

  readonly #text = computed(() => this.work.value.text);
  readonly #parsed = computed(() => parse(this.#text.value));
  /** Controls can edit only text that is TOML. While it is not, they show the last that was. */
  readonly tunable = computed(() => this.#parsed.value !== undefined);
  readonly root = computed(() => (this.#lastRoot = this.#parsed.value ?? this.#lastRoot));
  readonly layers = computed(() => layersOf(this.root.value));
  readonly layer = computed((): Layer | undefined => this.layers.value[this.chosenLayer.value] ?? this.layers.value[0]);
  #lastRoot?: Table;
  /** The work as it last drew. */
  #drawn?: Work;
  #revision = 0;
  #syncing = false;
  /** Only the tab that made an edit stores the verdict on it: another's copy may be behind. */
  #editedHere = false;

  constructor(
    readonly library: Library,
    first: Work,
  ) {
    this.work = signal(first);
    this.editor = new Editor({
      changed: (text) => {
        this.#edited(text);
      },
      pointed: (offset) => {
        const index = this.layers.value.findIndex(({ table: { span } }) => span.from <= offset && offset <= span.to);
        if (index >= 0) this.chosenLayer.value = index;
      },
      vocabulary: (key) => vocabulary(key, this.root.value, this.work.value),
    });
    this.open(first);
    effect(() => {
      const span = this.tunable.value ? this.layer.value?.table.span : undefined;
      // This may run while the editor is telling of a change, when it takes no other.
      queueMicrotask(() => {
        this.editor.mark(span);
      });
    });
    library.watch((id) => void this.#follow(id));
  }

  open(work: Work): void {
    batch(() => {
      this.#lastRoot = undefined;
      this.viewer.hidden.value = [];
      this.viewer.chosenPalette.value = undefined;
      this.error.value = undefined;
      this.#show(work);
      // The farthest layers are often faint, and one in the middle shows best what a slider does.
      const middle = this.layers.value.findIndex(({ slot }) => slot === "mid");
      this.chooseLayer(Math.max(0, middle));
    });
  }

  chooseLayer(index: number): void {
    this.chosenLayer.value = index;
    const layer = this.layer.value;
    if (layer && this.tunable.value) this.editor.reveal(layer.table.span);
  }

  /** One step of the history. Edits that follow one another with the same `merge`, as in a drag, share a step. */
  edit(_label: string, changes: readonly Change[], merge?: unknown): void {
    if (merge === undefined) this.editor.change(changes);
    else this.editor.tune(changes);
  }

  undo(): void {
    this.editor.undo();
  }

  redo(): void {
    this.editor.redo();
  }

  /** Tells of the step that was just made, and offers to undo it. */
  announce(text: string): void {
    const run = (): Promise<void> => Promise.resolve().then(this.undo.bind(this));
    this.notices.show({ text, action: { label: "Undo", run } });
  }

  rename(name: string): void {
    this.work.value = { ...this.work.value, name: safeName(name) };
    this.library.saveText(this.work.value);
    void this.#sync();
  }

  /** `changes` is given the text as it is once the art has been stored. */
  async setArt(art: Files, changes: (text: string) => readonly Change[] = () => []): Promise<void> {
    const work = { ...this.work.value, art };
    this.work.value = work;
    await this.library.save(work);
    if (this.work.value.id !== work.id) return;
    this.editor.change(changes(this.#text.value));
    this.library.saveText(this.work.value);
    void this.#sync();
  }

  #show(work: Work): void {
    this.#editedHere = false;
    this.work.value = work;
    this.editor.show(work.id, work.text);
    void this.#sync();
  }

  /** Takes in what another tab did to the open work, so that neither undoes the other. */
  async #follow(id: string): Promise<void> {
    const work = id === this.work.value.id ? await this.library.read(id) : undefined;
    if (work?.id === this.work.value.id) this.#show(work);
  }

  #edited(text: string): void {
    const work = this.work.value;
    this.#editedHere = true;
    // Until the verdict is in, the text is stored as if it were bad.
    this.work.value = { ...work, text, lastGood: this.#drawn?.id === work.id ? this.#drawn.text : work.lastGood };
    this.library.saveText(this.work.value);
    void this.#sync();
  }

  /** Loads the work until it stands still. Edits that come during a load wait, and only the last is loaded. */
  async #sync(): Promise<void> {
    if (this.#syncing) return;
    this.#syncing = this.loading.value = true;
    let work: Work;
    let error: Remark | undefined;
    do {
      work = this.work.peek();
      error = await this.#load(work);
      if (error && this.#drawn?.id !== work.id) await this.#fallBack(work);
      // A slider would otherwise load without a pause, and no frame would show what it does.
      await new Promise(requestAnimationFrame);
    } while (work !== this.work.peek());

    this.error.value = error;
    this.editor.report(error, this.viewer.scene.peek()?.biome.warnings ?? []);
    if (!error && this.#editedHere && work.lastGood !== undefined) {
      this.work.value = { ...work, lastGood: undefined };
      this.library.saveText(this.work.peek());
    }
    this.#syncing = this.loading.value = false;
  }

  async #fallBack(work: Work): Promise<void> {
    if (work.lastGood !== undefined && !(await this.#load({ ...work, text: work.lastGood }))) return;
    this.#drawn = undefined;
    this.viewer.scene.value = undefined;
  }

  async #load(work: Work): Promise<Remark | undefined> {
    try {
      const biome = await this.painter.load(work);
      const root = work.text === this.#text.peek() ? this.#parsed.peek() : parse(work.text);
      const crisp = layersOf(root).filter(({ table }) => stringAt(table, "filter") === "nearest");
      const pixelArt = 2 * crisp.length > biome.layers.length;
      if (this.#revision > 0 && this.#drawn?.id !== work.id) this.viewer.camera.reset();
      this.#drawn = work;
      this.viewer.scene.value = {
        biome,
        height: biome.designHeight ?? work.height,
        pixelArt,
        revision: ++this.#revision,
      };
      return undefined;
    } catch (error) {
      return error instanceof Refusal ? error.remark : { message: messageOf(error) };
    }
  }
}
