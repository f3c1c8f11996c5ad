//! Fish, links, wings and rectangles, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

#[test]
fn x_wing() {
    check(
        Technique::XWing,
        "
         2   6  8   | 9 3 7 | 4   5     1
         5   9  4   | 2 1 8 | 6 (37)  (37)
         1   7  3   | 5 4 6 | 9   8     2
         3   5 (69) | 8 7 4 | 2   1   (69)
         8   1  2   | 6 9 3 | 7   4     5
        (69) 4  7   | 1 2 5 | 3 (69)    8
        (67) 3  1   | 4 8 9 | 5   2   (67)
         4   8 (69) | 7 5 2 | 1 (369) (369)
        (79) 2  5   | 3 6 1 | 8 (79)    4",
        "x-wing: the 9s of row 6 and row 9 must be in column 1 and column 8, so r8c8 cannot be \
         9",
    );
}

#[test]
fn swordfish() {
    check(
        Technique::Swordfish,
        "
          8    (56)   1   |  4   (56)  2 |  7   9 3
        (3459) (356) (59) |  8   (569) 7 | (45) 2 1
        (459)    2    7   | (59)   3   1 | (45) 6 8
          7      9    6   |  3     4   5 |  8   1 2
          2      1    4   |  7     8   6 |  9   3 5
         (35)  (35)   8   |  2     1   9 |  6   7 4
         (59)    7    2   |  1   (59)  4 |  3   8 6
          6      8   (59) | (59)   2   3 |  1   4 7
          1      4    3   |  6     7   8 |  2   5 9",
        "swordfish: the 5s of row 1, row 6 and row 7 must be in column 1, column 2 and column \
         5, so r2c1, r2c2, r2c5 and r3c1 cannot be 5",
    );
}

#[test]
fn skyscraper() {
    check(
        Technique::Skyscraper,
        "
         9   (24) 8 | (124) 5 (14) | 3 7 6
         5    6   1 |   3   9  7   | 4 2 8
        (24)  3   7 | (24)  6  8   | 5 1 9
         1   (49) 6 | (49)  3  5   | 2 8 7
         8   (29) 5 | (19)  7 (12) | 6 4 3
        (24)  7   3 |   6   8 (24) | 9 5 1
         7    5   9 |   8   4  3   | 1 6 2
         3    8   2 |   5   1  6   | 7 9 4
         6    1   4 |   7   2  9   | 8 3 5",
        "skyscraper: row 3 and row 6 each need a 4, and there is room for one fewer in column 1, \
         which leaves it to one of r3c4 and r6c6, so r1c6 and r4c4 cannot be 4",
    );
}

#[test]
fn two_string_kite() {
    check(
        Technique::TwoStringKite,
        "
          3   (67)  2 |  5   4 9 | (67)   8    1
        (78)  (678) 9 |  3   1 2 |   5    4   (67)
          1     5   4 |  7   6 8 |   3    2    9
          5     3   6 |  4   2 7 |   9    1    8
        (48)    2   7 | (68) 9 1 | (46)   5    3
          9   (48)  1 | (68) 3 5 | (467) (67)  2
          2     9   5 |  1   7 6 |   8    3    4
        (467) (47)  8 |  2   5 3 |   1    9   (67)
        (67)    1   3 |  9   8 4 |   2   (67)  5",
        "two-string-kite: row 1 and column 9 each need a 7, and there is room for one fewer in \
         box 3, which leaves it to one of r1c2 and r8c9, so r8c2 cannot be 7",
    );
}

#[test]
fn turbot_fish() {
    check(
        Technique::TurbotFish,
        "
        (35)  4   6 | (357) (379) (59) |  1    2    8
        (35)  2   8 |   6     1    4   |  7   (59) (39)
         9    1   7 | (235) (23)   8   | (35)  4    6
         8    7   3 |   9     5    6   |  4    1    2
         4    9   1 | (27)  (27)   3   |  6    8    5
         2    6   5 |   4     8    1   |  9    3    7
         7   (35) 9 | (35)    4    2   |  8    6    1
         1   (35) 4 |   8     6   (59) |  2    7   (39)
         6    8   2 |   1   (39)   7   | (35) (59)  4",
        "turbot-fish: box 8 and column 7 each need a 3, and there is room for one fewer in row 9, \
         which leaves it to one of r3c7 and r7c4, so r3c4 cannot be 3",
    );
}

#[test]
fn xy_wing() {
    check(
        Technique::XyWing,
        "
        7 (23)  (23) |  5   8 1 |  6   9  4
        9   8    6   |  3   7 4 |  5   2  1
        4   5    1   |  6   2 9 |  7   3  8
        3   4    9   |  1   5 2 |  8   7  6
        5   6    8   |  9   3 7 |  1   4  2
        2   1    7   |  4   6 8 | (39) 5 (39)
        6 (27)   5   |  8   4 3 | (29) 1 (79)
        8   9   (23) | (27) 1 5 |  4   6 (37)
        1 (237)  4   | (27) 9 6 | (23) 8  5",
        "xy-wing: whichever digit r8c3 takes, one of r7c2 and r8c9 must be 7, so r7c9 cannot be \
         7",
    );
}

#[test]
fn xyz_wing() {
    check(
        Technique::XyzWing,
        "
        8 7 9 | (36) (134) (14) | 5 (46) 2
        2 6 5 |  8   (47)   9   | 1 (47) 3
        3 1 4 | (26) (57)  (25) | 9 (67) 8
        1 9 2 |  5     8    7   | 4  3   6
        6 4 8 |  1     9    3   | 2  5   7
        7 5 3 |  4     2    6   | 8  9   1
        4 2 6 |  7   (15)  (15) | 3  8   9
        9 8 7 | (23) (34)  (24) | 6  1   5
        5 3 1 |  9     6    8   | 7  2   4",
        "xyz-wing: either r1c5 is 4, or it forces 4 into one of r1c6 and r8c5, so r2c5 cannot \
         be 4",
    );
}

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
