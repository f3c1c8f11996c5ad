//! Singles, locked candidates and subsets, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

#[test]
fn last_cell() {
    check(
        Technique::LastCell,
        "
        5  7  (4)  |  9   6  3 |  2  (8) 1
        3  1   9   |  2   4  8 |  6   5  7
        2 (8) (46) |  1   5  7 | (4)  9  3
        4  2   1   |  7  (8) 5 |  9   3  6
        9  6   5   |  3   1  4 |  7   2  8
        7  3   8   | (6) (2) 9 |  1   4  5
        6  4   3   |  5   7  2 |  8   1  9
        8  5   7   | (4)  9  1 |  3  (6) 2
        1  9   2   | (8)  3  6 | (5)  7  4",
        "last-cell: r4c5 is the last blank in row 4, so it must be 8",
    );
}

#[test]
fn hidden_single_in_box() {
    check(
        Technique::HiddenSingleInBox,
        "
         1   (6) 2 |  4  (68) 5 |  9   7 3
         5    8  7 |  1   9   3 |  4   2 6
        (9)   4  3 |  7  (6)  2 |  5   1 8
         3    2  9 | (6) (7)  1 |  8   4 5
         8    5  6 | (3)  2   4 | (37) 9 1
         4    7  1 | (8)  5   9 | (3)  6 2
         6    1  4 |  5   3   7 |  2   8 9
        (79) (9) 5 |  2   1   8 |  6   3 4
         2    3  8 |  9   4   6 |  1   5 7",
        "hidden-single: the only place for 3 in box 5 is r5c4",
    );
}

#[test]
fn hidden_single_in_line() {
    check(
        Technique::HiddenSingleInLine,
        "
        8  6   (47) | (47) (35) 9 |  2   (57) 1
        9 (35) (47) |  1    2   8 | (34) (57) 6
        1 (35)  2   | (47) (35) 6 | (34)  9   8
        7  2    1   |  9    4   5 |  6    8   3
        3  9    8   |  6    1   2 |  5    4   7
        5  4    6   |  8    7   3 |  9    1   2
        4  8    3   |  5    6   1 |  7    2   9
        6  7    9   |  2    8   4 |  1    3   5
        2  1    5   |  3    9   7 |  8    6   4",
        "hidden-single: the only place for 3 in row 1 is r1c5",
    );
}

#[test]
fn naked_single() {
    check(
        Technique::NakedSingle,
        "
        4 9 5 |   2    6     7   |   8    3   1
        7 8 2 | (15)   3   (15)  |   9    4   6
        6 1 3 |   8    4     9   |   5    2   7
        5 4 9 | (37)   1   (23)  | (27)   6   8
        3 2 1 |   6   (57)   8   |   4   (57) 9
        8 7 6 |  (4)   9   (245) | (12)  (15) 3
        1 3 8 | (457) (57) (45)  |   6    9   2
        9 5 7 | (13)   2     6   | (13)   8   4
        2 6 4 |   9    8   (13)  | (137) (17) 5",
        "naked-single: the only digit that fits in r6c4 is 4",
    );
}

#[test]
fn pointing() {
    check(
        Technique::Pointing,
        "
        6 1 3 |  8   7  2   |   4    5     9
        7 5 2 |  4   3  9   |   8    1     6
        8 9 4 |  6   5  1   | (237) (37) (237)
        5 3 6 | (27) 4  8   |   1    9   (27)
        9 7 1 | (23) 6  5   | (23)   8     4
        2 4 8 |  9   1 (37) | (37)   6     5
        4 8 5 | (37) 2  6   |   9   (37)   1
        1 2 9 |  5   8 (37) |   6    4   (37)
        3 6 7 |  1   9  4   |   5    2     8",
        "pointing: the 3 of box 6 must be in column 7, so r3c7 cannot be 3",
    );
}

#[test]
fn claiming() {
    check(
        Technique::Claiming,
        "
        2  9   (348) | 6 (48) 1 |  5    7   (34)
        7 (34) (348) | 9  2   5 | (38)  1    6
        5  6     1   | 7 (48) 3 |  9   (48)  2
        4  5     7   | 1  3   9 |  2    6    8
        8  1     9   | 4  6   2 |  7    3    5
        3  2     6   | 5  7   8 |  4    9    1
        1  7   (34)  | 2  5   6 | (38) (48)  9
        9 (34)   5   | 8  1   7 |  6    2   (34)
        6  8     2   | 3  9   4 |  1    5    7",
        "claiming: the 4 of row 2 must be in box 1, so r1c3 cannot be 4",
    );
}

