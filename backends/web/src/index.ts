/**
 * Endless parallax backdrops for 2D games.
 *
 * ```js
 * const backdrop = await Backdrop.create({ biome: "sunrise" });
 * backdrop.screen(canvas).play((time) => ({ camera: [60 * time, 0] }));
 * ```
 *
 * @module
 */

export { Backdrop } from "./backdrop.js";
export type { BackdropOptions, Biome, Layer, MaskQuality, Recipe, Tier } from "./backdrop.js";
export type { ArtFile, ArtFiles, LoadOptions } from "./art/library.js";
export { decodeArt } from "./art/decode.js";
export { importArt, surveyArt, unzipArt, type Imported, type ImportOptions, type Survey } from "./art/import.js";
export type { DecodeOptions, Decoder, Picture } from "./art/picture.js";
export { lendDecoder } from "./art/relay.js";
export { builtInRecipe, FETCHED_BIOMES } from "./biomes.js";
export type { WasmSource } from "./module/instance.js";
export { MultiplaneError, RecipeError, type Remark } from "./errors.js";
export { exportPack, type ExportOptions, type ExportSource, type Pack } from "./export.js";
export type { Adjustment, Area, Frame, Overlay, Part, Pixels, Point, Selection, Size, Slot, View } from "./frame.js";
export { encodePng } from "./png.js";
export type { Device, Renderer } from "./renderer.js";
export type { Screen, ScreenOptions } from "./screen.js";
export type { LayerShot, Shot, Stamp } from "./shot.js";
export { watchSize, type CanvasSize } from "./size.js";
