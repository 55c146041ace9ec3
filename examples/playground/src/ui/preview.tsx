// A canvas that fills in when its picture is ready.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** Another picture is drawn only when this changes. */
  of: unknown;
  draw: () => Promise<ImageData | undefined>;
}

export function Preview({ of, draw }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    const show = (image?: ImageData): void => {
      const canvas = element.current;
      if (!wanted || !canvas) return;
      canvas.dataset.state = image ? "drawn" : "blank";
      if (!image) return;
      [canvas.width, canvas.height] = [image.width, image.height];
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    };
    void draw()
      .catch(() => undefined)
      .then(show);
    return () => {
      wanted = false;
    };
  }, [of]);
  return (
    <span class="preview">
      <canvas ref={element} />
    </span>
  );
}
