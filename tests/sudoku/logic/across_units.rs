//! Fish and links, each on a drawn board.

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
        "skyscraper: row 3 and row 6 each need one 4, and only one fits in column \
         1, which leaves another for one of r3c4 and r6c6, so r1c6 and r4c4 cannot be 4",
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
        "two-string-kite: row 1 and column 9 each need one 7, and only one fits in \
         box 3, which leaves another for one of r1c2 and r8c9, so r8c2 cannot be 7",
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
        "turbot-fish: box 8 and column 7 each need one 3, and only one fits in row \
         9, which leaves another for one of r3c7 and r7c4, so r3c4 cannot be 3",
    );
}

#[test]
fn jellyfish() {
    check(
        Technique::Jellyfish,
        "
         6    3     9   | (27)   8   (127) |  5     4   (17)
        (27)  5   (127) |  3   (17)    4   |  9     6    8
         8    4   (17)  |  9     5     6   |  2   (17)   3
         3    8   (27)  |  1     9   (27)  |  4     5    6
         4    9     5   |  8     6     3   | (17)   2   (17)
         1   (27)   6   | (27)   4     5   |  3     8    9
        (27)  1     3   |  4   (27)    8   |  6     9    5
         9    6     4   |  5   (137) (17)  |  8   (37)   2
         5   (27)   8   |  6   (237)   9   | (17) (137)  4",
        "jellyfish: the 7s of column 2, column 4, column 7 and column 9 must be in row 1, row 5, \
         row 6 and row 9, so r1c6, r9c5 and r9c8 cannot be 7",
    );
}

#[test]
fn empty_rectangle() {
    check(
        Technique::EmptyRectangle,
        "
         2    5   4 | 9 8  6   |  3     1    7
         8    9   7 | 5 3  1   | (46)   2   (46)
         3    1   6 | 4 7  2   |  5     9    8
        (47)  3   9 | 8 1  5   | (46) (467)  2
         6    2   8 | 3 9 (47) |  1   (47)   5
         1   (47) 5 | 6 2 (47) |  8     3    9
         9   (46) 2 | 1 5  3   |  7     8   (46)
        (45)  8   3 | 7 6  9   |  2   (45)   1
        (57) (67) 1 | 2 4  8   |  9   (56)   3",
        "empty-rectangle: either r8c1 is 4, or r8c8 is, which leaves the 4 of box 6 to r4c7, so \
         r4c1 cannot be 4",
    );
}

#[test]
fn three_strong_links() {
    check(
        Technique::ThreeStrongLinks,
        "
         5    9    6   |  3    7   1 |  2   (48)  (48)
         7    8    2   |  4    6   5 |  1     3    9
        (14) (14)  3   |  9    2   8 |  6     7    5
        (48)  6    9   |  5   (48) 3 |  7     2    1
         3   (47) (78) |  1    9   2 |  5     6   (48)
         2    5    1   |  6   (48) 7 | (48)   9    3
        (18)  3    4   |  7    5   6 |  9   (18)   2
         6   (12)  5   | (28)  3   9 | (48) (148)  7
         9   (27) (78) | (28)  1   4 |  3     5    6",
        "three-strong-links: row 1, row 5 and row 7 each need one 8, and only one fits in each of \
         column 8 and column 9, which leaves another for one of r5c3 and r7c1, so r4c1 and r9c3 \
         cannot be 8",
    );
}
