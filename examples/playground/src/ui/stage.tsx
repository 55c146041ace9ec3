// The picture, the buttons over it, and the choice of palette, tier and device under it.

import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { DEVICES, THIS_SCREEN, type Device } from "../picture/device";
import { steer, ZOOM_STEP, type Carry } from "../picture/gestures";
import { layerAt } from "../picture/pick";
import { TIERS } from "../picture/protocol";
import type { Draft } from "../recipe/draft";
import { shiftLayer } from "../recipe/stack";
import { numberAt } from "../recipe/toml";
import { Sheet } from "../studio/sheet";
import type { Studio } from "../studio/studio";
import { Segments, Select } from "./controls";
import { Button, Icon } from "./icon";

/** Palettes whose names come to more letters than this are offered as a list. */
const LETTERS_IN_A_ROW = 28;

export function Stage({ studio }: { studio: Studio }): JSX.Element {
  const { viewer, player } = studio;
  const [surface, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const placing = useSignal(false);

  useLayoutEffect(() => {
    if (!surface.current || !canvas.current) return undefined;
    const element = surface.current;
    const measure = (): void => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      if (width > 0 && height > 0) viewer.stage.value = { width, height, pixelRatio: devicePixelRatio };
    };
    const [observer, life] = [new ResizeObserver(measure), new AbortController()];
    measure();
    observer.observe(element);
    const scenery = {
      camera: viewer.camera,
      unit: () => viewer.unit(),
      grab: (byKey = false) => (placing.value ? grabLayer(studio, byKey) : undefined),
      togglePlacing: () => (placing.value = !placing.value),
      tap: chooseAt.bind(null, studio, canvas.current),
    };
    steer(element, scenery, life.signal);
    player.play(canvas.current, life.signal);
    return () => {
      observer.disconnect();
      life.abort();
    };
  }, []);

  const { shown } = viewer.layout.value;
  const empty = !viewer.scene.value;
  return (
    <section class={viewer.device.value.panel ? "stage with-panel" : "stage"} aria-label="Picture">
      <div
        ref={surface}
        class={placing.value ? "surface placing" : "surface"}
        tabIndex={0}
        role="application"
        aria-label="Drag or press the arrow keys to move. Scroll, pinch, or press plus and minus to zoom."
      >
        <canvas
          ref={canvas}
          class={empty ? "empty" : ""}
          style={{ width: `${String(shown.width)}px`, height: `${String(shown.height)}px` }}
        />
      </div>
      {empty && <p class="stage-note">{studio.error.value ? "Nothing to draw yet" : "Loading…"}</p>}
      <Fault studio={studio} />
      {placing.value && studio.layer.value && <p class="placing-note">Drag to place {studio.layer.value.id}</p>}
      <Transport studio={studio} placing={placing} />
    </section>
  );
}

function grabLayer(studio: Studio, byKey: boolean): Carry | undefined {
  const [layer, root] = [studio.layer.value, studio.root.value];
  if (!layer || !root || !studio.tunable.value) return undefined;
  const zoom = 1 + (studio.viewer.shot().zoom - 1) * (numberAt(layer.table, "zoom_influence") ?? 1);
  const sheet = new Sheet(studio, root);
  return (dx, dy) => {
    const shift = (draft: Draft): void => {
      shiftLayer(draft, layer, dx / zoom, dy / zoom);
    };
    sheet.revise(`Placed ${layer.id}`, shift, byKey ? `placing ${layer.id}` : sheet);
  };
}

function chooseAt(studio: Studio, canvas: HTMLCanvasElement, { clientX, clientY }: PointerEvent): void {
  const box = canvas.getBoundingClientRect();
  const [x, y] = [
    (clientX - box.x - canvas.clientLeft) / canvas.clientWidth,
    (clientY - box.y - canvas.clientTop) / canvas.clientHeight,
  ];
  if (!studio.viewer.scene.value || Math.min(x, y) < 0 || Math.max(x, y) >= 1) return;
  studio.notices.attempt(async () => {
    const found = await layerAt(studio.painter, studio.viewer, x, y);
    const index = studio.layers.value.findIndex(({ id }) => id === found);
    if (index >= 0) studio.chooseLayer(index);
  });
}

