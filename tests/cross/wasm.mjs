// Runs a wasm32-unknown-unknown program whose one import prints a line.
import { readFileSync } from "node:fs";

const print_line = (text, length) =>
  console.log(Buffer.from(instance.exports.memory.buffer, text, length).toString());
const module = new WebAssembly.Module(readFileSync(process.argv[2]));
const instance = new WebAssembly.Instance(module, { host: { print_line } });
process.exitCode = instance.exports.main(0, 0);
