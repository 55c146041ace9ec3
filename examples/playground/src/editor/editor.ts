// The recipe's text in CodeMirror. Every change, by a key or by a slider, goes through here and so can be undone.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { bracketMatching, StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import type { Remark } from "../picture/protocol";
import type { Change } from "../recipe/edit";
import type { Span } from "../recipe/toml";
import { completion, type Vocabulary } from "./complete";
import { previews } from "./previews";
import { theme } from "./theme";

export interface Listener {
  readonly changed: (text: string) => void;
  /** The user put the cursor at this offset. */
  readonly pointed: (offset: number) => void;
  readonly vocabulary: Vocabulary;
}

const choose = StateEffect.define<Span | undefined>();

/** Marks the lines of the layer that the sliders belong to. */
const chosenLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const choice = effects.find((effect) => effect.is(choose));
    if (!choice) return marks.map(changes);
    const span = choice.value;
    if (!span || span.to > newDoc.length) return Decoration.none;
    const [first, last] = [newDoc.lineAt(span.from).number, newDoc.lineAt(span.to).number];
    const mark = Decoration.line({ class: "cm-chosen" });
    return Decoration.set(Array.from({ length: last - first + 1 }, (_, n) => mark.range(newDoc.line(first + n).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view = new EditorView();
  readonly #extensions: Extension;
  /** Each work keeps its own history. */
  readonly #states = new Map<string, EditorState>();
  #shown?: string;

  constructor({ changed, pointed, vocabulary }: Listener) {
    this.#extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      drawSelection(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
      StreamLanguage.define(toml),
      EditorView.lineWrapping,
      // An error takes room from the foot of the editor, and must not cover the line that is being typed.
      EditorView.scrollMargins.of(() => ({ bottom: 40 })),
      EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
      // The page takes dropped files itself; the editor would paste them in.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged) changed(state.doc.toString());
        if (transactions.some((step) => step.isUserEvent("select"))) pointed(state.selection.main.head);
      }),
      completion(vocabulary),
      chosenLines,
      previews,
      theme,
    ];
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  show(id: string, text: string): void {
    if (this.#shown !== undefined) this.#states.set(this.#shown, this.#view.state);
    const known = this.#states.get(id);
    const fresh = (): EditorState => EditorState.create({ doc: text, extensions: this.#extensions });
    this.#view.setState(known?.doc.toString() === text ? known : fresh());
    if (id !== this.#shown) this.#view.scrollDOM.scrollTop = 0;
    this.#shown = id;
  }

  /** Changes in quick succession, as from a slider, are undone as one. */
  tune(changes: readonly Change[]): void {
    const effects = changes.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 80 }));
    this.#view.dispatch({ changes, effects });
  }

  /** A change that is undone on its own. */
  change(changes: readonly Change[]): void {
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  mark(span: Span | undefined): void {
    this.#view.dispatch({ effects: choose.of(span) });
  }

  reveal({ from }: Span): void {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 72 }) });
  }

  goTo(remark: Remark): void {
    const { from } = spanOf(remark, this.#view.state.doc);
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.focus();
  }

  report(error: Remark | undefined, warnings: readonly Remark[]): void {
    const { state } = this.#view;
    const place = (remarks: readonly Remark[], severity: Diagnostic["severity"]): Diagnostic[] =>
      remarks
        .filter(({ line }) => line !== undefined)
        .map((remark) => ({ ...spanOf(remark, state.doc), severity, message: remark.message }));
    this.#view.dispatch(setDiagnostics(state, error ? place([error], "error") : place(warnings, "warning")));
  }
}

/** The string or the word that a remark points at. */
function spanOf({ line = 1, column = 1 }: Remark, doc: Text): Span {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const skipped = Array.from(text)
    .slice(0, column - 1)
    .join("").length;
  const word = /^("[^"]*"?|[^\s,=]+)/.exec(text.slice(skipped))?.[0] ?? "";
  return { from: from + skipped, to: from + skipped + word.length };
}