function Fault({ studio }: { studio: Studio }): JSX.Element | null {
  const [error, fault] = [studio.error.value, studio.player.fault.value];
  const wanted = useRef(false);
  // The editor can take the focus only once its tab is showing.
  useEffect(() => {
    if (wanted.current && error) studio.editor.goTo(error);
    wanted.current = false;
  });
  if (!error && fault === undefined) return null;
  const show = (): void => {
    if (!error) return;
    wanted.current = studio.tab.value !== "recipe";
    studio.tab.value = "recipe";
    studio.editor.goTo(error);
  };
  const where = error?.line === undefined ? "" : ` on line ${String(error.line)}`;
  return (
    <button type="button" class="fault" onClick={show}>
      <Icon name="alert" />
      {error ? `Error${where}${studio.viewer.scene.value ? ": showing the last good picture" : ""}` : fault}
    </button>
  );
}

function Transport({ studio: { viewer }, placing }: { studio: Studio; placing: Signal<boolean> }): JSX.Element {
  const { camera } = viewer;
  const playing = camera.playing.value;
  const zoom = (factor: number) => (): void => {
    camera.magnify(factor);
  };
  return (
    <div class="transport" role="group" aria-label="Camera">
      <Button
        look="bare"
        icon="move"
        label="Place the layer"
        hint="Place the chosen layer by dragging (M)"
        pressed={placing.value}
        onClick={() => (placing.value = !placing.value)}
      />
      <Button
        look="bare"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        hint={playing ? "Pause (Space)" : "Play (Space)"}
        onClick={() => (camera.playing.value = !playing)}
      />
      <span class="zoom">
        <Button look="bare" icon="minus" label="Zoom out" hint="Zoom out (−)" onClick={zoom(1 / ZOOM_STEP)} />
        <span class="figure">{Math.round(100 * camera.zoom.value)}%</span>
        <Button look="bare" icon="plus" label="Zoom in" hint="Zoom in (+)" onClick={zoom(ZOOM_STEP)} />
      </span>
      <Button
        look="bare"
        icon="centre"
        label="Reset the view"
        hint="Reset the view (0)"
        onClick={() => {
          camera.reset();
        }}
      />
    </div>
  );
}

export function ViewBar({ studio, roomy }: { studio: Studio; roomy: boolean }): JSX.Element {
  const { viewer } = studio;
  const palettes = viewer.palettes.value;
  const Palette = roomy && palettes.join("").length <= LETTERS_IN_A_ROW ? Segments : Select;
  const Tier = roomy ? Segments : Select;
  const device = (wanted: string): Device => DEVICES.find(({ id }) => id === wanted) ?? THIS_SCREEN;
  return (
    <div class="view-bar">
      <Palette
        label="Palette"
        value={viewer.palette.value}
        options={palettes}
        onChange={(name) => (viewer.chosenPalette.value = name)}
      />
      <Tier
        label="Tier"
        value={viewer.tier.value}
        options={TIERS}
        onChange={(name) => (viewer.tier.value = TIERS.find((tier) => tier === name) ?? "high")}
      />
      <Select
        label="Device"
        value={viewer.device.value.id}
        options={DEVICES.map(({ id }) => id)}
        nameOf={(id) => device(id).label}
        onChange={(id) => {
          viewer.chooseDevice(device(id));
        }}
      />
    </div>
  );
}

export function Timing({ studio: { viewer, player } }: { studio: Studio }): JSX.Element {
  const { width, height } = viewer.layout.value.pixels;
  const milliseconds = player.milliseconds.value;
  return (
    <span class="timing" title="The picture's pixels, and the time that this browser takes to draw them">
      {width} × {height}
      {milliseconds !== undefined && ` in ${milliseconds.toFixed(1)} ms`}
    </span>
  );
}
