// The 240 x 240 panel of Waveshare's Pico-LCD-1.3, on its ST7789, as far as the firmware uses it.

import assert from "node:assert/strict";

export const SIDE = 240;

const WAKE = 0x11;
const NORMAL_MODE = 0x13;
const INVERT = 0x21;
const DISPLAY_ON = 0x29;
const SET_COLUMNS = 0x2a;
const SET_ROWS = 0x2b;
const WRITE_PIXELS = 0x2c;
const SET_ORIENTATION = 0x36;
const SET_DEPTH = 0x3a;

/** The panel is mounted a quarter turn from the joystick, so rows and columns must be swapped and columns reversed. */
const UPRIGHT = 0x60;

/** The commands that must have come before any pixel shows, with their arguments. */
const SETUP = new Map([
  [WAKE, []],
  [NORMAL_MODE, []],
  [INVERT, []],
  [DISPLAY_ON, []],
  [SET_ORIENTATION, [UPRIGHT]],
  [SET_DEPTH, [0x55]],
]);

export class St7789 {
  /** What the panel shows, as big-endian RGB565. It starts as anything. */
  readonly picture = new Uint8Array(2 * SIDE * SIDE).fill(0x5a);
  /** The arguments that each command last had. */
  private readonly settings = new Map<number, number[]>();
  private current: number[] = [];
  private isWriting = false;
  /** The bytes of the picture that are yet to be written. Only whole rows are. */
  private next = 0;
  private end = 0;

  command(byte: number): void {
    assert(SETUP.has(byte) || (byte >= SET_COLUMNS && byte <= WRITE_PIXELS), `unknown command ${byte}`);
    assert.equal(this.next, this.end, "a command cut the pixels short");
    this.current = [];
    this.settings.set(byte, this.current);
    this.isWriting = byte === WRITE_PIXELS;
    if (!this.isWriting) return;

    for (const [command, expected] of SETUP) {
      assert.deepEqual(this.settings.get(command), expected, `command ${command} is missing or wrong`);
    }
    assert.deepEqual(this.span(SET_COLUMNS), [0, SIDE], "the window is not whole rows");
    const [top, bottom] = this.span(SET_ROWS);
    assert(top < bottom && bottom <= SIDE, `rows ${top} to ${bottom} are off the panel`);
    [this.next, this.end] = [2 * SIDE * top, 2 * SIDE * bottom];
  }

  data(byte: number): void {
    if (!this.isWriting) this.current.push(byte);
    else if (this.next < this.end) this.picture[this.next++] = byte;
    else assert.fail("the pixels overran their window");
  }

  /** The first row or column of the window, and the one past its last. */
  private span(command: number): [number, number] {
    const bytes = Buffer.from(this.settings.get(command) ?? []);
    assert.equal(bytes.length, 4, `command ${command} takes four bytes`);
    return [bytes.readUint16BE(0), bytes.readUint16BE(2) + 1];
  }
}
