/**
 * The pieces of the WebAssembly module, which a page fetches only as it needs them: see `wasm/src/pieces.rs`. Each address is
 * written out, so that a bundler finds its file.
 */

export const PIECES = {
  core: () => new URL("./pieces/core.wasm", import.meta.url),
  pixels: () => new URL("./pieces/pixels.wasm", import.meta.url),
  panel: () => new URL("./pieces/panel.wasm", import.meta.url),
  webgl: () => new URL("./pieces/webgl.wasm", import.meta.url),
  reader: () => new URL("./pieces/reader.wasm", import.meta.url),
  /** The built-in families, and the six biomes that are made of them. */
  stock: () => new URL("./pieces/stock.wasm", import.meta.url),
  alpine_lake: () => new URL("./pieces/alpine_lake.wasm", import.meta.url),
  canyon: () => new URL("./pieces/canyon.wasm", import.meta.url),
  harbor: () => new URL("./pieces/harbor.wasm", import.meta.url),
  pocket: () => new URL("./pieces/pocket.wasm", import.meta.url),
  neon_city: () => new URL("./pieces/neon_city.wasm", import.meta.url),
  ascent: () => new URL("./pieces/ascent.wasm", import.meta.url),
};

export type Piece = keyof typeof PIECES;

/** A piece leaves out the code of the core, and of those that it needs. */
export const NEEDS: Partial<Record<Piece, readonly Piece[]>> = { panel: ["pixels"], reader: ["stock"] };
