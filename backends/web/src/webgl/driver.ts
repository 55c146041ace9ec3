/** Executes the commands that `wasm/src/renderer/webgl/commands.rs` writes. Their meaning is that of `multiplane-gpu`'s steps. */

import { type Program, type Shader, link } from "./programs.js";
import { BorrowedState, PAGES_UNIT, UNITS } from "./state.js";

const [CREATE, FREE, WRITE, PASS] = [0, 1, 2, 3];
/** The numbers of `TextureKind`. */
const [WORDS, COVERAGE, , COVERAGE_PAGES] = [0, 1, 2, 3];
/** Where a plain texture is bound to be made or written. */
const PLAIN_UNIT = 3;
/** The `#blending` of premultiplied source-over. */
const OVER = 0x1b1b;
const CLEAR = new Float32Array(4);

interface Texture {
  readonly id: number;
  readonly raw: WebGLTexture;
  readonly kind: number;
  readonly width: number;
  readonly height: number;
  framebuffer: WebGLFramebuffer | undefined;
}

/** It lasts until its context is lost. */
export class Driver {
  readonly #gl: WebGL2RenderingContext;
  readonly #shaders: readonly Shader[];
  readonly #state: BorrowedState;
  /** The shaders find their vertices by index, so it is empty. */
  readonly #vertexArray: WebGLVertexArrayObject;
  /** Each is made when it is first used, since most backdrops need only two. */
  readonly #programs: (Program | undefined)[] = [];
  readonly #textures = new Map<number, Texture>();
  /** What this run has set so far. */
  readonly #bound = new Int32Array(UNITS);
  #program: Program | undefined;
  #blending = 0;
  #bytes = new Uint8Array(0);
  #words = new Uint32Array(0);
  /** The next word to read. */
  #at = 0;

  constructor(gl: WebGL2RenderingContext, shaders: readonly Shader[]) {
    this.#gl = gl;
    this.#shaders = shaders;
    this.#state = new BorrowedState(gl);
    this.#vertexArray = gl.createVertexArray();
  }

  /** Runs a list of the commands at an address. List 0 is the work off screen, and those after it draw the parts. */
  run(memory: ArrayBuffer, address: number, list: number, isUpsideDown: boolean): void {
    if (this.#words.buffer !== memory) [this.#bytes, this.#words] = [new Uint8Array(memory), new Uint32Array(memory)];
    const first = address / 4;
    this.#at = first + list;
    const start = first + this.#next();
    const end = first + this.#next();
    if (start === end) return;

    for (let unit = 0; unit < UNITS; unit++) this.#bound[unit] = -1;
    this.#program = undefined;
    this.#blending = -1;
    try {
      for (this.#at = start; this.#at < end; ) {
        const command = this.#next();
        if (command === CREATE) this.#create();
        else if (command === FREE) this.#free(this.#next());
        else if (command === WRITE) this.#write();
        else if (command === PASS) this.#pass();
        else this.#draw(isUpsideDown);
      }
    } finally {
      this.#state.giveBack();
      if (this.#blending >= 0 && this.#blending !== OVER) this.#gl.blendFunc(this.#gl.ONE, this.#gl.ONE_MINUS_SRC_ALPHA);
    }
  }

  dispose(): void {
    for (const id of this.#textures.keys()) this.#free(id);
    for (const program of this.#programs) this.#gl.deleteProgram(program?.raw ?? null);
    this.#gl.deleteVertexArray(this.#vertexArray);
  }

  #next(): number {
    return this.#words[this.#at++] ?? 0;
  }

  #texture(id: number): Texture {
    const texture = this.#textures.get(id);
    if (!texture) throw new Error(`texture ${id} was never made`);
    return texture;
  }

  #bind(unit: number, texture: Texture): GLenum {
    this.#bound[unit] = texture.id;
    return this.#state.bind(unit, texture.raw);
  }

  #create(): void {
    const gl = this.#gl;
    const [id, kind, width, height, pages] = [this.#next(), this.#next(), this.#next(), this.#next(), this.#next()];
    const texture = { id, raw: gl.createTexture(), kind, width, height, framebuffer: undefined };
    this.#textures.set(id, texture);
    const target = this.#bind(isPaged(kind) ? PAGES_UNIT : PLAIN_UNIT, texture);
    const format = kind === WORDS ? gl.R32UI : isCoverage(kind) ? gl.R8 : gl.RGBA8;
    if (isPaged(kind)) gl.texStorage3D(target, 1, format, width, height, pages);
    else gl.texStorage2D(target, 1, format, width, height);
    // A texture repeats by default. One of integers reads as zeros unless its filter is the nearest.
    const filter = kind === WORDS ? gl.NEAREST : gl.LINEAR;
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  }

  #free(id: number): void {
    const { raw, framebuffer = null } = this.#texture(id);
    this.#gl.deleteFramebuffer(framebuffer);
    this.#gl.deleteTexture(raw);
    this.#textures.delete(id);
  }

