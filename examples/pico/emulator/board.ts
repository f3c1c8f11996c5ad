// A Pico with a Pico-LCD-1.3 on it, as a player holds it: keys go in and a picture comes out.

import assert from 'node:assert/strict';
import { GPIOPinState } from 'rp2040js';
import { Chip } from './chip.js';
import { Lcd } from './lcd.js';

/** By their pins. */
export enum Key {
  Up = 2,
  Down = 18,
  Left = 16,
  Right = 20,
  Stick = 3,
  A = 15,
  B = 17,
  X = 19,
  Y = 21,
}
const KEYS = Object.values(Key).filter((key): key is Key => typeof key === 'number');

enum Wire {
  DataOrCommand = 8,
  Select = 9,
  Clock = 10,
  Data = 11,
  Reset = 12,
  Backlight = 13,
}

const MILLISECOND = 1e6;
/** The ST7789's shortest write cycle is 16 ns. */
const FASTEST_SPI = 62.5e6;
const FUNCTION_SPI = 1;

export class Board {
  readonly chip: Chip;
  readonly lcd = new Lcd();
  /** How long the first picture took, from its first pixel to its last. */
  readonly wholeScreen: number;
  private firstPixelAt = 0;
  private lastByteAt = 0;

  /** Switches on, and waits for the first game or the stored one. */
  constructor(flash: Uint8Array, seed: number) {
    this.chip = new Chip(flash, seed);
    const { gpio, spi } = this.chip.rp2040;
    const byteSent = this.chip.clock.createAlarm(() => spi[1].completeTransmit(0));
    spi[1].onTransmit = (byte) => {
      this.receive(byte);
      byteSent.schedule(8e9 / spi[1].clockFrequency);
    };
    for (const key of KEYS) gpio[key].setInputValue(true);

    // The backlight comes on after the first picture.
    while (!this.isHigh(Wire.Backlight)) {
      assert(this.now < 20_000, 'the backlight stays off');
      this.wait(0.1);
    }
    this.wholeScreen = (this.lastByteAt - this.firstPixelAt) / MILLISECOND;
    this.settle();
    this.checkWiring();
  }

  /** In milliseconds since power-on, as are all times here. */
  get now(): number {
    return this.chip.clock.nanos / MILLISECOND;
  }

  wait(time: number): void {
    this.chip.runUntil((this.now + time) * MILLISECOND);
  }

  /** Presses and releases a key. Returns the time from the first touch to the last pixel. */
  tap(key: Key): number {
    const start = this.now;
    this.hold(key, 30);
    this.settle();
    const time = this.lastByteAt / MILLISECOND - start;
    this.wait(30);
    return time;
  }

  /** The contact bounces as it closes and as it opens. */
  hold(key: Key, time: number): void {
    const bounceTo = (level: boolean): void => {
      for (const now of [level, !level, level, !level, level]) {
        this.chip.rp2040.gpio[key].setInputValue(now);
        this.wait(0.7);
      }
    };
    bounceTo(false);
    this.wait(time);
    bounceTo(true);
  }

  /** Waits until the firmware has nothing left to do. */
  settle(): void {
    assert(this.chip.work((this.now + 60_000) * MILLISECOND), 'the firmware never rests');
  }

  private isHigh(wire: Wire): boolean {
    return this.chip.rp2040.gpio[wire].value === GPIOPinState.High;
  }

  private receive(byte: number): void {
    if (this.isHigh(Wire.Select)) return;
    if (this.isHigh(Wire.DataOrCommand)) this.lcd.receiveData(byte);
    else this.lcd.receiveCommand(byte);
    this.lastByteAt = this.chip.clock.nanos;
    if (this.lcd.windows.length === 0) this.firstPixelAt = this.lastByteAt;
  }

  /** What the emulator would forgive, and a real board would not. */
  private checkWiring(): void {
    const { gpio, spi, clkSys } = this.chip.rp2040;
    for (const key of KEYS) {
      assert.equal(gpio[key].value, GPIOPinState.InputPullUp, `${Key[key]} has no pull-up`);
    }
    for (const wire of [Wire.Clock, Wire.Data]) {
      assert.equal(gpio[wire].functionSelect, FUNCTION_SPI, `pin ${wire} is not the SPI's`);
    }
    assert(this.isHigh(Wire.Reset), 'the screen is held in reset');
    assert(
      spi[1].spiMode === 0 && spi[1].clockFrequency <= FASTEST_SPI,
      'the screen cannot follow the SPI',
    );
    assert.equal(clkSys, 125e6, 'the times assume 125 MHz');
    assert(this.chip.isWatchdogOn, 'the watchdog is off');
    this.lcd.checkSettings();
  }
}
