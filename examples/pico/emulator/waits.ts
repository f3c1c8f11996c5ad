// Prints the table of waits in docs/pico.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Board, Key } from './board.js';
import { flashWith } from './chip.js';
import { CELLS, PAUSE, storedGame } from './player.js';

const GRADES = ['easy', 'medium', 'hard', 'diabolical'];
const PUZZLES = 20;
const HINTED_GAMES = 2;
const MOST_HINTS = 300;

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

function blanks(board: Board): number {
  board.wait(PAUSE);
  return storedGame(board).digits.filter((digit) => digit === 0).length;
}

/** Takes hints until one blank is left. After three stages, each enters a digit or erases marks. */
function takeHints(board: Board): number[] {
  const times: number[] = [];
  for (let left = blanks(board); left > 1; left = blanks(board)) {
    assert(times.length < MOST_HINTS, 'the hints make no progress');
    for (let taken = 1; taken < left; taken++) {
      times.push(tapAll(board, [Key.B, Key.A]));
      tapAll(board, [Key.A, Key.A, Key.A]);
    }
  }
  return times;
}

/** Through every cell, by rows and then by columns. */
function tour(board: Board): number[] {
  const path = (along: Key, across: Key): Key[] =>
    CELLS.map((step) => (step % 9 < 8 ? along : across));
  return [...path(Key.Right, Key.Down), ...path(Key.Down, Key.Right)].map((key) => board.tap(key));
}

console.log('| wait | median, ms | longest, ms | trials |\n|---|--:|--:|--:|');
let board = new Board(blank, 1);
row('a cursor move in a new puzzle', tour(board));
tapAll(board, [Key.B, Key.Right, Key.A]);
row('the same with every mark filled in', tour(board));
board.wait(PAUSE);
row('a whole screen, with every mark', [new Board(board.chip.flash, 1).wholeScreen]);

board = new Board(blank, 1);
GRADES.forEach((name, grade) => {
  row(
    `a new ${name} puzzle`,
    Array.from({ length: PUZZLES }, () => deal(board, grade)),
  );
});

const hints = Array.from({ length: HINTED_GAMES }, (_, seed) => {
  board = new Board(blank, seed);
  deal(board, GRADES.indexOf('diabolical'));
  return takeHints(board);
});
row('a hint in a diabolical puzzle', hints.flat());
row('a cursor move in a full grid', tour(board));
