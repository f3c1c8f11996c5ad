//! Rectangles, loops and graves, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

#[test]
fn unique_rectangle_with_one_way_out() {
    check(
        Technique::UniqueRectangle,
        "
        9   1    6   |  8    3     5   |  7    2   4
        7   3    2   |  4    9     1   |  8    6   5
        8   4    5   |  2    7     6   |  1    3   9
        3   9    7   |  6   (48) (48)  |  2    5   1
        1   6    8   |  5    2     7   |  9    4   3
        5   2    4   |  3    1     9   |  6    7   8
        4 (58)  (13) |  9    6     2   | (35) (18) 7
        6 (578)  9   | (17) (48) (348) | (35) (18) 2
        2 (78)  (13) | (17)  5   (38)  |  4    9   6",
        "unique-rectangle: with only 4 and 8 in r4c5, r4c6, r8c5 and r8c6 there would be two \
         solutions, so r8c6 cannot be 4 or 8",
    );
}

#[test]
fn unique_rectangle_with_one_extra_digit() {
    check(
        Technique::UniqueRectangle,
        "
         5     2    3   |  1     4     9   |  6   8 7
        (78) (68)   4   |  5   (36)  (367) |  9   1 2
         9     1   (67) |  8   (67)    2   |  5   3 4
         2   (356) (67) |  9   (367) (356) |  8   4 1
         1   (56)   8   |  4     2   (56)  |  7   9 3
        (47) (34)   9   | (37)   8     1   |  2   5 6
         6   (48)   1   | (37)   5   (378) | (34) 2 9
        (48)   9    2   |  6     1   (38)  | (34) 7 5
         3     7    5   |  2     9     4   |  1   6 8",
        "unique-rectangle: with only 5 and 6 in r4c2, r4c6, r5c2 and r5c6 there would be two \
         solutions: one of r4c2 and r4c6 must be 3, so r4c5 cannot be 3",
    );
}

#[test]
fn unique_rectangle_with_a_locked_digit() {
    check(
        Technique::UniqueRectangle,
        "
        (36) 9 (57) |   2     8     1   | 4 (35) (67)
         1   8  2   | (346) (56)  (347) | 9 (35) (67)
        (36) 4 (57) | (369) (569) (37)  | 1  8    2
         2   6  8   |   7     1     5   | 3  9    4
         5   7  9   | (34)    2   (34)  | 6  1    8
         4   3  1   | (69)  (69)    8   | 2  7    5
         8   5  6   |   1     4     9   | 7  2    3
         7   1  4   |   5     3     2   | 8  6    9
         9   2  3   |   8     7     6   | 5  4    1",
        "unique-rectangle: with only 3 and 4 in r2c4, r2c6, r5c4 and r5c6 there would be two \
         solutions, and box 2 needs its 4 in one of r2c4 and r2c6, so r2c4 and r2c6 cannot be 3",
    );
}

#[test]
fn unique_rectangle_with_a_subset() {
    check(
        Technique::UniqueRectangle,
        "
          1    (45)  2   |   6   (34)   9   |  7    8   (35)
          6     3    8   |   5    7     1   |  4    9    2
          9     7   (45) |   8   (34)   2   | (15) (13)  6
          2     6    9   | (47)   8   (47)  |  3    5    1
          8     1    7   |   3    2     5   |  6    4    9
         (45)  (45)  3   |   9    1     6   |  8    2    7
        (3457)  9   (45) | (147)  6   (347) |  2   (13)  8
         (34)   2    6   | (14)   9     8   | (15)  7   (35)
         (37)   8    1   |   2    5   (37)  |  9    6    4",
        "unique-rectangle: with only 4 and 7 in r4c4, r4c6, r7c4 and r7c6 there would be two \
         solutions: r7c4, r7c6 and r7c8 must hold the 1 and 3 of row 7, so r7c1 cannot be 3",
    );
}

#[test]
fn unique_loop() {
    check(
        Technique::UniqueLoop,
        "
         6    1   5 | (49)  (89) (48)  |  2   7 3
         7    4   2 |   1   (35) (35)  |  8   9 6
         9    8   3 |   6    7     2   |  4   5 1
         2   (56) 7 | (45)   1   (456) |  9   3 8
        (38) (56) 1 | (35)  (68)   9   |  7   4 2
        (38)  9   4 |   7    2   (38)  |  1   6 5
         1    7   8 | (359) (69) (356) | (35) 2 4
         4    2   6 |   8   (35)   7   | (35) 1 9
         5    3   9 |   2    4     1   |  6   8 7",
        "unique-loop: with only 3 and 5 in r2c5, r2c6, r7c6, r7c7, r8c5 and r8c7 there would be \
         two solutions, so r7c6 cannot be 3 or 5",
    );
}

#[test]
fn grave_with_one_way_out() {
    check(
        Technique::BivalueUniversalGrave,
        "
        8  2    3   | 6  1    7   |  4     9   5
        5  1    7   | 8  9    4   |  6     2   3
        4  9    6   | 2  3    5   |  8     1   7
        2  7    5   | 4  8    9   |  1     3   6
        9  6    1   | 3  7    2   |  5     4   8
        3  8    4   | 1  5    6   |  9     7   2
        7  4    9   | 5 (26) (38) | (23) (68)  1
        6 (35) (28) | 7  4    1   | (23) (58)  9
        1 (35) (28) | 9 (26) (38) |  7   (568) 4",
        "bivalue-universal-grave: but for r9c8, all candidates come in pairs, which would give \
         two solutions, so r9c8 cannot be 5 or 6",
    );
}

#[test]
fn grave_with_a_locked_digit() {
    check(
        Technique::BivalueUniversalGrave,
        "
         1    2   7 |  9    4     3   |  5     8    6
         4    5   3 |  2    8     6   |  9     1    7
         8    6   9 |  1    5     7   |  2     3    4
        (67) (39) 2 | (46)  1   (59)  |  8   (47)  (35)
        (67) (39) 8 | (46) (29) (259) | (34) (457)  1
         5    1   4 |  3    7     8   |  6     2    9
         2    7   1 |  5   (39) (49)  | (34)   6    8
         3    4   5 |  8    6     1   |  7     9    2
         9    8   6 |  7   (23) (24)  |  1   (45)  (35)",
        "bivalue-universal-grave: but for r5c6 and r5c8, all candidates come in pairs, which \
         would give two solutions, and row 5 needs its 5 in one of r5c6 and r5c8, so r5c6 and \
         r5c8 cannot be 2 or 7",
    );
}