  #write(): void {
    const gl = this.#gl;
    const texture = this.#texture(this.#next());
    const x = this.#next();
    const y = this.#next();
    const page = this.#next();
    const width = this.#next();
    const height = this.#next();
    const address = this.#next();
    const { kind } = texture;
    this.#state.takeForWrites();
    const target = this.#bind(isPaged(kind) ? PAGES_UNIT : PLAIN_UNIT, texture);
    const format = isCoverage(kind) ? gl.RED : gl.RGBA;
    if (kind === WORDS) gl.texSubImage2D(target, 0, x, y, width, height, gl.RED_INTEGER, gl.UNSIGNED_INT, this.#words, address / 4);
    else if (isPaged(kind)) gl.texSubImage3D(target, 0, x, y, page, width, height, 1, format, gl.UNSIGNED_BYTE, this.#bytes, address);
    else gl.texSubImage2D(target, 0, x, y, width, height, format, gl.UNSIGNED_BYTE, this.#bytes, address);
  }

  #pass(): void {
    const gl = this.#gl;
    const target = this.#texture(this.#next());
    const isNew = !target.framebuffer;
    this.#state.takeForPasses();
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, (target.framebuffer ??= gl.createFramebuffer()));
    if (isNew) gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.raw, 0);
    gl.viewport(0, 0, target.width, target.height);
    if (this.#next()) gl.clearBufferfv(gl.COLOR, 0, CLEAR);
  }

  #draw(isUpsideDown: boolean): void {
    const gl = this.#gl;
    const shader = this.#next();
    const firstVertex = this.#next();
    const vertices = this.#next();
    this.#state.takeForDraws(this.#vertexArray);
    const program = (this.#programs[shader] ??= link(gl, this.#shaders[shader] as Shader));
    if (program !== this.#program) {
      gl.useProgram((this.#program = program).raw);
      if (program.isUpsideDown !== isUpsideDown) gl.uniform1f(program.flip, isUpsideDown ? -1 : 1);
      program.isUpsideDown = isUpsideDown;
    }

    const source = this.#next();
    const destination = this.#next();
    const sourceAlpha = this.#next();
    const destinationAlpha = this.#next();
    // Factors differ only in their low three bits, and in being under 2 or not.
    const blending = (digit(source) << 12) | (digit(destination) << 8) | (digit(sourceAlpha) << 4) | digit(destinationAlpha);
    if (blending !== this.#blending) gl.blendFuncSeparate(source, destination, sourceAlpha, destinationAlpha);
    this.#blending = blending;

    for (let unit = 0; unit < UNITS; unit++) {
      const id = this.#next();
      if (program.units & (1 << unit) && id !== this.#bound[unit]) this.#bind(unit, this.#texture(id));
    }
    gl.drawArrays(gl.TRIANGLES, firstVertex, vertices);
  }
}

function digit(factor: GLenum): number {
  return factor < 2 ? factor : 8 | (factor & 7);
}

function isPaged(kind: number): boolean {
  return kind >= COVERAGE_PAGES;
}

function isCoverage(kind: number): boolean {
  return kind === COVERAGE || kind === COVERAGE_PAGES;
}
