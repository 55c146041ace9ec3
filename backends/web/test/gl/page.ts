/** Tries the driver in whichever browser runs it, and tells the page that frames it. */

import { Backdrop } from "multiplane";
import { WebGlRenderer } from "multiplane/webgl";

import { type KitResult, runKit } from "./kit.js";

export interface Report {
  readonly kit: KitResult;
  /** Pictures of `forest`, with the top row first. */
  readonly pictures: Record<string, number[]>;
  /** The state that differed after a frame. */
  readonly changed: string[];
  readonly errors: number[];
}

const [WIDTH, HEIGHT] = [160, 90];

function open(): WebGL2RenderingContext {
  const gl = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }).getContext("webgl2", { antialias: false });
  if (!gl) throw new Error("the browser has no WebGL2");
  return gl;
}

/** Leaves the context as no engine would, and gives a function that lists its state. */
function clutter(gl: WebGL2RenderingContext): () => Map<string, unknown> {
  const switches = ["DEPTH_TEST", "CULL_FACE", "SCISSOR_TEST", "STENCIL_TEST"] as const;
  const units = [0, 1, 2, 3, 4, 5, 6];
  for (const name of switches) gl.enable(gl[name]);
  gl.depthFunc(gl.NEVER);
  gl.cullFace(gl.FRONT_AND_BACK);
  for (const unit of units) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    for (const target of [gl.TEXTURE_2D, gl.TEXTURE_2D_ARRAY]) gl.bindTexture(target, gl.createTexture());
    gl.bindSampler(unit, gl.createSampler());
  }
  gl.bindVertexArray(gl.createVertexArray());
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
  gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
  for (const name of [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_ROW_LENGTH]) gl.pixelStorei(name, 1);
  return () => {
    const names = [...switches, "BLEND", "ACTIVE_TEXTURE", "CURRENT_PROGRAM", "VERTEX_ARRAY_BINDING", "FRAMEBUFFER_BINDING", "PIXEL_UNPACK_BUFFER_BINDING"] as const;
    const others = ["UNPACK_FLIP_Y_WEBGL", "UNPACK_PREMULTIPLY_ALPHA_WEBGL", "UNPACK_ALIGNMENT"] as const;
    const state = new Map<string, unknown>([...names, ...others].map((name) => [name, gl.getParameter(gl[name])]));
    state.set("VIEWPORT", String(gl.getParameter(gl.VIEWPORT)));
    for (const unit of units) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      for (const name of ["TEXTURE_BINDING_2D", "TEXTURE_BINDING_2D_ARRAY", "SAMPLER_BINDING"] as const) state.set(`${name} ${unit}`, gl.getParameter(gl[name]));
    }
    return state;
  };
}

async function run(): Promise<Report> {
  const [gl, kitGl, pictures] = [open(), open(), {} as Report["pictures"]];
  const renderer = new WebGlRenderer(await Backdrop.create({ biome: "forest", gpu: true }), gl, [{ through: { slot: "mid" } }, { slots: ["near", "fg"] }]);
  const draw = (name: string, x: number): void => {
    renderer.prepare({ camera: [x, 0] });
    for (const part of [0, 1]) renderer.draw(part);
    const rows = Array.from({ length: HEIGHT }, () => new Uint8Array(4 * WIDTH));
    rows.forEach((row, y) => gl.readPixels(0, HEIGHT - 1 - y, WIDTH, 1, gl.RGBA, gl.UNSIGNED_BYTE, row));
    pictures[name] = rows.flatMap((row) => [...row]);
  };

  const state = clutter(gl);
  const before = state();
  // A first frame, one that paints an edge and a still one each borrow other state.
  for (const x of [-30, 0, 0]) draw("cluttered", x);
  const changed = [...state()].filter(([name, value]) => before.get(name) !== value).map(([name]) => name);
  const errors = [gl.getError()];

  const switcher = gl.getExtension("WEBGL_lose_context");
  const next = (event: string): Promise<unknown> => new Promise((resolve) => gl.canvas.addEventListener(event, () => setTimeout(resolve), { once: true }));
  const lost = next("webglcontextlost");
  switcher?.loseContext();
  draw("losing", 100);
  await lost;
  draw("lost", 200);
  const restored = next("webglcontextrestored");
  switcher?.restoreContext();
  await restored;
  while (gl.getError() === gl.CONTEXT_LOST_WEBGL);
  draw("restored", 0);
  draw("panned", 300);
  renderer.dispose();
  return { kit: await runKit(kitGl), pictures, changed, errors: [...errors, gl.getError(), kitGl.getError()] };
}

parent.postMessage(await run().catch((error: unknown) => `${String(error)}\n${(error as Error).stack ?? ""}`), "*");
