// The recipe's text in CodeMirror. It keeps no history: the studio has one for text and art together.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, Transaction, type Extension, type Text } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import type { Remark } from "../picture/protocol";
import { difference } from "../recipe/edit";
import type { Span } from "../recipe/toml";
import { completion, type Vocabulary } from "./complete";
import { previews } from "./previews";
import { theme } from "./theme";

export interface Listener {
  /** Keys that are typed at one place have the same `run`. */
  readonly changed: (text: string, run: number) => void;
  readonly undo: () => void;
  readonly redo: () => void;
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
  #shown?: string;
  #run = 0;

  constructor({ changed, undo, redo, pointed, vocabulary }: Listener) {
    this.#extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      drawSelection(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
      StreamLanguage.define(toml),
      EditorView.lineWrapping,
      // An error takes room from the foot of the editor, and must not cover the line that is being typed.
      EditorView.scrollMargins.of(() => ({ bottom: 40 })),
      EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
      // The renderer takes a byte order mark, but the controls could not read the text.
      EditorView.clipboardInputFilter.of((text) => text.replace(/^\ufeff/, "")),
      EditorView.domEventHandlers({
        // The page takes dropped files itself; the editor would paste them in.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        // The browser's own menu, or a shake of a phone.
        beforeinput: ({ inputType }) => {
          const step = { historyUndo: undo, historyRedo: redo }[inputType];
          if (this.#view.hasFocus) step?.();
          return step !== undefined;
        },
      }),
      EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
        if (transactions.some((step) => step.annotation(Transaction.remote))) return;
        const is = (event: string): boolean => transactions.some((step) => step.isUserEvent(event));
        if (is("select") || is("input.paste") || !startState.selection.main.empty) this.#run++;
        if (docChanged) changed(state.doc.toString(), this.#run);
        if (is("select")) pointed(state.selection.main.head);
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

  /** Another text of the work that is showing is brought into view where it differs. */
  show(id: string, text: string): void {
    const before = this.#view.state.doc.toString();
    if (id !== this.#shown) {
      this.#shown = id;
      this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
      this.#view.scrollDOM.scrollTop = 0;
    } else if (text !== before) {
      const changes = difference(before, text);
      this.#view.dispatch({
        changes,
        selection: { anchor: changes.from + changes.insert.length },
        effects: EditorView.scrollIntoView(changes.from, { yMargin: 80 }),
        annotations: Transaction.remote.of(true),
      });
    }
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
