/** Runs the conformance kit, on the driver. `build` leaves both in out/, since the package shows neither. */

const OUT = "/checkout/backends/web/out";

export interface KitResult {
  readonly passed: string[];
  readonly skipped: string[];
  readonly failed: string[];
  readonly report: string;
}

interface Driver {
  run(memory: ArrayBuffer, address: number, list: number, isUpsideDown: boolean): void;
}

interface Engine {
  readonly buffer: ArrayBuffer;
  callPiece(piece: string, args: object): unknown;
}

export async function runKit(gl: WebGL2RenderingContext): Promise<KitResult> {
  const { Driver } = (await import(`${OUT}/src/webgl/driver.js`)) as { Driver: new (gl: unknown, shaders: unknown) => Driver };
  const { Engine } = (await import(`${OUT}/src/module/engine.js`)) as { Engine: { start(source: string): Promise<Engine> } };

  function drawOver(commands: number, address: number, width: number, height: number): void {
    const pixels = new Uint8Array(engine.buffer, address, 4 * width * height);
    driver.run(engine.buffer, commands, 0, true);
    if (pixels.length === 0) return;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.viewport(0, 0, width, height);
    driver.run(engine.buffer, commands, 1, true);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  // The package gives every module stubs for the kit's import.
  const instantiate = WebAssembly.instantiate;
  const withKit = (module: WebAssembly.Module, imports: WebAssembly.Imports): unknown => instantiate(module, { ...imports, kit: { draw_over: drawOver } });
  Object.assign(WebAssembly, { instantiate: withKit });
  const engine = await Engine.start(`${OUT}/kit.wasm`).finally(() => Object.assign(WebAssembly, { instantiate }));

  const longestSide = 2048;
  const driver = new Driver(gl, engine.callPiece("webgl", { renderer: 1, longestSide }));
  const target = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  return engine.callPiece("kit", { longestSide }) as KitResult;
}
