// The Pico-LCD-1.3's screen: as much of an ST7789 as turns SPI bytes into a picture.

import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

export const SIDE = 240;

enum Command {
  SleepOut = 0x11,
  InvertOn = 0x21,
  DisplayOn = 0x29,
  Columns = 0x2a,
  Rows = 0x2b,
  Pixels = 0x2c,
  Orientation = 0x36,
  PixelFormat = 0x3a,
}

/** RGB565, row by row. */
export type Picture = Uint16Array;

/** Its edges belong to it. */
export interface Window {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export class Lcd {
  readonly picture: Picture = new Uint16Array(SIDE * SIDE);
  /** Every rectangle that has been painted, in order. */
  readonly windows: Window[] = [];

  /** Each command that has come, with its latest arguments. */
  private readonly settings = new Map<Command, number[]>();
  private command: Command | undefined;
  private arguments: number[] = [];
  private window: Window = { left: 0, right: 0, top: 0, bottom: 0 };
  private x = 0;
  private y = 0;
  private highByte: number | undefined;

  receiveCommand(command: Command): void {
    this.command = command;
    this.settings.set(command, (this.arguments = []));
    if (command === Command.Pixels) this.openWindow();
  }

  receiveData(byte: number): void {
    if (this.command !== Command.Pixels) {
      this.arguments.push(byte);
    } else if (this.highByte === undefined) {
      this.highByte = byte;
    } else {
      this.paint((this.highByte << 8) | byte);
      this.highByte = undefined;
    }
  }

  /** Fails unless the panel is set up as by Waveshare's own sample, and so shows `picture`. */
  checkSettings(): void {
    for (const command of [Command.SleepOut, Command.InvertOn, Command.DisplayOn]) {
      assert(this.settings.has(command), `the screen got no ${Command[command]}`);
    }
    // Bit 4 only chooses the edge at which the panel starts its refresh.
    const orientation = this.settings.get(Command.Orientation)?.[0] ?? 0;
    assert.equal(orientation | 0x10, 0x70, 'the picture is turned, mirrored or in BGR');
    const format = this.settings.get(Command.PixelFormat)?.[0] ?? 0;
    assert.equal(format & 7, 5, 'the pixels are not RGB565');
  }

  private openWindow(): void {
    const [left, right] = this.range(Command.Columns);
    const [top, bottom] = this.range(Command.Rows);
    this.window = { left, right, top, bottom };
    this.windows.push(this.window);
    [this.x, this.y, this.highByte] = [left, top, undefined];
  }

  private range(command: Command): [number, number] {
    const bytes = Buffer.from(this.settings.get(command) ?? []);
    const [first, last] = [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
    assert(first <= last && last < SIDE, 'a window is off the screen');
    return [first, last];
  }

  private paint(colour: number): void {
    if (this.y > this.window.bottom) assert.fail('a window got too many pixels');
    this.picture[this.y * SIDE + this.x] = colour;
    if (this.x++ === this.window.right) {
      this.x = this.window.left;
      this.y++;
    }
  }
}

export function toPng(picture: Picture): Buffer {
  const png = new PNG({ width: SIDE, height: SIDE });
  picture.forEach((colour, index) => {
    const channel = (shift: number, most: number): number =>
      (((colour >> shift) & most) * 255) / most;
    png.data.set([channel(11, 31), channel(5, 63), channel(0, 31), 255], 4 * index);
  });
  return PNG.sync.write(png);
}
