// The mouse, touch and keys that steer the camera.

import type { Camera } from "./camera";

export const ZOOM_STEP = 1.25;
/** CSS pixels that an arrow key moves by. */
const ARROW_STEP = 48;
/** A pointer that rested for longer before it was lifted is no flick. */
const FLICK_MILLISECONDS = 60;

const ARROWS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** `unit` gives the camera's distance for one CSS pixel. */
export function steer(element: HTMLElement, camera: Camera, unit: () => number, signal: AbortSignal): void {
  followPointers(element, camera, unit, signal);

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
      // A pinch on a touchpad comes as a wheel with Ctrl held, in small steps.
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(event.deltaX * pixels * unit(), 0);
      else camera.magnify(Math.exp(-event.deltaY * pixels * (event.ctrlKey ? 0.01 : 0.0015)));
    },
    { signal, passive: false },
  );

  // Keys also steer while nothing has the focus, as when the page has just opened.
  addEventListener(
    "keydown",
    (event) => {
      if (event.target !== element && event.target !== document.body) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (press(event, camera, unit())) event.preventDefault();
    },
    { signal },
  );
}

function press({ key, shiftKey }: KeyboardEvent, camera: Camera, unit: number): boolean {
  const arrow = ARROWS.get(key);
  const step = ARROW_STEP * unit * (shiftKey ? 5 : 1);
  if (arrow) camera.pan(arrow[0] * step, arrow[1] * step);
  else if (key === "+" || key === "=") camera.magnify(ZOOM_STEP);
  else if (key === "-") camera.magnify(1 / ZOOM_STEP);
  else if (key === "0" || key.toLowerCase() === "r") camera.reset();
  else if (key === " ") camera.playing.value = !camera.playing.value;
  else return false;
  return true;
}

function followPointers(element: HTMLElement, camera: Camera, unit: () => number, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  let speed = { x: 0, y: 0 };

  const down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    speed = { x: 0, y: 0 };
    camera.glide(0, 0);
    camera.held = true;
  };
  const move = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const share = unit() / pointers.size;
    const [dx, dy] = [(last.clientX - event.clientX) * share, (last.clientY - event.clientY) * share];
    camera.pan(dx, dy);
    if (other) camera.magnify(distance(event, other) / distance(last, other));
    const seconds = Math.max(8, event.timeStamp - last.timeStamp) / 1000;
    speed = other ? { x: 0, y: 0 } : { x: (speed.x + dx / seconds) / 2, y: (speed.y + dy / seconds) / 2 };
    pointers.set(event.pointerId, event);
  };
  const up = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    camera.held = pointers.size > 0;
    // A side-on world has little above and below, so only a flick along it glides.
    if (last && !camera.held && event.timeStamp - last.timeStamp < FLICK_MILLISECONDS) camera.glide(speed.x, 0);
  };

  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
}
