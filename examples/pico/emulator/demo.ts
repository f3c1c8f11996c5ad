// Wins the first puzzle on the board's keys, with a power cut in the middle of a save.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Board, Key } from './board.js';
import { flashWith } from './chip.js';
import { toPng } from './lcd.js';
import {
  CELLS,
  MIDDLE,
  PAUSE,
  arrows,
  cellsOnScreen,
  keypadArrows,
  savePages,
  storedGame,
} from './player.js';

/** In milliseconds. */
const CURSOR_LIMIT = 30;

let board = new Board(flashWith(readFileSync(process.argv[2])), 1);
let cursor = MIDDLE;
let slowestMove = 0;

function goTo(cell: number): void {
  for (const key of arrows(cursor, cell)) {
    const time = board.tap(key);
    assert(time > 0, 'an arrow changed nothing');
    slowestMove = Math.max(slowestMove, time);
  }
  cursor = cell;
}

function enter(cell: number): void {
  goTo(cell);
  // Each of the keys that mean A takes its turn.
  const a = [Key.A, Key.X, Key.Stick][cell % 3];
  for (const key of [a, ...keypadArrows(solution[cell]), a]) board.tap(key);
}

function report(event: string): void {
  const { digits } = storedGame(board);
  const file = resolve(`${event.split(/\W/)[0]}.png`);
  writeFileSync(file, toPng(board.lcd.picture));
  console.log(`${event}\n  ${digits.join('').replaceAll('0', '.')}\n  ${file}`);
}

/** By the rules, and by the pixels: two givens or two entries look alike just if their digits are. */
function assertSolved(): void {
  const { digits } = storedGame(board);
  const looks = cellsOnScreen(board).map(String);
  const units = (cell: number): number[] => [
    cell % 9,
    Math.floor(cell / 9),
    3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
  ];
  for (const cell of CELLS) {
    assert(
      digits[cell] > 0 && [0, digits[cell]].includes(givens[cell]),
      `cell ${cell} is blank, or has lost its given`,
    );
    for (const other of CELLS.slice(0, cell)) {
      const isSame = digits[cell] === digits[other];
      const arePeers = units(cell).some((unit, kind) => unit === units(other)[kind]);
      assert(!(isSame && arePeers), `cells ${other} and ${cell} clash`);
      const isSameKind = givens[cell] > 0 === givens[other] > 0;
      assert.equal(
        looks[cell] === looks[other],
        isSame && isSameKind,
        `cells ${other} and ${cell} on the screen`,
      );
    }
  }
}

board.wait(PAUSE);
report('dealt an easy puzzle');
const { digits: givens, solution } = storedGame(board);
const blanks = CELLS.filter((cell) => givens[cell] === 0);
const later = blanks.splice(blanks.length / 2);

// A held arrow moves at once, after 350 ms, and then every 100. If it did not, or if a held B
// repeated, the digits would land in the wrong cells.
board.hold(Key.Left, 600);
board.wait(100);
cursor -= 4;
board.hold(Key.B, 400);
board.wait(100);
board.tap(Key.Y);

// Marks make the cells slower to draw.
for (const key of [Key.B, Key.Right, Key.A]) board.tap(key);

const beforePlay = savePages(board);
blanks.forEach(enter);
goTo(MIDDLE);
assert(savePages(board).equals(beforePlay), 'a save did not wait for a pause');
board.wait(PAUSE);
const expected = givens.map((given, cell) => (blanks.includes(cell) ? solution[cell] : given));
assert.deepEqual(storedGame(board).digits, expected, 'a press was lost, or counted twice');
const midway = cellsOnScreen(board);
report(`entered ${blanks.length} digits, and paused`);

enter(later[0]);
board.chip.power = 100;
board.wait(PAUSE);
assert.equal(board.chip.power, 0, 'no save was under way');
board = new Board(board.chip.flash, 2);
cursor = MIDDLE;
assert.deepEqual(cellsOnScreen(board), midway, 'the game did not survive the power cut');
report('resumed after a power cut, 100 bytes into the next save');

later.forEach(enter);
board.wait(PAUSE);
assertSolved();
report('solved');

console.log(`the slowest cursor move took ${slowestMove.toFixed(1)} ms of ${CURSOR_LIMIT}`);
assert(slowestMove <= CURSOR_LIMIT, 'the cursor is too slow');
console.log('won');
