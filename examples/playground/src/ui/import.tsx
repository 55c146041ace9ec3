// What was guessed of dropped art, in motion, with a click to correct each guess.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { recropped } from "../art/additions";
import type { Choices, Offer, Plan, Use } from "../art/offer";
import type { PackLayer } from "../art/pack";
import { Painter } from "../picture/painter";
import { overview } from "../picture/thumbnails";
import { accept } from "../studio/intake";
import type { Studio } from "../studio/studio";
import { HOME } from "../work/view";
import { messageOf } from "../work/work";
import { Segments } from "./controls";
import { Dialog } from "./dialog";
import { useFrozen } from "./hooks";
import { Button } from "./icon";
import { Preview } from "./preview";
import { Meter, Remarks } from "./remarks";

const USES = { stamps: "Stamps", scenery: "Scenery", biome: "New biome", replacement: "Replace" } as const;
const MEANINGS: Readonly<Record<Use, string>> = {
  stamps: "Things that are placed again and again, in this biome.",
  scenery: "Layers that repeat, added to this biome.",
  biome: "A biome of its own, with a layer for each picture.",
  replacement: "In the place of this biome's pictures of the same names.",
};
const SIZE = { width: 640, height: 360 } as const;
/** The share of the picture's height that it scrolls by in a second. */
const SCROLL = 0.3;

export function Import({ studio, offer }: { studio: Studio; offer: Offer }): JSX.Element {
  const [choices, setChoices] = useState<Choices>({ use: offer.use });
  const [plan, setPlan] = useState<Plan>();
  const [verdict, setVerdict] = useState<{ of: Choices; fault?: string }>();
  const [painter] = useState(() => new Painter());
  const canvas = useRef<HTMLCanvasElement>(null);
  useFrozen(studio);
  useEffect(
    () => () => {
      painter.close();
      offer.workshop.close();
    },
    [],
  );
  useEffect(() => {
    const life = new AbortController();
    const show = async (): Promise<void> => {
      const next = await offer.plan(choices);
      life.signal.throwIfAborted();
      setPlan(next);
      const work = await recropped(studio.work.value, next.apply(studio.work.value), offer.workshop);
      life.signal.throwIfAborted();
      const { designHeight = work.height } = await painter.load(work);
      await play(painter, next, designHeight, life.signal, (image) => {
        canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
        setVerdict((last) => (last?.of === choices ? last : { of: choices }));
      });
    };
    show().catch((error: unknown) => {
      if (!life.signal.aborted) setVerdict({ of: choices, fault: messageOf(error) });
    });
    return () => {
      life.abort();
    };
  }, [choices]);

  const choose =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]): void => {
      setChoices((before) => ({ ...before, [key]: value }));
    };
  const close = (): void => {
    if (studio.offer.value === offer) studio.offer.value = undefined;
  };
  const { use } = choices;
  const busy = verdict?.of !== choices;
  const fault = busy ? undefined : verdict.fault;
  const layered = (use === "scenery" || use === "biome") && plan?.layers[0];
  const { replacement, ...additions } = USES;
  const [uses] = useState(() => (offer.canReplace(studio.work.value) ? { ...additions, replacement } : additions));
  const footer = (
    <>
      <span class="aside">{MEANINGS[use]}</span>
      <Button
        look="primary"
        icon="check"
        label={use === "replacement" ? "Replace" : "Add"}
        disabled={busy || fault !== undefined}
        onClick={() => {
          close();
          studio.notices.attempt(async () => {
            if (plan) await accept(studio, plan);
          });
        }}
      />
    </>
  );
  return (
    <Dialog title={`Add ${offer.name}`} footer={footer} onClose={close}>
      <div class="import" aria-busy={busy}>
        <div class="import-picture">
          <canvas ref={canvas} {...SIZE} class={fault === undefined ? "" : "faded"} />
          {busy && <Meter progress={offer.workshop.progress} />}
        </div>
        <div class="import-choices">
          <Choice label="Use as" value={use} names={uses} onChange={choose("use")} />
          {use === "stamps" && (
            <Choice
              label="Place"
              value={choices.arrangement ?? "row"}
              names={{ row: "In a row", scattered: "Scattered" }}
              onChange={choose("arrangement")}
            />
          )}
          {layered && plan.scroll && (
            <Choice
              label="Scroll"
              value={choices.scroll ?? plan.scroll}
              names={{ x: "Across", y: "Down", both: "Both" }}
              onChange={choose("scroll")}
            />
          )}
          {layered && (
            <Choice
              label="Edges"
              value={choices.filter ?? (layered.filter === "nearest" ? "nearest" : "smooth")}
              names={{ nearest: "Pixel art", smooth: "Smooth" }}
              onChange={choose("filter")}
            />
          )}
          {layered && plan.layers.length > 1 && <Order offer={offer} plan={plan} choose={choose("order")} />}
        </div>
        <div class="import-notes">
          <Remarks class="failure" lines={fault === undefined ? [] : [`That cannot be drawn: ${fault}`]} />
          <Remarks class="caution" lines={plan?.warnings ?? []} />
          <Remarks class="aside" title="Left out" lines={plan?.leftOut ?? []} />
        </div>
      </div>
    </Dialog>
  );
}

