// The list of layers, and the controls of the chosen one.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { colourText, paintAt } from "../recipe/colour";
import { controlsFor, type Control } from "../recipe/keys";
import { knobsFor } from "../recipe/knobs";
import { layerTints, type Layer } from "../recipe/outline";
import { scalarAt, stringAt, type Scalar, type Table } from "../recipe/toml";
import type { Studio } from "../studio/studio";
import { vocabulary } from "../studio/vocabulary";
import { TintPickers } from "./colours";
import { Select, Slider, Switch } from "./controls";
import { Button } from "./icon";

/** A layer that stands on a ridge moves with it, and its own keys for these do nothing. */
const OF_THE_RIDGE = ["parallax", "drift"];

export function Layers({ studio, root }: { studio: Studio; root: Table }): JSX.Element {
  const chosen = studio.layer.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [studio.chosenLayer.value, studio.work.value.id]);

  if (!chosen) return <p class="empty-note">This recipe has no layers yet. Write a [[layer]], or drop in some art.</p>;
  return (
    <div class="layers">
      <ol ref={list} class="layer-list" aria-label="Layers">
        {studio.layers.value.map((layer, index) => (
          <LayerRow key={index} {...{ studio, root, layer, index }} chosen={layer === chosen} />
        ))}
      </ol>
      <div key={`${studio.work.value.id} ${chosen.path.join()}`} class="pane" role="group" aria-label="Layer settings">
        <TintPickers studio={studio} root={root} tints={layerTints(root, chosen)} />
        <div class="controls">
          {controlsOf(studio, chosen).map((control) => (
            <LayerControl key={control.key} studio={studio} layer={chosen} control={control} />
          ))}
        </div>
      </div>
    </div>
  );
}

function controlsOf(studio: Studio, { kind, table }: Layer): Control[] {
  const standing = table.entries.has("stand_on");
  const controls = controlsFor(kind, studio.work.value.height).filter(
    ({ key }) => !standing || !OF_THE_RIDGE.includes(key),
  );
  if (!table.entries.has("family")) return controls;
  const options = vocabulary("family", studio.root.value, studio.work.value, studio.viewer.scene.value?.biome);
  return [...controls, { type: "choice", label: "Family", key: "family", options }];
}

interface RowProps {
  studio: Studio;
  root: Table;
  layer: Layer;
  index: number;
  chosen: boolean;
}

function LayerRow({ studio, root, layer, index, chosen }: RowProps): JSX.Element {
  const { viewer } = studio;
  const hidden = viewer.hidden.value.includes(layer.id);
  const tiers = viewer.scene.value?.biome.layers.find(({ id }) => id === layer.id)?.tiers;
  const dropped = tiers !== undefined && !tiers.includes(viewer.tier.value);
  const [tint] = layerTints(root, layer);
  const colour = tint && paintAt(root, tint.path, viewer.palette.value)?.colour;
  return (
    <li class={`${chosen ? "chosen" : ""} ${hidden || dropped ? "unseen" : ""}`}>
      <button
        type="button"
        class="layer"
        aria-current={chosen}
        title={dropped ? `The ${viewer.tier.value} tier does not draw it` : undefined}
        onClick={() => {
          studio.chooseLayer(index);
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
    </li>
  );
}

function LayerControl({ studio, layer, control }: { studio: Studio; layer: Layer; control: Control }): JSX.Element {
  const set = (value: Scalar): void => {
    studio.tune([{ path: [...layer.path, control.key], value }]);
  };
  switch (control.type) {
    case "slider": {
      const sliders = knobsFor(control, layer).map((knob) => (
        <Slider
          key={knob.label}
          label={knob.label}
          value={knob.value}
          range={control.range}
          faint={!knob.written}
          onChange={(value) => {
            studio.tune(knob.set(value));
          }}
        />
      ));
      return sliders.length > 1 ? <div class="pair">{sliders}</div> : <>{sliders}</>;
    }
    case "choice": {
      const value = stringAt(layer.table, control.key) ?? control.options[0] ?? "";
      return <Select label={control.label} value={value} options={control.options} onChange={set} />;
    }
    case "toggle": {
      const value = scalarAt(layer.table, control.key) ?? control.initial;
      return <Switch label={control.label} value={value === true} onChange={set} />;
    }
  }
}
