/** Whether there is WebGL2 on real hardware. Drawn in software, it is many times slower than the CPU's own way. */
export function hasGpu(): boolean {
  if (typeof OffscreenCanvas === "undefined") return false;
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  // Not every browser counts software as a caveat.
  const masked = String(gl.getParameter(gl.RENDERER));
  const info = masked === "WebKit WebGL" ? gl.getExtension("WEBGL_debug_renderer_info") : null;
  const name = info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : masked;
  // A page may have only a few contexts.
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}
