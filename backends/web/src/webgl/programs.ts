import { MultiplaneError } from "../errors.js";

/** What `wasm/build.rs` makes of a WGSL module. */
export interface Shader {
  readonly vertex: string;
  readonly fragment: string;
  readonly units: readonly (readonly [uniform: string, unit: number])[];
}

export interface Program {
  readonly raw: WebGLProgram;
  /** A bit for each texture unit that it reads. */
  readonly units: number;
  /** It multiplies y in clip space. */
  readonly flip: WebGLUniformLocation | null;
  /** What that was last set for. */
  isUpsideDown: boolean | undefined;
}

/** It leaves the program in use. */
export function link(gl: WebGL2RenderingContext, { vertex, fragment, units }: Shader): Program {
  const raw = gl.createProgram();
  const stages = [[gl.VERTEX_SHADER, vertex] as const, [gl.FRAGMENT_SHADER, fragment] as const].flatMap(([kind, source]) => {
    const stage = gl.createShader(kind);
    if (!stage) return [];
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(raw, stage);
    return [stage];
  });
  gl.linkProgram(raw);
  if (!gl.getProgramParameter(raw, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(raw)];
    throw new MultiplaneError(`this GPU cannot compile a shader: ${logs.join(" ")}`);
  }
  for (const stage of stages) gl.deleteShader(stage);
  gl.useProgram(raw);
  for (const [name, unit] of units) gl.uniform1i(gl.getUniformLocation(raw, name), unit);
  return { raw, units: units.reduce((bits, [, unit]) => bits | (1 << unit), 0), flip: gl.getUniformLocation(raw, "flip"), isUpsideDown: undefined };
}
