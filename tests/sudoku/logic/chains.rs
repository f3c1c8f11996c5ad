//! Chains and nets, each on a drawn board.

use pocketgrid::sudoku::Technique;

use super::drawn::check;

#[test]
fn y_cycle() {
    check(
        Technique::YCycle,
        "
        (36) (26)  1   |   8     5     4   | (27) (37)  9
         4    9   (27) |   3    (27)   1   |  5    6    8
        (37)  8    5   | (267)   9    (67) |  4    1   (23)
         9    5    8   | (67)   (67)   3   |  1    2    4
         1    7    3   |   4     8     2   |  9    5    6
         2    4    6   |   9     1     5   |  3    8    7
         5   (23)  9   | (27)    4     8   |  6   (37)  1
        (67)  1   (27) |   5    (36)   9   |  8    4   (23)
         8   (36)  4   |   1   (2367) (67) | (27)  9    5",
        "y-cycle: a chain closes on itself, and holds one way round or the other, so r9c5 cannot \
         be 6, and r9c5 cannot be 7: if r8c5 is not 3, then r8c5 is 6 (its last candidate), then \
         r9c6 is not 6, then r9c6 is 7 (its last candidate), then r9c7 is not 7, then r9c7 is 2 \
         (its last candidate), then r8c9 is not 2, then r8c9 is 3 (its last candidate), then r8c5 \
         is not 3",
    );
}

#[test]
fn forcing_chain() {
    check(
        Technique::ForcingChain,
        "
         7   8  2   |  3   9   5   |  6    4     1
         4   1  6   |  7   2   8   |  5   (39) (39)
         5   9  3   |  6   4   1   |  8    7     2
         6   3  8   | (19) 7 (24)  | (12)  5   (49)
        (29) 5 (14) | (19) 6 (234) |  7   (39)   8
        (29) 7 (14) |  8   5 (234) | (12)  6   (349)
         1   4  7   |  5   8   9   |  3    2     6
         3   6  9   |  2   1   7   |  4    8     5
         8   2  5   |  4   3   6   |  9    1     7",
        "forcing-chain: a chain shows that r4c6 is 2 or r6c6 is 3, so r6c6 cannot be 2: if r4c6 \
         is not 2, then r4c6 is 4 (its last candidate), then r4c9 is not 4, then r6c9 is 4 (last \
         place in box 6), then r6c9 is not 3, then r6c6 is 3 (last place in row 6)",
    );
}

#[test]
fn nishio() {
    check(
        Technique::Nishio,
        "
         8   (127)   9   |   3    (127)   6   | (27) 5  4
         3     6   (27)  |  (27)    4     5   |  8   1  9
         4     5   (127) | (1278)   9   (18)  |  6   3 (27)
         9     8     4   |   6      5     3   | (17) 2 (17)
        (27)   3   (127) | (1789) (278) (189) |  4   6  5
         5   (127)   6   | (127)  (127)   4   |  3   9  8
         1     4     8   |   5      3     2   |  9   7  6
        (27) (279)   3   |   4      6   (19)  |  5   8 (12)
         6   (29)    5   | (189)  (18)    7   | (12) 4  3",
        "nishio: assuming that r5c5 is 2 leads to a contradiction, so r5c5 cannot be 2: if r5c5 \
         is 2, then r6c4 is not 2, then r6c5 is not 2 (as r5c5 is 2), then r5c1 is not 2 (as r5c5 \
         is 2), then r1c5 is not 2 (as r5c5 is 2), then r6c2 is 2 (last place in row 6), then \
         r8c1 is 2 (last place in column 1), then r1c2 is not 2 (as r6c2 is 2), then r8c9 is not \
         2 (as r8c1 is 2), then r1c7 is 2 (last place in row 1), then r3c9 is 2 (last place in \
         column 9), then r3c9 is not 2 (as r1c7 is 2), but it cannot be both",
    );
}

#[test]
fn unit_forcing_chains() {
    check(
        Technique::UnitForcingChains,
        "
         7   (159) (15)  | 8 (259) (2459) |   3    6   (245)
        (29)   8     4   | 6 (259)   3    | (15)   7   (125)
        (23)   6   (35)  | 1   7   (245)  | (45)   8     9
         8     2     9   | 5   4     7    | (16)   3   (16)
         1     4     6   | 9   3     8    |   2    5     7
         5     3     7   | 2   1     6    | (49)  (49)   8
         4   (59)  (235) | 7 (26)  (259)  |   8    1   (36)
        (39)   7     8   | 4 (569)   1    | (569)  2   (356)
         6   (159) (125) | 3   8   (259)  |   7   (49) (45)",
        "unit-forcing-chains: r1c2 is 5, r1c3 is 5 or r3c3 is 5, and every case ends alike, so \
         r1c6 cannot be 5: if r1c2 is 5, then r1c6 is not 5; if r1c3 is 5, then r1c6 is not 5; if \
         r3c3 is 5, then r3c7 is not 5, then r3c7 is 4 (its last candidate), then r1c9 is not 4, \
         then r1c6 is 4 (last place in row 1), then r1c6 is not 5",
    );
}

#[test]
fn dynamic_forcing_chains() {
    check(
        Technique::DynamicForcingChains,
        "
        (37)    4      6   |   8    (29)  (137)  |   5    (29)  (17)
          5    (37)    2   | (1369) (149) (1346) | (347) (1479)  8
          8     9      1   | (347)  (247)   5    | (34)   (27)   6
        (37)    6    (347) |  (47)    5     9    |   1     8     2
          9     1    (47)  |   2      6     8    | (47)    3     5
          2     8      5   |  (17)    3   (147)  |   6    (47)   9
        (14)   (27)    9   |   5    (147) (1247) |   8     6     3
        (16)  (2357) (37)  | (136)    8    (27)  |   9    (15)   4
        (146)  (35)    8   | (369)  (149) (1346) |   2   (157)  (17)",
        "dynamic-forcing-chains: assuming that r2c6 is 4 leads to a contradiction, so r2c6 cannot \
         be 4: if r2c6 is 4, then r2c6 is not 3, then r2c6 is not 6 (as r2c6 is 4), then r3c4 is \
         not 4 (as r2c6 is 4), then r3c5 is not 4 (as r2c6 is 4), then r9c6 is 6 (last place in \
         column 6), then r3c7 is 4 (last place in row 3), then r9c6 is not 3 (as r9c6 is 6), then \
         r3c7 is not 3 (as r3c7 is 4), then r1c6 is 3 (last place in column 6), then r3c4 is 3 \
         (last place in row 3), then r3c4 is not 3 (as r1c6 is 3), but it cannot be both",
    );
}
