// Completion of the strings that name something: a family, a palette slot, a kind or a file.

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";

import { literal } from "../recipe/edit";

/** The strings that a key may have. */
export type Vocabulary = (key: string) => readonly string[];

export function completion(vocabulary: Vocabulary): Extension {
  const source = (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(/\w+\s*=\s*"[^"]*/);
    if (!typed) return null;
    const key = /^\w+/.exec(typed.text)?.[0] ?? "";
    return {
      from: typed.from + typed.text.indexOf('"') + 1,
      options: vocabulary(key).map((label) => ({ label, apply: literal(label).slice(1, -1) })),
      validFor: /^[^"]*$/,
    };
  };
  return autocompletion({ override: [source], icons: false });
}