#[test]
fn naked_pair() {
    check(
        Technique::NakedPair,
        "
        1  7   8 | 4 2 9 |   3   (56)  (56)
        6  9   4 | 3 1 5 |   7     8    2
        2  3   5 | 7 6 8 |   1   (49)  (49)
        5  1   6 | 9 4 7 |   2     3    8
        7  2   9 | 8 3 6 | (45)    1   (45)
        4  8   3 | 1 5 2 | (69)    7   (69)
        9 (46) 2 | 5 7 1 |   8   (46)   3
        8 (45) 1 | 6 9 3 | (45)    2    7
        3 (56) 7 | 2 8 4 | (569) (569)  1",
        "naked-pair: r5c7 and r8c7 must hold the 4 and 5 of column 7, so r9c7 cannot be 5",
    );
}

#[test]
fn hidden_pair() {
    check(
        Technique::HiddenPair,
        "
        2 8 7 |  5   4 9 | (36)  (36)   1
        3 6 4 |  2   1 8 |   9    7     5
        9 1 5 |  3   7 6 | (48)   2   (48)
        7 2 1 | (89) 6 4 | (38)   5   (389)
        5 4 9 | (78) 2 3 | (678)  1   (68)
        6 3 8 | (79) 5 1 | (47)  (49)   2
        4 5 2 |  6   8 7 |   1   (39) (39)
        1 9 6 |  4   3 5 |   2    8     7
        8 7 3 |  1   9 2 |   5   (46) (46)",
        "hidden-pair: the only places for 3 and 9 in column 9 are r4c9 and r7c9, so r4c9 cannot \
         be 8",
    );
}

#[test]
fn naked_triple() {
    check(
        Technique::NakedTriple,
        "
          2    5     6   | 3 4  9   | 7 8  1
          4    7     3   | 6 1  8   | 2 9  5
        (89)   1   (89)  | 7 2  5   | 6 3  4
        (568) (68) (58)  | 9 3  4   | 1 7  2
          3    2     7   | 1 5  6   | 8 4  9
          1    9     4   | 8 7  2   | 5 6  3
        (679) (36) (19)  | 2 8 (13) | 4 5 (67)
        (578) (38) (158) | 4 6 (13) | 9 2 (78)
        (68)   4     2   | 5 9  7   | 3 1 (68)",
        "naked-triple: r7c2, r8c2 and r9c1 must hold the 3, 6 and 8 of box 7, so r7c1, r8c1 and \
         r8c3 cannot be 6 or 8",
    );
}

#[test]
fn hidden_triple() {
    check(
        Technique::HiddenTriple,
        "
         9   (68) 1 | (23) (25) 7 | (345) (58) (346)
         2   (68) 5 | (39)  1   4 |   7   (89) (369)
         4    7   3 |  8   (59) 6 | (15)   2   (19)
        (17)  2   6 | (49) (79) 5 |   8    3   (14)
        (17)  3   9 | (24) (27) 8 | (14)   6     5
         5    4   8 |  1    6   3 |   2   (79) (79)
         3    5   4 |  7    8   9 |   6    1     2
         8    9   2 |  6    4   1 | (35)  (57) (37)
         6    1   7 |  5    3   2 |   9    4     8",
        "hidden-triple: the only places for 3, 4 and 6 in box 3 are r1c7, r1c9 and r2c9, so \
         r1c7 and r2c9 cannot be 5 or 9",
    );
}

#[test]
fn naked_quad() {
    check(
        Technique::NakedQuad,
        "
          2   (58) 7 | (139) (1569) (36)  | 4 (89) (15)
        (19)   6   3 |   8   (159)    4   | 7  2   (15)
        (19)  (58) 4 |   2     7    (15)  | 3 (89)  6
          3    2   5 | (14)   (14)    9   | 8  6    7
          6    9   1 |   5     8      7   | 2  3    4
          4    7   8 |   6     3      2   | 1  5    9
        (578)  3   6 | (47)  (245)  (58)  | 9  1   (28)
        (58)   4   2 | (19)  (159)  (158) | 6  7    3
        (78)   1   9 | (37)   (26)  (36)  | 5  4   (28)",
        "naked-quad: r7c6, r8c4, r8c5 and r8c6 must hold the 1, 5, 8 and 9 of box 8, so r7c5 \
         cannot be 5",
    );
}

#[test]
fn hidden_quad() {
    check(
        Technique::HiddenQuad,
        "
          8   (49)     1    |   6    (39)    (349)  |  7   5  2
          3   (269)  (29)   |   8      5       7    | (69) 1  4
        (46)    5      7    | (14)     2     (149)  |  8   3 (69)
        (25)  (29)  (23589) | (37)  (36789) (5689)  |  1   4 (36)
        (146) (16)   (389)  | (34)  (3689)  (34689) |  5   2  7
        (457) (467)  (35)   |   2      1    (3456)  | (36) 9  8
        (57)    3    (56)   |   9    (67)      2    |  4   8  1
        (12)    8    (26)   |   5      4     (16)   | (39) 7 (39)
          9   (17)     4    | (137)  (378)   (138)  |  2   6  5",
        "hidden-quad: the only places for 1, 4, 6 and 7 in box 4 are r5c1, r5c2, r6c1 and r6c2, \
         so r6c1 cannot be 5",
    );
}
