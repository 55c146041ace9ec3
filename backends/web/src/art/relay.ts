/** Lets a page decode a worker's art, so that the worker goes on drawing. */

import { messageOf } from "../errors.js";
import { decodeArt } from "./decode.js";
import type { DecodeOptions, Decoder, Picture } from "./picture.js";

interface Job {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly options: DecodeOptions;
}

/** A picture, or why there is none. */
type Answer = Picture | string;

/** A port to transfer to a worker, and to give to `Backdrop.create` there as `decode`. */
export function lendDecoder(): MessagePort {
  const { port1: own, port2: lent } = new MessageChannel();
  own.onmessage = async ({ data: { bytes, options }, ports: [reply] }: MessageEvent<Job>) => {
    const answer: Answer = await decodeArt(bytes, options).catch(messageOf);
    reply?.postMessage(answer, typeof answer === "string" ? [] : [answer.data.buffer]);
  };
  return lent;
}

export function borrowDecoder(port: MessagePort): Decoder {
  return (bytes, options) =>
    new Promise((resolve, reject) => {
      const { port1: own, port2: reply } = new MessageChannel();
      own.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
        own.close();
        if (typeof answer === "string") reject(new Error(answer));
        else resolve(answer);
      };
      port.postMessage({ bytes, options } satisfies Job, [reply]);
    });
}
