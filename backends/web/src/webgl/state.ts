/** The texture units that draws use, and the one among them that holds an array of pages. */
export const [UNITS, PAGES_UNIT] = [6, 2];

/** The kinds of work that need state of their own. The bits below these stand for the units. */
const [DRAWS, PASSES, WRITES] = [1 << UNITS, 2 << UNITS, 4 << UNITS];

/**
 * Takes a context over from its engine, and hands it back. Each call to a context is dear, so it takes only what the work
 * comes to need. It puts back only what a browser reports with no garbage and no wait for the GPU's process. The rest is
 * left at the values that `WebGlRenderer` tells.
 */
export class BorrowedState {
  readonly #gl: WebGL2RenderingContext;
  #taken = 0;
  /** The engine's active unit, and the one that is active now. */
  #theirUnit = 0;
  #unit = 0;
  readonly #textures: (WebGLTexture | null)[] = [];
  readonly #samplers: (WebGLSampler | null)[] = [];
  /** The switches that were turned over. */
  readonly #flipped = new Uint16Array(5);
  #flippedCount = 0;
  #program: WebGLProgram | null = null;
  #vertexArray: WebGLVertexArrayObject | null = null;
  #framebuffer: WebGLFramebuffer | null = null;
  #unpackBuffer: WebGLBuffer | null = null;
  #flipsRows = false;
  #premultiplies = false;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Binds a texture, leaves its unit active, and gives its target. */
  bind(unit: number, texture: WebGLTexture): GLenum {
    const gl = this.#gl;
    if (this.#taken % DRAWS === 0) this.#unit = this.#theirUnit = (gl.getParameter(gl.ACTIVE_TEXTURE) as number) - gl.TEXTURE0;
    this.#activate(unit);
    if (this.#takes(1 << unit)) {
      this.#textures[unit] = gl.getParameter(unit === PAGES_UNIT ? gl.TEXTURE_BINDING_2D_ARRAY : gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
      if ((this.#samplers[unit] = gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null)) gl.bindSampler(unit, null);
    }
    return this.#bind(unit, texture);
  }

  takeForDraws(vertexArray: WebGLVertexArrayObject): void {
    const gl = this.#gl;
    if (!this.#takes(DRAWS)) return;
    this.#program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    this.#vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
    gl.bindVertexArray(vertexArray);
    gl.blendEquation(gl.FUNC_ADD);
    this.#turn(gl.BLEND, true);
    this.#turn(gl.DEPTH_TEST, false);
    this.#turn(gl.CULL_FACE, false);
  }

  takeForPasses(): void {
    const gl = this.#gl;
    if (!this.#takes(PASSES)) return;
    this.#framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    gl.colorMask(true, true, true, true);
    this.#turn(gl.SCISSOR_TEST, false);
    this.#turn(gl.STENCIL_TEST, false);
  }

  takeForWrites(): void {
    const gl = this.#gl;
    if (!this.#takes(WRITES)) return;
    if ((this.#unpackBuffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING) as WebGLBuffer | null)) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
    if ((this.#flipsRows = gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL) as boolean)) gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    if ((this.#premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean)) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  }

  giveBack(): void {
    const gl = this.#gl;
    const taken = this.#taken;
    this.#taken = 0;
    if (taken & WRITES) {
      if (this.#unpackBuffer) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, this.#unpackBuffer);
      if (this.#flipsRows) gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      if (this.#premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
    }
    if (taken & PASSES) gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
    if (taken & DRAWS) {
      gl.useProgram(this.#program);
      gl.bindVertexArray(this.#vertexArray);
    }
    while (this.#flippedCount > 0) {
      const name = this.#flipped[--this.#flippedCount] ?? 0;
      this.#set(name, name !== gl.BLEND);
    }
    // The last unit to be used is the highest, and the engine's is most often 0.
    for (let unit = UNITS - 1; unit >= 0; unit--) {
      if (!(taken & (1 << unit))) continue;
      this.#activate(unit);
      this.#bind(unit, this.#textures[unit] ?? null);
      if (this.#samplers[unit]) gl.bindSampler(unit, this.#samplers[unit] ?? null);
    }
    this.#activate(this.#theirUnit);
  }

  /** Whether this is the first need of it since the context was last given back. */
  #takes(bit: number): boolean {
    return this.#taken !== (this.#taken |= bit);
  }

  #activate(unit: number): void {
    if (this.#unit !== unit) this.#gl.activeTexture(this.#gl.TEXTURE0 + (this.#unit = unit));
  }

  #bind(unit: number, texture: WebGLTexture | null): GLenum {
    const target = unit === PAGES_UNIT ? this.#gl.TEXTURE_2D_ARRAY : this.#gl.TEXTURE_2D;
    this.#gl.bindTexture(target, texture);
    return target;
  }

  #turn(name: GLenum, on: boolean): void {
    if (this.#gl.isEnabled(name) !== on) this.#set((this.#flipped[this.#flippedCount++] = name), on);
  }

  #set(name: GLenum, on: boolean): void {
    if (on) this.#gl.enable(name);
    else this.#gl.disable(name);
  }
}