/** Scrolls along the plan's axes until it is stopped, or draws once if the system asks for less motion. */
async function play(
  painter: Painter,
  { scroll = "x", view }: Plan,
  height: number,
  until: AbortSignal,
  show: (image: ImageData) => void,
): Promise<void> {
  const [start, { x, y }] = [performance.now(), view?.pose ?? HOME];
  for (let time = 0; ; time = (performance.now() - start) / 1000) {
    const along = (axis: string): number => (scroll === axis || scroll === "both" ? SCROLL * height * time : 0);
    const shot = { ...overview(SIZE, height), x: x + along("x"), y: y + along("y"), time, smooth: time > 0 };
    const { image } = await painter.draw(shot);
    until.throwIfAborted();
    show(image);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    await new Promise(requestAnimationFrame);
  }
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  names: Readonly<Partial<Record<Value, string>>>;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, value, names, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <Segments
      label={label}
      value={value}
      options={Object.keys(names)}
      nameOf={(option) => names[option as Value] ?? option}
      onChange={onChange as (option: string) => void}
    />
  );
}

function Order({ offer, plan, choose }: { offer: Offer; plan: Plan; choose: (order: number[]) => void }): JSX.Element {
  const order = plan.choices.order ?? plan.layers.map((_, place) => place);
  const reverse = async (): Promise<void> => {
    // A sky that came to the front would hide all the rest.
    const fixed = (await offer.backmost(plan.layers)).isSky && order.length > 2 ? 1 : 0;
    choose([...order.slice(0, fixed), ...order.slice(fixed).reverse()]);
  };
  const row = (layer: PackLayer, place: number): JSX.Element => {
    const move = (icon: "up" | "down", label: string, to: number): JSX.Element => (
      <Button
        look="bare"
        icon={icon}
        label={`Move ${layer.id} ${label}`}
        disabled={to < 0 || to >= order.length}
        onClick={() => {
          choose(order.toSpliced(place, 1).toSpliced(to, 0, order[place] ?? 0));
        }}
      />
    );
    return (
      <li key={layer.id}>
        <Preview of={layer.id} draw={() => offer.thumbnail(layer)} />
        <span class="art-name">{layer.id}</span>
        {move("up", "farther", place - 1)}
        {move("down", "nearer", place + 1)}
      </li>
    );
  };
  return (
    <section class="order">
      <header>
        <h3>From far to near</h3>
        <button type="button" class="tag" onClick={() => void reverse()}>
          Reverse
        </button>
      </header>
      <ol aria-label="From far to near">{plan.layers.map(row)}</ol>
    </section>
  );
}
