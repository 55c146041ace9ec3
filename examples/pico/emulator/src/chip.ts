// An RP2040 that boots a UF2, and whose time includes what its flash cache misses.

import assert from "node:assert/strict";
import { ConsoleLogger, LogLevel, RP2040, Simulator } from "rp2040js";
import { decodeBlock } from "uf2";

const FLASH = 0x1000_0000;
const UF2_BLOCK = 512;
const RP2040_FAMILY = 0xe48b_ff56;

/** Where the boot ROM puts the second stage, and the top of its stack. */
const BOOT2 = 0x2004_1f00;
const BOOT2_BYTES = 256;

/** The register that divides the system clock for the flash. */
const SSI_BAUDR = 0x1800_0014;

/** A line's read, four bits at a time: 6 clocks of address, 2 of mode, 4 of waiting and 16 of data. */
const FLASH_CLOCKS_PER_LINE = 28;

/** The cache in front of the flash: 16 KiB, in sets of two lines of 8 bytes. The older line goes. */
class FlashCache {
  misses = 0;
  private readonly lines = new Int32Array(2048).fill(-1);

  read(address: number): void {
    const line = address >>> 3;
    const newer = (line % 1024) * 2;
    const latest = this.lines[newer] ?? -1;
    if (latest === line) return;
    if (this.lines[newer + 1] !== line) this.misses++;
    this.lines[newer + 1] = latest;
    this.lines[newer] = line;
  }
}

export class Chip extends RP2040 {
  instructions = 0;
  readonly cache = new FlashCache();
  private readonly time: Simulator["clock"];

  constructor(uf2: Uint8Array, time = new Simulator().clock) {
    super(time);
    this.time = time;
    this.logger = new ConsoleLogger(LogLevel.Error, true);
    this.onBreak = () => assert.fail(`the firmware panicked, at 0x${this.core.PC.toString(16)}`);

    for (let at = 0; at < uf2.length; at += UF2_BLOCK) {
      const { flashAddress, payload, boardFamily } = decodeBlock(uf2.slice(at, at + UF2_BLOCK));
      assert.equal(boardFamily, RP2040_FAMILY, "the UF2 is not for an RP2040");
      this.flash.set(payload, flashAddress - FLASH);
    }

    // rp2040js comes with no boot ROM, so this does the ROM's part.
    const boot2 = this.flash.subarray(0, BOOT2_BYTES);
    const stored = this.flashView.getUint32(BOOT2_BYTES - 4, true);
    assert.equal(crc32Mpeg(boot2.subarray(0, -4)), stored, "the boot ROM would refuse the second stage");
    boot2.forEach((byte, at) => {
      this.writeUint8(BOOT2 + at, byte);
    });
    [this.core.PC, this.core.SP, this.core.LR] = [BOOT2, BOOT2, 0];
  }

  /** What a miss costs, at the flash clock that the second stage has set. */
  get cyclesPerMiss(): number {
    return FLASH_CLOCKS_PER_LINE * this.readUint32(SSI_BAUDR);
  }

  /** Runs some instructions, and lets their time pass. */
  run(count: number): void {
    const { cache, core, time } = this;
    const cyclesPerMiss = this.cyclesPerMiss;
    for (let left = count; left > 0; left--) {
      const misses = cache.misses;
      this.instructions++;
      const cycles = core.executeInstruction() + (cache.misses - misses) * cyclesPerMiss;
      time.tick((cycles * 1e9) / this.clkSys);
    }
  }

  override readUint32(address: number): number {
    if (address >>> 24 === FLASH >>> 24) this.cache.read(address);
    return super.readUint32(address);
  }

  override readUint16(address: number): number {
    if (address >>> 24 === FLASH >>> 24) this.cache.read(address);
    return super.readUint16(address);
  }

  override readUint8(address: number): number {
    if (address >>> 24 === FLASH >>> 24) this.cache.read(address);
    return super.readUint8(address);
  }
}

/** Not the CRC of zlib: this one takes the top bit first, and is not inverted at the end. */
function crc32Mpeg(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c1_1db7 : 0);
  }
  return crc >>> 0;
}
