/**
 * Makes a module of some pieces. All were cut from one link, so each function and each static has the same address in any
 * such module, and a backdrop can move to a larger one by copying its memory.
 *
 * A piece is a WebAssembly file, so that servers compress it, with one custom section. That holds a {@link PieceContents}.
 */

import { Reader, concat, list, section, sized } from "./binary.js";

export interface PieceContents {
  /** A digest of the link. */
  readonly build: string;
  /** The module up to its code section. Only the core has it. */
  readonly head: Uint8Array;
  /** One for each function of the module. Those of other pieces are empty. */
  readonly bodies: readonly Uint8Array[];
  readonly statics: readonly (readonly [address: number, bytes: Uint8Array])[];
}

const CODE_SECTION = 10;
/** No locals, and `unreachable`. */
const ABSENT = Uint8Array.of(0, 0, 0x0b);

export function readPiece(file: Uint8Array): PieceContents {
  const contents = new Reader(new Reader(file, 9).sized());
  contents.sized();
  return {
    build: contents.sized().join(),
    head: contents.sized(),
    bodies: contents.list((body) => body.sized()),
    statics: contents.list((run) => [run.number(), run.sized()]),
  };
}

/** The core comes first. The module has no data section, since a backdrop that moves to it must not have its variables written again. */
export function assemble(pieces: readonly PieceContents[]): Uint8Array<ArrayBuffer> {
  const [{ head, bodies: all }] = pieces as [PieceContents];
  const bodies = all.map((_, at) => pieces.find(({ bodies }) => bodies[at]?.length)?.bodies[at] ?? ABSENT);
  return concat([head, section(CODE_SECTION, list(bodies.map(sized)))]);
}
