// What a key means, with a link to the manual.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { literal } from "../recipe/edit";
import type { Key } from "../recipe/schema";

/** Text with code between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, nth) => (nth % 2 ? <code key={nth}>{part}</code> : part))}</>;
}

export function Meaning({ of: key, children }: { of: Key; children?: ComponentChildren }): JSX.Element {
  const usual = key.default === undefined ? "" : ` The default is \`${literal(key.default)}\`.`;
  return (
    <p class="note">
      <Prose text={`\`${key.name}\`: ${key.meaning}.${usual}`} />{" "}
      <a href={key.manual} target="manual">
        Manual
      </a>
      {children}
    </p>
  );
}

/** The heading of a part of a panel that stands for one key, such as `palette`. Its buttons follow it. */
export function Heading({
  of: key,
  title,
  children,
}: {
  of: Key;
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  const [explained, explain] = useState(false);
  return (
    <div data-key={`${key.table}.${key.name}`}>
      <div class="heading">
        <button
          type="button"
          class="term"
          aria-label={`About ${title}`}
          aria-expanded={explained}
          onClick={() => {
            explain(!explained);
          }}
        >
          {title}
        </button>
        {children}
      </div>
      {explained && <Meaning of={key} />}
    </div>
  );
}
