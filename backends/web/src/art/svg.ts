/** SVG files, drawn as images. An image runs no script and fetches nothing. */

import type { Size } from "../frame.js";
import { pixelsOf } from "./bitmap.js";
import { admit, holds } from "./format.js";
import type { DecodeOptions, Picture } from "./picture.js";

const SVG = "http://www.w3.org/2000/svg";

/** What the native renderer refuses if it shows. It is refused here too, so that a recipe works on both. */
const REFUSED = {
  text: "it has text; convert that to paths",
  image: "it has a bitmap inside; save that as a file of its own",
  marker: "it has markers; convert its strokes to paths",
};

export async function drawSvg(
  file: Uint8Array<ArrayBuffer>,
  { side, maxSide, maxBytes }: DecodeOptions,
): Promise<Picture> {
  const root = parse(holds(file, 0, [0x1f, 0x8b]) ? await inflate(file, maxBytes) : file);
  const page = pageOf(root);
  const longer = Math.max(page.width, page.height);
  const along = (length: number): number => Math.max(1, Math.round((length / longer) * (side ?? longer)));
  const [width, height] = [along(page.width), along(page.height)];
  admit({ width, height }, maxSide);
  if (!root.hasAttribute("viewBox")) root.setAttribute("viewBox", `0 0 ${page.width} ${page.height}`);
  root.setAttribute("width", String(width));
  root.setAttribute("height", String(height));

  let picture = await draw(root, { width, height });
  /** Takes out every element of one name, and tells whether that changed the picture. */
  const remove = async (name: string): Promise<boolean> => {
    const [elements, { data }] = [root.querySelectorAll(name), picture];
    if (elements.length === 0) return false;
    elements.forEach((element) => element.remove());
    picture = await draw(root, picture);
    return picture.data.some((level, at) => level !== data[at]);
  };
  for (const [name, cause] of Object.entries(REFUSED)) {
    if (await remove(name)) throw new Error(cause);
  }
  const omission = (await remove("foreignObject")) ? "its <foreignObject> is left out" : undefined;
  return { ...picture, omission };
}

async function draw(root: SVGSVGElement, size: Size): Promise<Picture> {
  const image = new Image();
  // From a blob's address, a file with a foreign object could not be read back.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode().catch((cause: unknown) => {
    throw new Error("it is not valid SVG, or the page's policy forbids data: images", { cause });
  });
  return pixelsOf(image, size);
}

function parse(bytes: Uint8Array): SVGSVGElement {
  const text = new TextDecoder().decode(bytes).trimStart();
  if (text === "") throw new Error("it is empty");
  if (holds(bytes, 0, [0xff, 0xfe]) || holds(bytes, 0, [0xfe, 0xff])) throw new Error("it is UTF-16 text; save it as UTF-8");
  if (!text.startsWith("<")) throw new Error("it is not a PNG, JPEG, WebP or SVG file");
  if (!("DOMParser" in globalThis)) {
    throw new Error("a worker cannot draw SVG; give its backdrop the page's `lendDecoder()` as `decode`");
  }
  const read = (source: string): Element => new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  let root = read(text);
  // A browser draws nothing of a file that leaves its namespace out.
  if (root.namespaceURI === null && root.localName === "svg") root = read(text.replace(/<svg\b/, `<svg xmlns="${SVG}"`));
  if (root.ownerDocument.querySelector("parsererror")) throw new Error("it is not valid SVG");
  if (!(root instanceof SVGSVGElement)) throw new Error("it is XML, but not SVG");
  return root;
}

/** A side that is left out follows the other and the view box. With no view box, 100% is 100 pixels. */
function pageOf(root: SVGSVGElement): Size {
  const box = root.hasAttribute("viewBox") ? root.viewBox.baseVal : { width: 100, height: 100 };
  const length = (name: "width" | "height"): number => {
    const written = root[name].baseVal;
    const isShare = written.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE;
    return isShare ? (written.valueInSpecifiedUnits / 100) * box[name] : written.value;
  };
  let [width, height] = [length("width"), length("height")];
  if (root.hasAttribute("viewBox") && root.hasAttribute("width") !== root.hasAttribute("height")) {
    if (root.hasAttribute("width")) height = (width * box.height) / box.width;
    else width = (height * box.width) / box.height;
  }
  if (!(width > 0 && height > 0)) throw new Error("its page has no size");
  return { width, height };
}

async function inflate(file: Uint8Array<ArrayBuffer>, maxBytes: number): Promise<Uint8Array> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((length += chunk.length) > maxBytes) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  const text = await new Response(stream).arrayBuffer().catch((cause: unknown) => {
    throw new Error("it is a broken .svgz file", { cause });
  });
  if (length > maxBytes) throw new Error(`unpacked, it is longer than the limit of ${maxBytes >> 20} MiB`);
  return new Uint8Array(text);
}
