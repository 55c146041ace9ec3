/** What a frame costs the driver. A context that draws nothing lets Node count that at full size. */

import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { Backdrop, FETCHED_BIOMES } from "multiplane";
import { WebGlRenderer } from "multiplane/webgl";

import { garbagePerCall } from "../garbage.js";
import { meter, wander } from "./meter.js";

const CALLS = `activeTexture attachShader bindBuffer bindFramebuffer bindTexture bindVertexArray blendEquation blendFunc blendFuncSeparate
  clearBufferfv colorMask compileShader deleteFramebuffer deleteProgram deleteShader deleteTexture deleteVertexArray disable drawArrays enable
  framebufferTexture2D getUniformLocation isContextLost isEnabled linkProgram pixelStorei shaderSource texParameteri texStorage2D texStorage3D
  texSubImage2D texSubImage3D uniform1f uniform1i useProgram viewport`;

function idleContext(): WebGL2RenderingContext {
  const calls = CALLS.split(/\s+/).map((name) => [name, () => undefined] as const);
  const makers = ["Framebuffer", "Program", "Shader", "Texture", "VertexArray"].map((kind) => [`create${kind}`, () => ({})] as const);
  const canvas = Object.assign(new EventTarget(), { width: 1920, height: 1080 });
  const getParameter = (name: number): number | null => (name === 2 ? 4096 : null);
  const rest = { canvas, getParameter, getProgramParameter: () => true, TEXTURE0: 0, RED: 1, MAX_TEXTURE_SIZE: 2 };
  return { ...Object.fromEntries([...calls, ...makers]), ...rest } as object as WebGL2RenderingContext;
}

test("at 1920x1080 a pan uploads at most 16 KiB a frame, and a still picture nothing", async (context) => {
  const backdrop = await Backdrop.create({ gpu: true });
  for (const id of FETCHED_BIOMES) await backdrop.fetchBiome(id);
  const tooDear = backdrop.biomes.filter(({ id }) => {
    backdrop.setBiome(id);
    const gl = idleContext();
    const [renderer, sent] = [new WebGlRenderer(backdrop, gl), meter(gl)];
    const upload = (frame: number): number => {
      sent.bytes = 0;
      renderer.prepare({ camera: wander(frame), time: frame / 60 });
      renderer.draw();
      return sent.bytes / 1024;
    };
    const [first = 0, ...pan] = Array.from({ length: 400 }, (_, frame) => upload(frame));
    const mean = pan.reduce((sum, each) => sum + each) / pan.length;
    context.diagnostic(`${id}: a mean of ${mean.toFixed(1)} KiB, and ${Math.max(...pan).toFixed(1)} at worst`);
    assert.ok(first > mean && mean > 0, id);
    upload(399);
    assert.equal(upload(399), 0, id);
    renderer.dispose();
    // The manual says why these two have frames that take more.
    return (["neon_city", "ascent"].includes(id) ? mean : Math.max(...pan)) > 16;
  });
  assert.deepEqual(tooDear.map(({ id }) => id), []);
});

test("a steady frame on the GPU leaves no garbage", async () => {
  const renderer = new WebGlRenderer(await Backdrop.create({ biome: "forest", gpu: true }), idleContext(), [{ through: { slot: "near" } }, { slots: ["fg"] }]);
  const [view, size] = [{ camera: [0.5, 0] as [number, number], scale: 0.2 }, { width: 64, height: 36 }];
  const bytes = garbagePerCall(() => {
    view.camera[0] += 2.25;
    renderer.prepare(view, size);
    renderer.draw(0);
    renderer.draw(1);
  });
  assert.ok(bytes < 50, `${bytes} bytes a frame`);
});

test("a frame that paints nothing makes few calls besides a binding and a draw for each layer", async (context) => {
  const gl = idleContext();
  const renderer = new WebGlRenderer(await Backdrop.create({ biome: "forest", gpu: true }), gl);
  const frame = (x: number): void => {
    renderer.prepare({ camera: [x, 0] });
    renderer.draw();
  };
  for (let x = 0; x < 60; x += 10) frame(x);
  const names = ["getParameter", ...CALLS.split(/\s+/)];
  const calls = names.map((name) => mock.method(gl, name as "drawArrays").mock);
  frame(50);
  const draws = calls[names.indexOf("drawArrays")]?.callCount() ?? 0;
  const others = calls.reduce((sum, call) => sum + call.callCount(), 0) - 2 * draws;
  context.diagnostic(`${draws} draws, and ${others} other calls`);
  assert.ok(draws > 10 && others <= 40);
});

test("a refused frame draws nothing, and the next one is drawn", async () => {
  const gl = idleContext();
  const renderer = new WebGlRenderer(await Backdrop.create({ biome: "pocket", gpu: true }), gl);
  const draws = mock.method(gl, "drawArrays").mock;
  assert.throws(() => renderer.prepare({}, { width: 5000, height: 9 }), /the view's width on this GPU/);
  renderer.draw();
  assert.equal(draws.callCount(), 0);
  renderer.prepare({});
  assert.ok(draws.callCount() > 0 && renderer.textureBytes > 0);
  assert.throws(() => renderer.draw(1), RangeError);
  renderer.dispose();
  assert.throws(() => renderer.prepare({}), /after dispose/);
});
