// The mouse, touch and keys that steer the camera, or place a layer.

import type { Camera } from "./camera";

export const ZOOM_STEP = 1.25;
/** CSS pixels that an arrow key moves by. */
const ARROW_STEP = 48;
/** A pointer that rested for longer before it was lifted is no flick. */
const FLICK_MILLISECONDS = 60;
/** A pointer that moved less, in CSS pixels, has tapped. */
const SLOP = 4;

const ARROWS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Puts what is held this far from where it was taken, in the camera's distances. */
export type Carry = (dx: number, dy: number) => void;

export interface Scenery {
  readonly camera: Camera;
  /** The camera's distance for one CSS pixel. */
  readonly unit: () => number;
  /** Takes hold of a layer, if a drag is to move that and not the camera. A run of moves `byKey` is one step. */
  readonly grab: (byKey?: boolean) => Carry | undefined;
  readonly togglePlacing: () => void;
  readonly tap: (event: PointerEvent) => void;
}

export function steer(element: HTMLElement, scenery: Scenery, signal: AbortSignal): void {
  const { camera, unit } = scenery;
  followPointers(element, scenery, signal);
  followKeys(element, scenery, signal);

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
}

/** Keys steer wherever the focus is, unless what has it needs them. */
function followKeys(element: HTMLElement, scenery: Scenery, signal: AbortSignal): void {
  let clicked = false;
  const needs = (focused: Element, key: string): boolean => {
    if (focused.closest("dialog, select, [contenteditable], [type=text], [type=number], .cm-panel")) return true;
    if (ARROWS.has(key)) return focused !== element && focused !== document.body && !focused.closest(".transport");
    // Space presses a button that was reached by keys. One that was clicked has the focus only by the way.
    return key === " " && focused.matches("button, summary, input:not([type=range])") && !clicked;
  };
  const listener = (event: KeyboardEvent): void => {
    if (event.key === "Tab") clicked = false;
    if (event.ctrlKey || event.metaKey || event.altKey || needs(event.target as Element, event.key)) return;
    if (press(event, scenery)) event.preventDefault();
  };
  addEventListener("pointerdown", () => (clicked = true), { signal });
  addEventListener("keydown", listener, { signal });
}

function press({ key, shiftKey }: KeyboardEvent, { camera, unit, grab, togglePlacing }: Scenery): boolean {
  const arrow = ARROWS.get(key);
  const carry = arrow && grab(true);
  const step = carry ? camera.zoom.peek() * (shiftKey ? 10 : 1) : ARROW_STEP * unit() * (shiftKey ? 5 : 1);
  if (arrow) (carry ?? camera.pan.bind(camera))(arrow[0] * step, arrow[1] * step);
  else if (key.toLowerCase() === "m") togglePlacing();
  else if (key === "+" || key === "=") camera.magnify(ZOOM_STEP);
  else if (key === "-") camera.magnify(1 / ZOOM_STEP);
  else if (key === "0" || key.toLowerCase() === "r") camera.reset();
  else if (key === " ") camera.playing.value = !camera.playing.value;
  else return false;
  return true;
}

function followPointers(element: HTMLElement, { camera, unit, grab, tap }: Scenery, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  let speed = { x: 0, y: 0 };
  /** While only one pointer has been down. */
  let lone: { start: PointerEvent; carry?: Carry; moved: boolean } | undefined;

  const down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    lone = pointers.size === 1 ? { start: event, carry: grab(), moved: false } : undefined;
    speed = { x: 0, y: 0 };
    camera.glide(0, 0);
    camera.held = true;
  };
  const move = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    if (lone) lone.moved ||= distance(event, lone.start) > SLOP;
    if (lone?.carry) {
      const { start, carry, moved } = lone;
      if (moved) carry((event.clientX - start.clientX) * unit(), (event.clientY - start.clientY) * unit());
      return;
    }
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
    if (last && lone && !lone.moved && event.type === "pointerup") tap(event);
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
