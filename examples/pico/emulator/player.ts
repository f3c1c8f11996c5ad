// What the scripts know of the game: its keys, its stored bytes and its cells on the screen.

import assert from 'node:assert/strict';
import { Board, Key } from './board.js';
import { SIDE } from './lcd.js';

export const CELLS = [...Array(81).keys()];
/** Where the cursor starts. */
export const MIDDLE = 40;
/** A little more than the firmware waits before it saves. */
export const PAUSE = 2500;

/** 81 digits each, with 0 for a blank. */
export interface Game {
  digits: number[];
  solution: number[];
}

export const savePages = (board: Board): Buffer =>
  Buffer.from(board.chip.flash.subarray(-64 * 1024));

/** The newest whole game in the flash, by docs/saves.md. The saves must not yet have gone round. */
export function storedGame(board: Board): Game {
  const pages = savePages(board);
  const end = pages.lastIndexOf('GPPH\x01');
  assert(end >= 0, 'no game is stored');
  const cells = [...pages.subarray(end - 195, end - 195 + 81)];
  return { digits: cells.map((byte) => byte & 15), solution: cells.map((byte) => byte >> 4) };
}

/** The shortest way between two cells, since the cursor wraps round the edges. */
export function arrows(from: number, to: number): Key[] {
  const along = (distance: number, forward: Key, back: Key): Key[] => {
    const steps = (distance + 9) % 9;
    return steps <= 4 ? Array<Key>(steps).fill(forward) : Array<Key>(9 - steps).fill(back);
  };
  return [
    ...along(Math.floor(to / 9) - Math.floor(from / 9), Key.Down, Key.Up),
    ...along((to % 9) - (from % 9), Key.Right, Key.Left),
  ];
}

/** From the 5, where the keypad opens. */
export function keypadArrows(digit: number): Key[] {
  const vertical = [[Key.Up], [], [Key.Down]][Math.floor((digit - 1) / 3)];
  return [...vertical, ...[[Key.Left], [], [Key.Right]][(digit - 1) % 3]];
}

/** The colours of each cell. The first picture paints the cells in order, as its only large squares. */
export function cellsOnScreen({ lcd }: Board): number[][] {
  const squares = lcd.windows.filter(
    ({ left, right, top, bottom }) => right - left === bottom - top && right - left > 15,
  );
  assert(squares.length >= 81, 'the screen has no grid');
  return squares.slice(0, 81).map(({ left, right, top, bottom }) => {
    const rows = Array.from({ length: bottom - top + 1 }, (_, row) => (top + row) * SIDE);
    return rows.flatMap((row) => [...lcd.picture.subarray(row + left, row + right + 1)]);
  });
}
