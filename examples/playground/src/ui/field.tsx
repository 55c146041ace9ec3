// One key of a recipe: its name, its meaning, its control, and the way to switch it on or off.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { hintFor, labelOf, startOf } from "../recipe/hints";
import { inksAt, isNeeded, obstacle, SILHOUETTE } from "../recipe/rules";
import { formOf, type Form, type Key } from "../recipe/schema";
import { find, isPairs, literalAt, stringAt, type Literal, type Path } from "../recipe/toml";
import type { Sheet } from "../studio/sheet";
import { Switch, type OnChange } from "./controls";
import { Button, Icon } from "./icon";
import { Meaning, Prose } from "./meaning";
import { Value } from "./value";

interface FieldProps {
  sheet: Sheet;
  /** Of the table that has the key. */
  path: Path;
  of: Key;
  /** The label of the field that this one is part of. */
  within?: string;
  /** In place of the key's own name, and of its button for a reset. */
  title?: string;
  tail?: ComponentChildren;
  /** In place of the strings that its form allows, and of the usual edit. */
  options?: readonly string[];
  onChange?: OnChange<Literal>;
}

/** A value on show: a key's, or that of an item in it. */
export interface Slot {
  readonly sheet: Sheet;
  readonly key: Key;
  readonly path: Path;
  /** As it is written, or else the default. */
  readonly value: Literal | undefined;
  /** The name that assistive tools and the history give it. */
  readonly label: string;
  readonly set: OnChange<Literal | undefined>;
  /** Lays out one line. `part` names one of several numbers. */
  readonly row: (control: ComponentChildren, part?: string, isLast?: boolean) => JSX.Element;
  readonly options?: readonly string[];
}

export function Fields({ keys, ...rest }: Omit<FieldProps, "of"> & { keys: readonly Key[] }): JSX.Element {
  return (
    <div class="controls">
      {keys.map((key) => (
        <Field key={`${key.table}.${key.name}`} of={key} {...rest} />
      ))}
    </div>
  );
}

export function Field({
  sheet,
  path: owner,
  of: key,
  within,
  title,
  tail,
  options,
  onChange,
}: FieldProps): JSX.Element {
  const [explained, explain] = useState(false);
  const { root, hints, errorAt } = sheet;
  // A variant or a stop may be a bare string, which is its path or its tint.
  const isBare = ["path", "tint"].includes(key.name) && stringAt(root, ...owner) !== undefined;
  const path = isBare ? owner : [...owner, key.name];
  const name = labelOf(hints, key);
  const label = within === undefined ? name : `${within} ${name.toLowerCase()}`;
  const written = literalAt(root, ...path);
  const value = written ?? key.default;
  const form = formOf(key.forms, value);
  const reason = obstacle(root, owner, key);
  const isGroup = key.forms.every(({ type }) => ["table", "list", "map"].includes(type));
  const removable = written !== undefined && !isNeeded(root, owner, key);

  const set: Slot["set"] = (next, gesture) => {
    if (onChange && next !== undefined) onChange(next, gesture);
    else sheet.set(label.toLowerCase(), path, next, gesture);
  };
  const start = (): void => {
    if (key.name !== "crop") set(startOf(hints, root, owner, key));
    else {
      sheet.studio.notices.attempt(async () => {
        const { width, height } = await sheet.studio.workshop.run("survey", sheet.picture(owner));
        set([0, 0, width, height]);
      });
    }
  };
  const clear = (): void => {
    set(undefined);
  };
  const row: Slot["row"] = (control, part, isLast = true) => (
    <div key={part} class="control">
      <button
        type="button"
        class="term"
        aria-label={`About ${label}${part ? ` ${part}` : ""}`}
        aria-expanded={explained}
        title={key.meaning.replaceAll("`", "")}
        onClick={() => {
          explain(!explained);
        }}
      >
        {title ?? name} {part}
      </button>
      {control}
      <span class="tail">
        {tail}
        {isLast && removable && !isGroup && (
          <Button look="bare" icon="close" label={`Reset ${label}`} onClick={clear} />
        )}
      </span>
    </div>
  );
  const slot: Slot = { sheet, key, path, value, label, set, row, options };

  const [first] = key.forms;
  const isListed =
    first?.type === "choice" || (first?.type === "text" && !["tint", "color", "path"].includes(first.role));
  // A list or a box can show that nothing is chosen. One choice is shown as a list of one.
  const shown = isListed ? key.forms.at(-1) : form;
  const nests = !isListed && form !== undefined && ["table", "list", "map"].includes(form.type);
  const head = (): JSX.Element => {
    if (reason !== undefined && written === undefined) return row(<span class="reason">{reason}</span>);
    if (isGroup && !key.required && (removable || value === undefined)) {
      return row(<Switch label={label} value={removable} onChange={removable ? clear : start} />);
    }
    if (shown) return nests ? row(<span class="reason" />) : <Value slot={slot} form={shown} />;
    // The schema calls a tint required, which it is not for art in colour.
    const absent = key.absent === "required" && !isNeeded(root, owner, key) ? "none" : key.absent;
    return row(
      <button type="button" class="unset" aria-label={`Set ${label}`} onClick={start}>
        <Icon name="plus" />
        {value === undefined ? absent : "not valid"}
      </button>,
    );
  };

  const node = find(root, path);
  const atFault = !isPairs(written) && node?.pieces.some(({ from, to }) => from <= errorAt && errorAt <= to);
  const other = otherForm(slot, form);
  const size = form?.type === "numbers" ? "pair" : typeof value === "object" ? "wide" : "";
  return (
    <div class={`field ${size} ${written === undefined ? "faint" : ""}`} data-key={`${key.table}.${key.name}`}>
      {head()}
      {atFault && (
        <p class="note error">
          <Prose text={sheet.studio.error.value?.message ?? ""} />
        </p>
      )}
      {explained && (
        <Meaning of={key}>
          {other && (
            <button
              type="button"
              class="tag"
              onClick={() => {
                set(other.value);
              }}
            >
              {other.label}
            </button>
          )}
        </Meaning>
      )}
      {nests && <Value slot={slot} form={form} />}
    </div>
  );
}

/** The same value in the key's other form, where it has a plain one and a fuller one. */
function otherForm({ sheet, key, path, value }: Slot, form?: Form): { label: string; value: Literal } | undefined {
  const other = key.forms.find((it) => it !== form);
  if (!form || !other || value === undefined || key.forms[0]?.type === "choice") return undefined;
  if (other.type === "numbers") {
    const parts = hintFor(sheet.hints, key).parts ?? ["x", "y"];
    return { label: `Set ${parts.join(" and ")} apart`, value: [value, value] };
  }
  if (other.type === "list") return { label: "Make it a gradient", value: [value, value] };
  if (other.type === "map") {
    const inks = inksAt(sheet.root, path);
    return inks[0] === undefined ? undefined : { label: "Tint each ink", value: { [inks[0]]: value } };
  }
  const [first = SILHOUETTE]: Literal[] = typeof value === "object" ? Object.values(value) : [];
  return { label: "Use one for all", value: isPairs(first) ? (first.tint ?? SILHOUETTE) : first };
}
