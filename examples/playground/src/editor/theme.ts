// The editor's colours, which are the page's own.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme(
  {
    "&": { height: "100%", color: "var(--text-soft)", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.65", overscrollBehavior: "contain" },
    ".cm-content": { padding: "10px 0 40px", caretColor: "var(--accent)" },
    ".cm-line": { padding: "0 14px 0 calc(8px + 2ch)", textIndent: "-2ch" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-gutters": { background: "var(--sunken)", border: "none", color: "var(--text-faint)" },
    ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px", minWidth: "42px" },
    ".cm-activeLine": { background: "none" },
    ".cm-activeLineGutter": { background: "none", color: "var(--text)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground": {
      background: "#7aa2f73d",
    },
    "&.cm-focused .cm-matchingBracket": { background: "#ffffff1f" },
    ".cm-searchMatch": { background: "#ffc48a30" },
    ".cm-searchMatch.cm-searchMatch-selected": { background: "#ffc48a60" },
    ".cm-chosen": { background: "#ffffff08", boxShadow: "inset 2px 0 var(--accent)" },
    ".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)": {
      background: "#ff7b8522",
      boxShadow: "inset 2px 0 var(--error)",
    },
    ".cm-tooltip": {
      background: "var(--raised)",
      border: "1px solid var(--line-strong)",
      borderRadius: "8px",
      boxShadow: "var(--shadow)",
      overflow: "hidden",
    },
    ".cm-diagnostic": { maxWidth: "420px", padding: "8px 12px", fontFamily: "var(--sans)", color: "var(--text)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 10px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
    ".cm-panels": { background: "var(--panel)", color: "var(--text)", fontFamily: "var(--sans)", fontSize: "16px" },
    ".cm-textfield, .cm-button": { background: "var(--raised)", border: "1px solid var(--line)", borderRadius: "6px" },
    ".cm-swatch": {
      display: "inline-block",
      width: "0.85em",
      height: "0.85em",
      margin: "0 0.5ch -0.08em 0",
      borderRadius: "3px",
      boxShadow: "0 0 0 1px #ffffff38",
    },
    ".cm-shape": {
      display: "inline-flex",
      alignItems: "center",
      gap: "1ch",
      margin: "1px 0",
      padding: "2px 8px 2px 4px",
      borderRadius: "6px",
      background: "var(--raised)",
      color: "var(--text-faint)",
      textIndent: "0",
      verticalAlign: "middle",
      cursor: "pointer",
    },
    ".cm-shape svg": { width: "28px", height: "28px", fill: "var(--text-soft)" },
  },
  { dark: true },
);

const syntax = HighlightStyle.define([
  { tag: tags.comment, color: "#7f8aa3" },
  { tag: tags.propertyName, color: "#9fc2f5" },
  { tag: tags.string, color: "#a9dcb4" },
  { tag: tags.number, color: "#ffc48a" },
  { tag: tags.atom, color: "#e5a8e8" },
]);

export const theme: Extension = [frame, syntaxHighlighting(syntax)];
