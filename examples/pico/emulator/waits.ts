// Prints the table of waits in docs/pico.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Board, Key } from './board.js';
import { flashWith } from './chip.js';
import { CELLS, MIDDLE, PAUSE, arrows, storedGame } from './player.js';

const GRADES = ['easy', 'medium', 'hard', 'diabolical'];
const PUZZLES = 20;
const HINTED_GAMES = 3;

const blank = flashWith(readFileSync(process.argv[2]));

function row(wait: string, times: number[]): void {
  times.sort((a, b) => a - b);
  const [median, longest] = [times[times.length >> 1], times[times.length - 1]].map(Math.round);
  console.log(`| ${wait} | ${median} | ${longest} | ${times.length} |`);
}

/** Returns the time of the last. */
function tapAll(board: Board, keys: Key[]): number {
  return keys.map((key) => board.tap(key))[keys.length - 1];
}

function deal(board: Board, grade: number): number {
  return tapAll(board, [Key.B, Key.Up, Key.Up, Key.A, ...Array<Key>(grade).fill(Key.Down), Key.A]);
}

/** The game as stored after a pause. */
function digits(board: Board): number[] {
  board.wait(PAUSE);
  return storedGame(board).digits;
}

function winByHints(seed: number): number[] {
  const [board, times] = [new Board(blank, seed), Array<number>()];
  deal(board, GRADES.indexOf('diabolical'));
  for (let before = digits(board); before.includes(0); before = digits(board)) {
    times.push(tapAll(board, [Key.B, Key.A]));
    for (let stage = 0; String(digits(board)) === String(before); stage++) {
      assert(stage < 3, 'a hint entered no digit');
      board.tap(Key.A);
    }
  }
  return times;
}

console.log('| wait | median, ms | longest, ms | trials |\n|---|--:|--:|--:|');
let board = new Board(blank, 1);
const tour = (): number[] => [...CELLS, MIDDLE].flatMap((cell, index) => arrows(CELLS[index - 1] ?? MIDDLE, cell)).map((key) => board.tap(key));
row('a cursor move', tour());
tapAll(board, [Key.B, Key.Right, Key.A]);
row('the same, with every mark filled in', tour());

board.wait(PAUSE);
row('a whole screen, with every mark', [new Board(board.chip.flash, 1).wholeScreen]);

board = new Board(blank, 1);
GRADES.forEach((name, grade) => {
  row(`a new ${name} puzzle`, Array.from({ length: PUZZLES }, () => deal(board, grade)));
});
row('a hint in a diabolical puzzle', Array.from({ length: HINTED_GAMES }, (_, seed) => winByHints(seed)).flat());
