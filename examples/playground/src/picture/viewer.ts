// How the loaded biome is looked at: the camera, palette, tier and device, which together make a shot.

import { computed, signal } from "@preact/signals";

import { DEFAULT_PALETTE } from "../recipe/colour";
import { USUAL_HEIGHT } from "../work/work";
import { Camera } from "./camera";
import { layOut, scaleFor, THIS_SCREEN, type Device, type Size } from "./device";
import type { Biome, Shot, Tier } from "./protocol";

/** What the worker has loaded. */
export interface Scene {
  readonly biome: Biome;
  readonly height: number;
  readonly pixelArt: boolean;
  /** Grows with each load. */
  readonly revision: number;
}

const MAX_MAGNIFICATION = 64;

export class Viewer {
  readonly camera = new Camera();
  readonly scene = signal<Scene | undefined>(undefined);
  readonly tier = signal<Tier>("high");
  readonly device = signal(THIS_SCREEN);
  readonly hidden = signal<readonly string[]>([]);
  readonly stage = signal({ width: 1, height: 1, pixelRatio: 1 });
  /** Holds the frame, while a dialog is over it. */
  readonly frozen = signal(false);
  /** Unset, it is the one that suits the device. */
  readonly chosenPalette = signal<string | undefined>(undefined);

  readonly palettes = computed(() => this.scene.value?.biome.palettes ?? [DEFAULT_PALETTE]);
  readonly palette = computed(() => {
    const wanted = this.chosenPalette.value ?? (this.device.value.backend === "mono" ? "ink" : DEFAULT_PALETTE);
    return this.palettes.value.includes(wanted) ? wanted : DEFAULT_PALETTE;
  });
  readonly layout = computed(() => layOut(this.device.value, this.stage.value, this.stage.value.pixelRatio));

  chooseDevice(device: Device): void {
    const mono = (some: Device): boolean => some.backend === "mono";
    if (mono(device) !== mono(this.device.value)) this.chosenPalette.value = undefined;
    this.device.value = device;
  }

  toggleLayer(id: string): void {
    const others = this.hidden.value.filter((other) => other !== id);
    this.hidden.value = others.length < this.hidden.value.length ? others : [...others, id];
  }

  shot({ width, height }: Size = this.layout.value.pixels): Shot {
    const [scene, device, pose] = [this.scene.value, this.device.value, this.camera.pose];
    const scale = scaleFor(device, height, scene?.height ?? USUAL_HEIGHT, scene?.pixelArt ?? false);
    return {
      ...pose,
      width,
      height,
      scale,
      zoom: Math.min(pose.zoom, Math.floor(MAX_MAGNIFICATION / scale)),
      smooth: !device.panel,
      tier: this.tier.value,
      palette: this.palette.value,
      backend: device.backend,
      hidden: this.hidden.value.filter((id) => scene?.biome.layers.some((layer) => layer.id === id)),
    };
  }

  /** The camera's distance for one CSS pixel. */
  unit(): number {
    const { pixels, shown } = this.layout.value;
    return pixels.height / shown.height / this.shot().scale;
  }
}
