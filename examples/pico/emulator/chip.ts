// An RP2040 from power-on: rp2040js, with stand-ins for its boot ROM and its random bit.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { BasePeripheral, RP2040, Simulator } from 'rp2040js';
import { blockSize, decodeBlock, familyID } from 'uf2';

const FLASH_START = 0x1000_0000;
const FLASH_SIZE = 2 * 1024 * 1024;
const RAM_START = 0x2000_0000;
const ROM_END = 0x4000;
/** Where the ROM copies the image's first 256 bytes, and runs them. */
const BOOT2 = 0x2004_1f00;
const NANOS_PER_CYCLE = 8;

const SECTOR = 4096;
/** The longest that the Pico's flash is quoted to take. */
const ERASE_NANOS = 400e6;

/** The ROM's functions by their tags. Each stands at four times its index here, after `lookup`. */
const ROM = ['lookup', 'IF', 'EX', 'FC', 'RE', 'RP', 'C4'] as const;
const romAddress = (name: string): number => 0x100 + 4 * ROM.findIndex((known) => known === name);

/** A blank Pico's flash, after this file has been dragged onto it. */
export function flashWith(uf2: Uint8Array): Uint8Array {
  const flash = new Uint8Array(FLASH_SIZE).fill(0xff);
  for (let at = 0; at < uf2.length; at += blockSize) {
    const block = decodeBlock(new Uint8Array(uf2.subarray(at, at + blockSize)));
    assert.equal(
      block.boardFamily,
      familyID('Raspberry Pi RP2040'),
      'the image is for another chip',
    );
    flash.set(block.payload, block.flashAddress - FLASH_START);
  }
  return flash;
}

/** Its random bit follows from a seed, so that a run repeats. */
class RingOscillator extends BasePeripheral {
  seed = 0;
  bitsRead = 0;

  override readUint32(offset: number): number {
    if (offset !== 0x1c) return super.readUint32(offset);
    return createHash('sha256').update(`${this.seed} ${this.bitsRead++}`).digest()[0] & 1;
  }
}

/** XIP_CTRL. The flash driver waits until it reads as idle. */
class FlashCache extends BasePeripheral {
  override readUint32(): number {
    return 0;
  }
}

export class Chip {
  private readonly simulator = new Simulator();
  readonly rp2040: RP2040 = this.simulator.rp2040;
  readonly clock = this.simulator.clock;
  /** How many more bytes of flash can change before the power fails. */
  power = Infinity;
  private watchdog: BasePeripheral = this.rp2040.peripherals[0x40058] as BasePeripheral;

  constructor(flash: Uint8Array, seed: number) {
    const { rp2040 } = this;
    const ignore = (): void => {};
    rp2040.logger = {
      debug: ignore,
      warn: ignore,
      // rp2040js only logs this instruction, which Embassy needs to wake itself.
      info: (_, message) => void (rp2040.core.eventRegistered ||= message === 'SEV'),
      error: (part, message) => assert.fail(`${part}: ${message}`),
    };
    rp2040.onBreak = () => assert.fail('the firmware has crashed');
    Object.assign(this.watchdog, { onWatchdogTrigger: () => assert.fail('the watchdog bit') });
    rp2040.peripherals[0x14000] = new FlashCache(rp2040, 'XIP_CTRL');
    rp2040.peripherals[0x40060] = Object.assign(new RingOscillator(rp2040, 'ROSC'), { seed });
    rp2040.writeUint16(0x18, romAddress('lookup') | 1);

    rp2040.flash.set(flash);
    rp2040.sram.fill(0xa5).set(flash.subarray(0, 256), BOOT2 - RAM_START);
    Object.assign(rp2040.core, { PC: BOOT2, SP: BOOT2, LR: 0 });
  }

  get flash(): Uint8Array {
    return this.rp2040.flash.subarray(0, FLASH_SIZE);
  }

  get isWatchdogOn(): boolean {
    return (this.watchdog.readUint32(0) & (1 << 30)) !== 0;
  }

  /** Runs until the clock reads `nanos`, or the power fails. */
  runUntil(nanos: number): void {
    while (this.work(nanos)) {
      this.clock.tick(Math.min(this.clock.nanosToNextAlarm || Infinity, nanos - this.clock.nanos));
    }
  }

  /** The same, but stops when the processor sleeps, and says whether it does. */
  work(nanos: number): boolean {
    const { clock } = this;
    const { core } = this.rp2040;
    while (clock.nanos < nanos && this.power > 0) {
      if (core.waiting) return true;
      if (core.PC < ROM_END) this.callRom();
      else clock.tick(core.executeInstruction() * NANOS_PER_CYCLE);
    }
    return false;
  }

  private callRom(): void {
    const { rp2040 } = this;
    const { core } = rp2040;
    const [r0, r1, r2] = core.registers;
    switch (ROM.find((name) => romAddress(name) === core.PC)) {
      case 'lookup':
        core.registers[0] = romAddress(String.fromCharCode(r1 & 0xff, r1 >> 8)) | 1;
        break;
      case 'RE':
        assert(r0 % SECTOR === 0 && r1 % SECTOR === 0, 'an erase is not of whole sectors');
        this.clock.tick((r1 / SECTOR) * ERASE_NANOS);
        this.changeFlash(r0, r1, () => 0xff);
        break;
      case 'RP':
        assert(r0 % 256 === 0 && r2 % 256 === 0, 'a write is not of whole pages');
        this.changeFlash(r0, r2, (old, index) => old & rp2040.readUint8(r1 + index));
        break;
      case 'C4':
        for (let at = 0; at < r2; at++) rp2040.writeUint8(r0 + at, rp2040.readUint8(r1 + at));
        break;
      case 'IF':
      case 'EX':
      case 'FC':
        break;
      case undefined:
        assert.fail('the firmware called a part of the ROM that has no stand-in');
    }
    core.PC = core.LR & ~1;
  }

  private changeFlash(
    start: number,
    length: number,
    change: (old: number, index: number) => number,
  ): void {
    const { flash } = this;
    assert(start + length <= FLASH_SIZE, 'a change is past the end of the flash');
    for (let index = 0; index < length && this.power > 0; index++) {
      const byte = change(flash[start + index], index);
      if (byte !== flash[start + index]) this.power--;
      flash[start + index] = byte;
    }
  }
}
