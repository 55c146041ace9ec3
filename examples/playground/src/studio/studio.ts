// The open document: each change goes into its history, to storage and to the renderer, and the verdict comes back.

import { batch, computed, effect, signal } from "@preact/signals";

import type { Offer } from "../art/offer";
import { Workshop } from "../art/workshop";
import { Editor } from "../editor/editor";
import type { Pose } from "../picture/camera";
import { DEVICES, THIS_SCREEN } from "../picture/device";
import { Painter, Refusal } from "../picture/painter";
import { Player } from "../picture/player";
import type { Remark } from "../picture/protocol";
import { Thumbnails } from "../picture/thumbnails";
import { Viewer } from "../picture/viewer";
import { apply, type Change } from "../recipe/edit";
import { layersOf, type Layer } from "../recipe/outline";
import { parse, stringAt, type Table } from "../recipe/toml";
import { advance, begin, stepAfter, stepBefore, type Document, type Step } from "../work/history";
import type { Library } from "../work/library";
import { HOME, type View } from "../work/view";
import { messageOf, sameFiles, type Work } from "../work/work";
import { Notices, type Notice } from "./notices";
import { vocabulary } from "./vocabulary";

export type Tab = "layers" | "colours" | "biome" | "art" | "recipe";

/** After a longer pause, typing starts a new step of the history. */
const PAUSE_MILLISECONDS = 1000;

