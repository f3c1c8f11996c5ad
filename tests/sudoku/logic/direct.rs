//! Patterns that lead straight to a single, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

#[test]
fn direct_pointing() {
    check(
        Technique::DirectPointing,
        "
          6   (78)    5   | 1 3   2   | (78)  9   4
          4   (178) (178) | 5 9   6   |  2   (78) 3
          2     9     3   | 7 4   8   |  6    1   5
        (15)    4   (19)  | 2 7 (59)  |  3    6   8
        (378)   2   (78)  | 4 6  (3)  |  9    5   1
        (35)    6    (9)  | 8 1 (359) |  4    2   7
        (17)    5     2   | 6 8   4   | (17)  3   9
          9   (18)    6   | 3 5   7   | (18)  4   2
        (78)    3     4   | 9 2   1   |  5   (78) 6",
        "direct-pointing: the 7 of box 7 must be in column 1, so the only place left for 7 in box \
         4 is r5c3",
    );
}

#[test]
fn direct_hidden_pair() {
    check(
        Technique::DirectHiddenPair,
        "
        1 2 8 |  3    9   6 | 7   4     5
        9 4 5 |  1    8   7 | 6   3     2
        7 3 6 |  5    2   4 | 1   8     9
        4 9 7 |  6    3   1 | 2   5     8
        3 8 2 |  7    5   9 | 4   6     1
        6 5 1 |  8    4   2 | 9   7     3
        8 6 4 | (29) (17) 3 | 5 (129)  (7)
        5 1 9 | (24) (67) 8 | 3  (2)  (467)
        2 7 3 | (49) (16) 5 | 8 (19)  (46)",
        "direct-hidden-pair: the only places for 4 and 6 in box 9 are r8c9 and r9c9, so the only \
         place left for 7 in box 9 is r7c9",
    );
}

#[test]
fn direct_hidden_triple() {
    check(
        Technique::DirectHiddenTriple,
        "
          4    (13)  (28)  | (18)  7 9 | 6  5   (23)
        (15)  (1369) (67)  | (15)  4 2 | 8 (19) (37)
        (125)  (19)  (278) | (158) 6 3 | 4 (19) (27)
          7    (46)  (46)  |   9   5 8 | 3  2    1
          8     5      1   |   3   2 4 | 7  6    9
          3     2      9   |   6   1 7 | 5  8    4
        (12)   (14)  (24)  |   7   8 6 | 9  3    5
          6     7      3   |   2   9 5 | 1  4    8
          9     8      5   |   4   3 1 | 2  7    6",
        "direct-hidden-triple: the only places for 3, 6 and 7 in row 2 are r2c2, r2c3 and r2c9, \
         so the only place left for 9 in row 2 is r2c8",
    );
}
