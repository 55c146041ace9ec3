/** Cuts the linked module into the package's files: split LINKED_MODULE. `src/module/assemble.ts` has a piece's format. */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

import { concat, leb, list, section, sized } from "../src/module/binary.js";
import { NEEDS, PIECES, type Piece } from "../src/pieces.js";
import { LinkedModule } from "./linked.js";

const file = readFileSync(process.argv[2] ?? "");
const linked = new LinkedModule(file);

function exportsOf(pieces: readonly string[]): string[] {
  const others = pieces.filter((piece) => piece !== "core").map((piece) => `piece_${piece}`);
  return ["multiplane_open", "multiplane_call", "multiplane_draw", ...others];
}

writeFileSync("dist/multiplane.wasm", linked.only(exportsOf(["stock", "reader", "pixels", "panel", "webgl"])));
writeFileSync("dist/multiplane-export.wasm", linked.only(exportsOf(["stock", "reader", "export"])));
writeFileSync("out/kit.wasm", linked.only(exportsOf(["webgl", "kit"])));

const pieces = Object.keys(PIECES) as Piece[];
const { head, functions } = linked.layOut(exportsOf(pieces));
const build = createHash("sha256").update(file).digest().subarray(0, 8);
const nothing = new Uint8Array();
for (const piece of pieces) {
  const needs = NEEDS[piece] ?? [];
  const had = piece === "core" ? new Set() : linked.reach(exportsOf(needs));
  const own = new Set([...linked.reach(exportsOf([piece]))].filter((item) => !had.has(item)));
  const contents = [
    sized("piece"),
    sized(build),
    sized(piece === "core" ? head : nothing),
    list(functions.map(({ index, body }) => sized(own.has(index) ? body : nothing))),
    list(linked.memory(own).map(({ address, bytes }) => concat([leb(address), sized(bytes)]))),
  ];
  writeFileSync(`dist/pieces/${piece}.wasm`, concat([file.subarray(0, 8), section(0, concat(contents))]));
}
