// The list of layers, by slot and from the farthest, in which they are dragged to another place.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { colourText, paintAt } from "../recipe/colour";
import { mainTint, type Layer } from "../recipe/outline";
import { SLOTS } from "../recipe/schema";
import { indexOf, layersIn, moveLayer } from "../recipe/stack";
import type { Sheet } from "../studio/sheet";
import { Button, Icon } from "./icon";

/** A slot's heading, or a layer. */
type Row = string | Layer;

const SLOT_NAMES: Readonly<Record<string, string>> = { back: "Back", mid: "Middle", near: "Near", fg: "Foreground" };
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
/** In CSS pixels: how far a pointer moves before it drags, and how near to an end it scrolls the list. */
const [SLOP, EDGE] = [5, 36];

export function Stack({ sheet }: { sheet: Sheet }): JSX.Element {
  const { studio } = sheet;
  const [layers, chosen] = [studio.layers.value, studio.layer.value];
  const slots = [...new Set([...SLOTS, ...layers.map(({ slot }) => slot)])];
  const rows = slots.flatMap((slot): Row[] => [slot, ...layersIn(layers, slot)]);
  const list = useRef<HTMLOListElement>(null);
  /** The layer that is held, and the row that it would follow. */
  const [drag, setDrag] = useState<{ layer: Layer; after: number }>();
  const [moved, setMoved] = useState<{ news: string; refocus?: string }>();

  useEffect(() => {
    if (!drag) list.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen?.id, moved, studio.work.value.id]);
  useLayoutEffect(() => {
    if (moved?.refocus) list.current?.querySelector<HTMLElement>(`.chosen .${moved.refocus}`)?.focus();
  }, [moved]);

  const move = (layer: Layer, after: number, refocus?: string): void => {
    const row = rows[after];
    if (row === undefined || row === layer || rows[after + 1] === layer) return;
    const place = typeof row === "string" ? { slot: row } : { slot: row.slot, after: row };
    studio.chooseLayer(sheet.revise(`Moved ${layer.id}`, (draft) => moveLayer(draft, indexOf(layer), place)));
    const where = typeof row === "string" ? "farthest" : `in front of ${row.id}`;
    setMoved({ news: `${layer.id} is ${where}, in ${SLOT_NAMES[place.slot] ?? place.slot}`, refocus });
  };

  const press =
    (layer: Layer, at: number) =>
    (event: KeyboardEvent): void => {
      const [step, isGrip] = [STEPS[event.key], (event.target as Element).matches(".grip")];
      if (step === undefined || !(isGrip || event.altKey)) return;
      event.preventDefault();
      move(layer, step < 0 ? at - 2 : at + 1, isGrip ? "grip" : "layer");
    };

  // A finger on a row scrolls the list, so it drags only by the grip.
  const grab =
    (layer: Layer) =>
    (down: PointerEvent): void => {
      const isGrip = (down.target as Element).closest(".grip") !== null;
      if (!list.current || down.button !== 0 || (down.pointerType !== "mouse" && !isGrip)) return;
      follow(list.current, down, (after, state) => {
        setDrag(state === "held" ? { layer, after } : undefined);
        if (state === "dropped") move(layer, after);
      });
    };

  return (
    <>
      <ol ref={list} class="layer-list" aria-label="Layers">
        {rows.map((row, at) => {
          const mark = drag?.after === at ? "before-gap" : "";
          if (typeof row === "string") {
            return (
              <li key={`slot ${row}`} class={`slot ${mark}`}>
                {SLOT_NAMES[row] ?? row}
              </li>
            );
          }
          const state = `${mark} ${row === chosen ? "chosen" : ""} ${row === drag?.layer ? "held" : ""}`;
          return (
            <li key={indexOf(row)} class={state} onPointerDown={grab(row)} onKeyDown={press(row, at)}>
              <LayerRow sheet={sheet} layer={row} />
            </li>
          );
        })}
      </ol>
      <span class="spoken" aria-live="polite">
        {moved?.news}
      </span>
    </>
  );
}

/** Follows a pointer along a list, upright or level, and tells which of its rows the pointer is past. */
function follow(
  list: HTMLElement,
  down: PointerEvent,
  tell: (after: number, state: "held" | "dropped" | "left") => void,
): void {
  const upright = getComputedStyle(list).flexDirection === "column";
  const [axis, start, end] = upright
    ? (["clientY", "top", "bottom"] as const)
    : (["clientX", "left", "right"] as const);
  const life = new AbortController();
  const { signal } = life;
  let at: number | undefined;
  const passed = (): number => {
    const middles = [...list.children]
      .map((row) => row.getBoundingClientRect())
      .map((box) => (box[start] + box[end]) / 2);
    return Math.max(
      0,
      middles.findLastIndex((middle) => middle < (at ?? 0)),
    );
  };
  const tick = (): void => {
    if (signal.aborted || at === undefined) return;
    const box = list.getBoundingClientRect();
    const past = Math.max(0, at - box[end] + EDGE) - Math.max(0, box[start] + EDGE - at);
    list.scrollBy({ [start]: Math.min(EDGE, Math.max(-EDGE, past)) / 4 });
    tell(passed(), "held");
    requestAnimationFrame(tick);
  };
  const finish = (state: "dropped" | "left"): void => {
    life.abort();
    if (at !== undefined) tell(passed(), state);
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId || (at === undefined && Math.abs(event[axis] - down[axis]) < SLOP)) return;
    if (at === undefined) {
      // The release is then no click on a row's button.
      list.setPointerCapture(event.pointerId);
      requestAnimationFrame(tick);
    }
    at = event[axis];
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", finish.bind(null, "dropped"), { signal });
  addEventListener("pointercancel", finish.bind(null, "left"), { signal });
  addEventListener("keydown", finish.bind(null, "left"), { signal });
}

function LayerRow({ sheet: { studio, root }, layer }: { sheet: Sheet; layer: Layer }): JSX.Element {
  const { viewer } = studio;
  const hidden = viewer.hidden.value.includes(layer.id);
  const tiers = viewer.scene.value?.biome.layers.find(({ id }) => id === layer.id)?.tiers;
  const dropped = tiers !== undefined && !tiers.includes(viewer.tier.value);
  const colour = paintAt(root, mainTint(layer), viewer.palette.value)?.colour;
  const isChosen = layer === studio.layer.value;
  return (
    <>
      <button
        type="button"
        class="grip"
        tabIndex={isChosen ? 0 : -1}
        aria-label={`Reorder ${layer.id}`}
        title="Drag, or press the arrow keys, to reorder"
      >
        <Icon name="grip" />
      </button>
      <button
        type="button"
        class={hidden || dropped ? "layer unseen" : "layer"}
        aria-current={isChosen}
        title={dropped ? `The ${viewer.tier.value} tier does not draw it` : undefined}
        onClick={() => {
          studio.chooseLayer(indexOf(layer));
        }}
      >
        <span class={colour ? "swatch" : "swatch painted"} style={{ "--colour": colour && colourText(colour) }} />
        <span class="layer-name">{layer.id}</span>
        <span class="layer-kind">{layer.kind.replace(/^\w+_/, "")}</span>
      </button>
      <Button
        look="bare"
        icon={hidden ? "hidden" : "shown"}
        label={`${hidden ? "Show" : "Hide"} ${layer.id}`}
        onClick={() => {
          viewer.toggleLayer(layer.id);
        }}
      />
    </>
  );
}
