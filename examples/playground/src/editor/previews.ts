// Swatches beside colours, and shapes in place of path data until the cursor enters it.

import { RangeSetBuilder, type Extension } from "@codemirror/state";
import {
  Decoration,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from "@codemirror/view";

import { parseColour } from "../recipe/colour";

const SVG = "http://www.w3.org/2000/svg";
const PREVIEWED = /"(#[\da-f]{3,8})"|"(M[\d\s.,+\-a-z]{24,})"/gi;

class Swatch extends WidgetType {
  constructor(private readonly colour: string) {
    super();
  }

  override eq(other: Swatch): boolean {
    return other.colour === this.colour;
  }

  toDOM(): HTMLElement {
    const swatch = Object.assign(document.createElement("span"), { className: "cm-swatch" });
    swatch.style.background = this.colour;
    return swatch;
  }
}

class Shape extends WidgetType {
  constructor(private readonly data: string) {
    super();
  }

  override eq(other: Shape): boolean {
    return other.data === this.data;
  }

  toDOM(view: EditorView): HTMLElement {
    const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
    svg.setAttribute("viewBox", "0 0 100 100");
    path.setAttribute("d", this.data);
    svg.append(path);
    const chip = Object.assign(document.createElement("span"), { className: "cm-shape", title: "Show the path data" });
    chip.append(svg, `${this.data.slice(0, 14)}…`);
    chip.onclick = () => {
      view.dispatch({ selection: { anchor: view.posAtDOM(chip) + 1 } });
      view.focus();
    };
    return chip;
  }
}

function decorate({ state, viewport }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  for (const { 0: whole, 1: colour, 2: data, index } of state
    .sliceDoc(viewport.from, viewport.to)
    .matchAll(PREVIEWED)) {
    const [from, to] = [viewport.from + index, viewport.from + index + whole.length];
    const entered = state.selection.ranges.some(({ head }) => head >= from && head <= to);
    if (colour !== undefined && parseColour(colour)) {
      marks.add(from, from, Decoration.widget({ widget: new Swatch(colour), side: 1 }));
    } else if (data !== undefined && !entered && /^.\s*[\d.+-][^\n]*$/.test(data)) {
      marks.add(from, to, Decoration.replace({ widget: new Shape(data) }));
    }
  }
  return marks.finish();
}

export const previews: Extension = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ view: updated, docChanged, viewportChanged, selectionSet }: ViewUpdate): void {
      if (docChanged || viewportChanged || selectionSet) this.decorations = decorate(updated);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
