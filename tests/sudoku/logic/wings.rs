//! Wings, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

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
fn wxyz_wing() {
    check(
        Technique::WxyzWing,
        "
         4    5    8   |   3   6 7 |  9   1 2
        (69) (16) (19) |   4   8 2 |  7   3 5
         2    7    3   |   5   1 9 |  6   8 4
         1    2    6   |   8   4 3 |  5   7 9
         5    8    4   |   9   7 1 |  3   2 6
         3    9    7   |   6   2 5 |  1   4 8
        (68) (16)  5   | (12)  3 4 | (28) 9 7
        (79)  3   (29) | (27)  5 8 |  4   6 1
        (78)  4   (12) | (127) 9 6 | (28) 5 3",
        "wxyz-wing: either r9c7 is 2, or it takes one of the digits of r8c1, r8c3 and r9c1, which \
         then need all the others, with 2 in r8c3, so r9c3 cannot be 2",
    );
}

#[test]
fn wxyz_wing_with_every_digit_locked() {
    check(
        Technique::WxyzWing,
        "
        (18)  (48) (14)  |  5   7   9   | 6  3    2
          5    3     7   |  1   6   2   | 4  8    9
          6    9     2   |  8   4   3   | 7  5    1
        (78)   5   (46)  | (67) 2 (48)  | 9  1    3
          9    2   (146) |  3   5 (14)  | 8 (46)  7
        (178) (48)   3   | (67) 9 (148) | 5  2   (46)
          3    1     5   |  9   8   7   | 2 (46) (46)
          2    7     8   |  4   1   6   | 3  9    5
          4    6     9   |  2   3   5   | 1  7    8",
        "wxyz-wing: r4c1, r4c3, r4c4 and r6c2 have only 4, 6, 7 and 8 between them, with room for \
         each just once, so r5c3 cannot be 4, and r6c1 cannot be 8",
    );
}
