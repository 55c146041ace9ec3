// The lines that put a downloaded recipe into each engine, with the palette and the tier that are on screen.

import type { Shot } from "../picture/protocol";
import { DEFAULT_PALETTE } from "../recipe/colour";
import { parse, stringAt } from "../recipe/toml";
import type { Work } from "./work";

export const ENGINES = { bevy: "Bevy", pixi: "PixiJS", phaser: "Phaser", c: "C", firmware: "Firmware" } as const;
export type Engine = keyof typeof ENGINES;

export interface Lines {
  /** Where the files go. */
  readonly lead: string;
  readonly code: string;
  /** The page of the manual that tells the rest. */
  readonly page: string;
}

export function linesFor(engine: Engine, work: Work, shot: Shot): Lines {
  const [file, id] = [quoted(`${work.name}.toml`), quoted(stringAt(parse(work.text), "id") ?? work.name)];
  const palette = shot.palette === DEFAULT_PALETTE ? undefined : quoted(shot.palette);
  const tier = shot.tier === "high" ? undefined : shot.tier;
  const rustTier = tier && `Tier::${tier === "low" ? "Low" : "Mid"}`;
  const lines = (lead: string, page: string, ...code: (string | undefined)[]): Lines => ({
    lead,
    page,
    code: code.filter((line) => line !== undefined).join("\n"),
  });
  const steering = [
    palette && `scenery.backdrop.setPalette(${palette});`,
    tier && `scenery.backdrop.setTier("${tier}");`,
  ];
  switch (engine) {
    case "bevy":
      return lines(
        "Put the recipe and its art in `assets`.",
        "bevy",
        "use bevy_multiplane::prelude::*;",
        "",
        "app.add_plugins(MultiplanePlugin);",
        "// In a system that runs at Startup:",
        `let ${tier ? "mut " : ""}backdrop = Backdrop::fitted(assets.load(${file}));`,
        rustTier && `backdrop.tier = ${rustTier};`,
        `commands.spawn((Camera2d, backdrop${palette ? `, BackdropPalette::new(${palette})` : ""}));`,
      );
    case "pixi":
      return lines(
        "Serve the recipe and its art beside the page. `world` is the container that the game moves.",
        "web-engines",
        `import { Assets } from "pixi.js";`,
        `import { Scenery } from "multiplane/pixi";`,
        "",
        `const scenery = new Scenery(await Assets.load(${file}));`,
        ...steering,
        `world.addChild(scenery.slots("back", "mid", "near"), player, scenery.slots("fg"));`,
      );
    case "phaser":
      return lines(
        "Serve the recipe and its art beside the page.",
        "web-engines",
        `import { withWebGL2 } from "multiplane/phaser";`,
        "new Phaser.Game(withWebGL2({ width: 960, height: 540, scene }));",
        "// In preload():",
        `this.load.backdrop(${id}, ${file});`,
        "// In create():",
        `const scenery = this.add.scenery(${id});`,
        ...steering,
        `scenery.slots("back", "mid", "near"); // Then add the player, then scenery.slots("fg").`,
      );
    case "c":
      return lines(
        "Put the recipe and its art where the game runs. Each call gives 0, or fills in `error`.",
        "c",
        "multiplane_recipe *recipe = NULL;",
        `multiplane_recipe_load(${file}, &recipe, &error);`,
        "multiplane_backdrop_register(backdrop, recipe, &error);",
        "multiplane_recipe_destroy(recipe);",
        `multiplane_backdrop_set_biome(backdrop, ${id}, &error);`,
        palette && `multiplane_backdrop_set_palette(backdrop, ${palette}, &error);`,
        tier && `multiplane_backdrop_set_tier(backdrop, MULTIPLANE_TIER_${tier.toUpperCase()}, &error);`,
        "// On each frame:",
        "multiplane_view view = multiplane_view_of(width, height);",
        `view.scale = (double)height / ${String(work.height)};`,
        "multiplane_draw(renderer, &surface, backdrop, &view, &error);",
      );
    case "firmware": {
      const { width, height, scale } = shot;
      const flags = `--packed --tier ${shot.tier} --zoom ${String(scale)}`;
      return lines(
        "Bake the recipe into Rust, which needs no heap. The choice of device under the picture sets the size.",
        "handhelds",
        `// multiplane bake ${work.name}.toml ${flags} --out src/biome.rs`,
        `include!("biome.rs");`,
        "",
        "let mut backdrop = Parallax::with_storage(&mut []);",
        "backdrop.register(&BIOME)?;",
        "backdrop.set_biome(BIOME.id())?;",
        palette && `backdrop.set_palette(${palette})?;`,
        rustTier && `backdrop.set_perf_tier(${rustTier});`,
        `let view = View::new(${String(width)}, ${String(height)})?.with_scale(${scale.toFixed(3)})?;`,
        "renderer.draw_strips(&mut strip, display, |canvas| backdrop.draw(canvas, &view))?;",
      );
    }
  }
}

/** A string that C, Rust and JavaScript read alike. A name may have come in a stranger's link. */
function quoted(text: string): string {
  // C reads `??/` as a backslash.
  const escaped = text.replace(/["\\]/g, "\\$&").replace(/\?(?=\?)/g, "\\x3f");
  return `"${escaped.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}"`;
}