export class Studio {
  readonly painter = new Painter();
  readonly viewer = new Viewer();
  readonly player = new Player(this.painter, this.viewer);
  readonly thumbnails = new Thumbnails();
  /** Decodes art for its small pictures. */
  readonly workshop = new Workshop();
  readonly notices = new Notices();
  readonly editor: Editor;
  readonly document;
  readonly work = computed((): Work => this.document.value.work);
  /** The work as the picture shows it: while the text has an error, an earlier one. */
  readonly drawn = signal<Work | undefined>(undefined);
  /** Art that waits for the user to agree to what was guessed of it. */
  readonly offer = signal<Offer | undefined>(undefined);
  readonly tab = signal<Tab>("layers");
  /** An index into {@link layers}. */
  readonly chosenLayer = signal(0);
  /** Why the text as it stands cannot be drawn. */
  readonly error = signal<Remark | undefined>(undefined);
  readonly loading = computed(() => this.#syncing.value || this.#journeys.value > 0);

  readonly #text = computed(() => this.work.value.text);
  readonly #parsed = computed(() => parse(this.#text.value));
  /** Controls can edit only text that is TOML. While it is not, they show the last that was. */
  readonly tunable = computed(() => this.#parsed.value !== undefined);
  readonly root = computed(() => (this.#lastRoot = this.#parsed.value ?? this.#lastRoot));
  readonly layers = computed(() => layersOf(this.root.value));
  readonly layer = computed((): Layer | undefined => this.layers.value[this.chosenLayer.value] ?? this.layers.value[0]);
  #lastRoot?: Table;
  #revision = 0;
  readonly #syncing = signal(false);
  /** Only the tab that made an edit stores the verdict on it: another's copy may be behind. */
  #editedHere = false;
  #lastEdit?: { merge: unknown; time: number };
  /** Moves through the history wait for storage, so they take turns. */
  readonly #journeys = signal(0);
  #lastJourney = Promise.resolve();
  /** Where the camera goes once the work has loaded. */
  #arrival?: Pose;
  #announcement?: Notice;

  constructor(
    readonly library: Library,
    first: Document,
    view?: Partial<View>,
  ) {
    this.document = signal(first);
    this.editor = new Editor({
      changed: (text, run) => {
        this.change("Typed", { text }, `typing ${String(run)}`);
      },
      undo: this.undo,
      redo: this.redo,
      pointed: (offset) => {
        const index = this.layers.value.findIndex(({ table: { span } }) => span.from <= offset && offset <= span.to);
        if (index >= 0) this.chosenLayer.value = index;
      },
      vocabulary: (key) => vocabulary(key, this.root.value, this.work.value),
    });
    this.open(first, view);
    effect(() => {
      const span = this.tunable.value ? this.layer.value?.table.span : undefined;
      // This may run while the editor is telling of a change, when it takes no other.
      queueMicrotask(() => {
        this.editor.mark(span);
      });
    });
    effect(() => {
      const { hidden, chosenPalette } = this.viewer;
      library.keepLook(this.document.value, { hidden: hidden.value, palette: chosenPalette.value });
    });
    library.watch((id) => {
      if (id === this.work.value.id) this.follow();
    });
  }

  get view(): View {
    const { hidden, chosenPalette, tier, device, camera } = this.viewer;
    return {
      hidden: hidden.value,
      palette: chosenPalette.value,
      tier: tier.value,
      device: device.value.id,
      pose: this.#arrival ?? camera.pose,
      playing: camera.playing.value,
    };
  }

  /** Without a `view`, it has the hidden layers and the palette of the last visit. */
  open(document: Document, view: Partial<View> | undefined = this.library.look(document)): void {
    const { viewer } = this;
    batch(() => {
      this.#lastRoot = undefined;
      this.#arrival = view?.pose ?? HOME;
      viewer.hidden.value = view?.hidden ?? [];
      viewer.chosenPalette.value = view?.palette;
      if (view?.tier) viewer.tier.value = view.tier;
      if (view?.device) viewer.device.value = DEVICES.find(({ id }) => id === view.device) ?? THIS_SCREEN;
      if (view?.playing !== undefined) viewer.camera.playing.value = view.playing;
      this.error.value = undefined;
      this.#show(document, false);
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

  /**
   * One step of the history. Changes that follow one another with the same `merge` share a step: with an object, as for
   * a drag, however long it takes, and with a string until there is a pause.
   */
  change(label: string, parts: Partial<Omit<Work, "id">>, merge?: unknown): void {
    const [before, drawn, last, time] = [this.document.value, this.drawn.value, this.#lastEdit, performance.now()];
    // Until the verdict is in, the text is stored as if it were bad.
    const lastGood = drawn?.id === before.work.id ? drawn.text : before.work.lastGood;
    const work = { ...before.work, deleted: undefined, ...parts, lastGood };
    const isSame = (key: "text" | "name" | "deleted"): boolean => work[key] === before.work[key];
    if (isSame("text") && isSame("name") && isSame("deleted") && sameFiles(work.art, before.work.art)) return;

    const hasPaused = typeof merge === "string" && time - (last?.time ?? 0) > PAUSE_MILLISECONDS;
    const joins = merge !== undefined && merge === last?.merge && !hasPaused;
    this.#show(this.library.save(joins ? { ...before, work } : advance(before, work, label), before), true);
    this.#lastEdit = { merge, time };
  }

  edit(label: string, changes: readonly Change[], merge?: unknown): void {
    this.change(label, { text: apply(this.#text.value, changes) }, merge);
  }

  readonly undo = (): void => {
    this.travel(stepBefore);
  };

  readonly redo = (): void => {
    this.travel(stepAfter);
  };

  /** Goes to the step that `choose` gives. */
  travel(choose: (document: Document) => Step | undefined): void {
    this.#inTurn(async () => {
      const [from, step] = [this.document.value, choose(this.document.value)];
      if (!step || step.id === from.at) return;
      const work = await this.library.version(from.work, step.id);
      const now = this.document.value;
      if (now.at === from.at) this.#show(this.library.save({ ...now, work, at: step.id }, now), true);
    });
  }

  /** Tells of the step that was just made, and offers to undo it for as long as it is the last. */
  announce(text: string, mood?: Notice["mood"]): void {
    this.notices.show((this.#announcement = { text, mood, action: { label: "Undo", run: this.undo } }));
  }

  /** Takes in what another tab did to the open work, so that neither undoes the other. */
  follow(): void {
    this.#inTurn(async () => {
      const { work, example } = this.document.value;
      if (example !== undefined) return;
      const stored = await this.library.read(work.id, work);
      if (this.work.value !== work) return;
      // A work that was erased stays here until it is left, and an edit stores it whole again.
      this.#show(stored ?? begin({ ...work, deleted: true }, "Erased in another tab"), false);
    });
  }

  #inTurn(journey: () => Promise<void>): void {
    this.#journeys.value++;
    this.#lastJourney = this.#lastJourney.then(journey).catch(this.notices.fail);
    void this.#lastJourney.then(() => this.#journeys.value--);
  }

  #show(document: Document, editedHere: boolean): void {
    const isAnnounced = this.notices.current.value === this.#announcement;
    if (isAnnounced && document.at !== this.document.value.at) this.notices.close();
    [this.#editedHere, this.#lastEdit] = [editedHere, undefined];
    this.document.value = document;
    this.editor.show(document.work.id, document.work.text);
    void this.#sync();
  }

  /** Loads the work until it stands still. Edits that come during a load wait, and only the last is loaded. */
  async #sync(): Promise<void> {
    if (this.#syncing.peek()) return;
    this.#syncing.value = true;
    let work: Work;
    let error: Remark | undefined;
    do {
      work = this.work.peek();
      error = await this.#load(work);
      if (error && this.drawn.peek()?.id !== work.id) await this.#fallBack(work);
      if (work.id === this.work.peek().id) this.#arrive();
      // A slider would otherwise load without a pause, and no frame would show what it does.
      await new Promise(requestAnimationFrame);
    } while (work !== this.work.peek() || this.#arrival);

    const scene = this.viewer.scene.peek();
    this.error.value = error;
    this.editor.report(error, scene?.biome.warnings ?? []);
    if (!error && scene && this.#editedHere && work.lastGood !== undefined) {
      const judged = { ...work, lastGood: undefined, height: scene.height };
      this.document.value = this.library.save({ ...this.document.peek(), work: judged });
    }
    this.#syncing.value = false;
  }

  #arrive(): void {
    if (this.#arrival) this.viewer.camera.pose = this.#arrival;
    this.#arrival = undefined;
  }

  async #fallBack(work: Work): Promise<void> {
    if (work.lastGood !== undefined && !(await this.#load({ ...work, text: work.lastGood }))) return;
    this.drawn.value = this.viewer.scene.value = undefined;
  }

  async #load(work: Work): Promise<Remark | undefined> {
    try {
      const biome = await this.painter.load(work);
      const root = work.text === this.#text.peek() ? this.#parsed.peek() : parse(work.text);
      const pixelArt = layersOf(root).some(({ table }) => stringAt(table, "filter") === "nearest");
      const height = biome.designHeight ?? work.height;
      this.drawn.value = { ...work, height };
      this.viewer.scene.value = { biome, height, pixelArt, revision: ++this.#revision };
      return undefined;
    } catch (error) {
      return error instanceof Refusal ? error.remark : { message: messageOf(error) };
    }
  }
}
