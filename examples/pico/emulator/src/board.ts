// The chip, the panel and the buttons, wired as docs/pico.md says.

import assert from "node:assert/strict";
import { type GPIOPin, GPIOPinState } from "rp2040js";
import { Chip } from "./chip.js";
import { St7789 } from "./st7789.js";

const BUTTONS = { left: 16, right: 20, up: 2, down: 18, run: 15, pause: 17 };
const PINS = { working: 0, frame: 1, isData: 8, select: 9, clock: 10, data: 11, reset: 12, backlight: 13 };
const SPI_FUNCTION = 1;

/** The ST7789's shortest write cycle is 16 ns. */
const MOST_BUS_HZ = 62.5e6;

/** In the emulator's own time. Starting takes a third of a second. */
const LONGEST_FRAME_NANOS = 2e9;

export type Button = keyof typeof BUTTONS;

/** What one frame showed and cost. Work is what the CPU does while it is not waiting. */
export interface Frame {
  /** Big-endian RGB565. */
  picture: Uint8Array;
  work: Work;
  bytes: number;
  nanos: number;
}

interface Work {
  instructions: number;
  misses: number;
  nanos: number;
}

export class Board {
  readonly chip: Chip;
  private readonly panel = new St7789();
  private readonly frames: Frame[] = [];
  /** A frame that has ended, but whose last strip may still be on the bus. */
  private draining: Frame | undefined;
  private bytesSent = 0;

  constructor(uf2: Uint8Array) {
    this.chip = new Chip(uf2);
    this.wireBus();
  }

  get busHz(): number {
    return this.chip.spi[1]?.clockFrequency ?? 0;
  }

  /** Runs the firmware, with the buttons of each entry of `script` held for a frame. */
  *play(script: Button[][]): Generator<Frame> {
    const { chip } = this;
    let frame = this.startFrame(undefined, []);
    let started = 0;
    this.pin("frame").addListener((_, before) => {
      if (before !== GPIOPinState.High && before !== GPIOPinState.Low) return;
      frame = this.startFrame(started > 0 ? frame : undefined, script[started] ?? []);
      started++;
    });
    this.pin("working").addListener((state, before) => {
      const sign = Number(before === GPIOPinState.High) - Number(state === GPIOPinState.High);
      frame.work.instructions += sign * chip.instructions;
      frame.work.misses += sign * chip.cache.misses;
      frame.work.nanos += sign * chip.clock.nanos;
    });

    for (let left = script.length; left > 0; left--) {
      const deadline = chip.clock.nanos + LONGEST_FRAME_NANOS;
      let finished;
      while (!(finished = this.frames.shift())) {
        assert(chip.clock.nanos < deadline, `the firmware hangs, at 0x${chip.core.PC.toString(16)}`);
        chip.run(1000);
      }
      assert(this.isHigh("backlight"), "the backlight is off");
      yield finished;
    }
  }

  private startFrame(last: Frame | undefined, down: Button[]): Frame {
    this.drain();
    if (last) last.nanos += this.chip.clock.nanos;
    this.draining = last;
    for (const [name, number] of Object.entries(BUTTONS)) {
      const pin = this.chip.gpio[number];
      // An open button reads high only if the firmware pulls it up.
      pin?.setInputValue(pin.pullupEnabled && !down.includes(name as Button));
    }
    const work = { instructions: 0, misses: 0, nanos: 0 };
    return { picture: new Uint8Array(), work, bytes: 0, nanos: -this.chip.clock.nanos };
  }

  private drain(): void {
    if (this.draining) {
      this.frames.push({ ...this.draining, picture: this.panel.picture.slice(), bytes: this.bytesSent });
      [this.draining, this.bytesSent] = [undefined, 0];
    }
  }

  /** Each byte takes its eight clocks, and the panel looks at its other pins as the byte ends. */
  private wireBus(): void {
    const bus = this.chip.spi[1];
    assert(bus);
    let [byte, isSending, isData, isListening] = [0, false, false, false];
    for (const name of ["isData", "select", "reset"] as const) {
      this.pin(name).addListener(() => {
        assert(!isSending, `the ${name} pin changed in the middle of a byte`);
        isData = this.isHigh("isData");
        isListening = this.isHigh("reset") && this.pin("select").value === GPIOPinState.Low;
      });
    }
    const sent = this.chip.clock.createAlarm(() => {
      isSending = false;
      if (!isListening) assert.fail("a byte was sent while the panel was not listening");
      if (isData) this.panel.data(byte);
      else this.command(byte);
      this.bytesSent++;
      bus.completeTransmit(0);
    });
    bus.onTransmit = (value) => {
      [byte, isSending] = [value, true];
      sent.schedule(8e9 / bus.clockFrequency);
    };
  }

  private command(byte: number): void {
    assert(this.busHz <= MOST_BUS_HZ, "the bus is too fast for the panel");
    assert([this.pin("clock"), this.pin("data")].every((pin) => pin.functionSelect === SPI_FUNCTION));
    this.drain();
    this.panel.command(byte);
  }

  private pin(name: keyof typeof PINS): GPIOPin {
    const pin = this.chip.gpio[PINS[name]];
    assert(pin);
    return pin;
  }

  private isHigh(name: keyof typeof PINS): boolean {
    return this.pin(name).value === GPIOPinState.High;
  }
}
