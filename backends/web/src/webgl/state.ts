/** The texture units that draws use, and the one among them that holds an array of pages. */
export const [UNITS, PAGES_UNIT] = [6, 2];

/**
 * Takes a context over from its engine, and hands it back. It puts back only what a browser reports with no garbage and
 * no wait for the GPU's process. The rest is left at the values that `WebGlRenderer` tells.
 */
export class BorrowedState {
  readonly #gl: WebGL2RenderingContext;
  /** The first three matter to every draw, and the others only to those off screen. */
  readonly #switches: readonly GLenum[];
  readonly #wereOn: boolean[] = [];
  readonly #textures: (WebGLTexture | null)[] = [];
  readonly #samplers: (WebGLSampler | null)[] = [];
  #isOffScreen = false;
  #activeUnit = 0;
  #program: WebGLProgram | null = null;
  #vertexArray: WebGLVertexArrayObject | null = null;
  #framebuffer: WebGLFramebuffer | null = null;
  #unpackBuffer: WebGLBuffer | null = null;
  #flips = false;
  #premultiplies = false;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#switches = [gl.BLEND, gl.DEPTH_TEST, gl.CULL_FACE, gl.SCISSOR_TEST, gl.STENCIL_TEST];
  }

  take(isOffScreen: boolean): void {
    const gl = this.#gl;
    this.#isOffScreen = isOffScreen;
    this.#activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
    this.#program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    this.#vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
    for (let unit = 0; unit < UNITS; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      this.#textures[unit] = gl.getParameter(unit === PAGES_UNIT ? gl.TEXTURE_BINDING_2D_ARRAY : gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
      if ((this.#samplers[unit] = gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null)) gl.bindSampler(unit, null);
    }
    for (let at = 0; at < (isOffScreen ? 5 : 3); at++) this.#wereOn[at] = gl.isEnabled(this.#switches[at] ?? 0);
    this.#flipSwitches(true);
    gl.blendEquation(gl.FUNC_ADD);
    if (!isOffScreen) return;

    this.#framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    this.#unpackBuffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING) as WebGLBuffer | null;
    this.#flips = gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL) as boolean;
    this.#premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
    this.#unpack(null, false, false, 1);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    gl.colorMask(true, true, true, true);
  }

  giveBack(): void {
    const gl = this.#gl;
    if (this.#isOffScreen) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
      this.#unpack(this.#unpackBuffer, this.#flips, this.#premultiplies, 4);
    }
    this.#flipSwitches(false);
    for (let unit = 0; unit < UNITS; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(unit === PAGES_UNIT ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D, this.#textures[unit] ?? null);
      if (this.#samplers[unit]) gl.bindSampler(unit, this.#samplers[unit] ?? null);
    }
    gl.activeTexture(this.#activeUnit);
    gl.useProgram(this.#program);
    gl.bindVertexArray(this.#vertexArray);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Draws need blending on, and all else off. */
  #flipSwitches(toOurs: boolean): void {
    const gl = this.#gl;
    for (let at = 0; at < (this.#isOffScreen ? 5 : 3); at++) {
      const name = this.#switches[at] ?? 0;
      const ours = name === gl.BLEND;
      if (this.#wereOn[at] === ours) continue;
      if (ours === toOurs) gl.enable(name);
      else gl.disable(name);
    }
  }

  #unpack(buffer: WebGLBuffer | null, flips: boolean, premultiplies: boolean, alignment: number): void {
    const gl = this.#gl;
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flips);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, alignment);
  }
}
