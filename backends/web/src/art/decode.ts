/** The command's own decoders, so that a file gives the same pixels everywhere. */

import { type ArtCall, type ArtModuleOptions, openArtModule } from "./module.js";
import type { DecodeOptions, Picture } from "./picture.js";

/** An instance keeps the last layered file that it parsed, which is asked for once for each layer. */
const instances = new WeakMap<Uint8Array, ArtCall>();

/** Decodes an art file, on a page, in a worker or in Node. */
export async function decodeArt(bytes: Uint8Array, options: Partial<DecodeOptions> & ArtModuleOptions = {}): Promise<Picture> {
  const { side, layer } = options;
  const call = instances.get(bytes) ?? (await openArtModule(options));
  instances.delete(bytes);
  const [picture, [data]] = call({ name: "decode", side, layer }, [bytes]);
  if (layer !== undefined) instances.set(bytes, call);
  return { ...(picture as Picture), data: data ?? new Uint8Array() };
}
