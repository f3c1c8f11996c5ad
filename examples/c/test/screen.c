// What a handheld's screen and menus need.
#include "check.h"

int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

void test_cells(void) {
    uint8_t *flags = *GUARDED(cells), *grid = *GUARDED(cells);
    pg_unit *units = guarded(3 * sizeof *units);

    for (int cell = 0; cell < 81; cell += 7) {
        OK(pg_cell_units(cell / 9, cell % 9, units));
        const pg_unit expected[] = {{PG_BOX, box_of(cell)}, {PG_ROW, cell / 9}, {PG_COLUMN, cell % 9}};
        CHECK(memcmp(units, expected, sizeof expected) == 0);
        OK(pg_cell_peers(cell / 9, cell % 9, grid));
        CHECK(sum(grid) == 20 && !grid[cell]);
        for (int kind = PG_BOX; kind <= PG_COLUMN; kind++) {
            OK(pg_unit_cells(kind, units[kind].index, flags));
            for (int other = 0; other < 81; other++) {
                const int index[] = {box_of(other), other / 9, other % 9};
                CHECK(flags[other] == (index[kind] == units[kind].index) && flags[other] <= grid[other] + (other == cell));
            }
        }
    }
    OK(pg_sudoku_parse(GIVENS, 81, grid));
    for (uint32_t digit = 0; digit <= 9; digit++) {
        OK(pg_sudoku_places(grid, digit, flags));
        for (int cell = 0; cell < 81; cell++) CHECK(flags[cell] == (grid[cell] == digit));
    }

    EXPECT(PG_ERROR_OFF_BOARD, pg_cell_peers(9, 0, flags));
    EXPECT(PG_ERROR_OFF_BOARD, pg_cell_units(0, 256, units));
    EXPECT(PG_ERROR_OFF_BOARD, pg_unit_cells(PG_ROW, 9, flags));
    EXPECT(PG_ERROR_ENUM, pg_unit_cells(PG_COLUMN + 1, 0, flags));
    EXPECT(PG_ERROR_DIGIT, pg_sudoku_places(grid, 10, flags));
    NULL_REFUSED(pg_cell_peers(0, 0, NULL));
    NULL_REFUSED(pg_cell_units(0, 0, NULL));
    NULL_REFUSED(pg_unit_cells(PG_ROW, 0, NULL));
    NULL_REFUSED(pg_sudoku_places(NULL, 1, flags));
    NULL_REFUSED(pg_sudoku_places(grid, 1, NULL));
}

void test_following_marks(void) {
    pg_game *game = example_game();
    uint16_t *marks = GUARDED(uint16_t);
    bool *given = GUARDED(bool);

    // r1c3 may be 1, 2 or 4, until a 2 stands beside it.
    OK(pg_game_fill_marks(game));
    OK(pg_game_set_digit(game, 0, 3, 2));
    OK(pg_game_visible_marks(game, 0, 2, marks));
    CHECK(*marks == (1 << 0 | 1 << 3));
    OK(pg_game_is_given(game, 0, 3, given));
    CHECK(!*given);
    OK(pg_game_set_digit(game, 0, 3, 0));
    OK(pg_game_visible_marks(game, 0, 2, marks));
    OK(pg_game_is_given(game, 0, 4, given));
    CHECK(*marks == (1 << 0 | 1 << 1 | 1 << 3) && *given);

    EXPECT(PG_ERROR_OFF_BOARD, pg_game_visible_marks(game, 9, 0, marks));
    EXPECT(PG_ERROR_OFF_BOARD, pg_game_is_given(game, 0, 9, given));
    NULL_REFUSED(pg_game_visible_marks(NULL, 0, 0, marks));
    NULL_REFUSED(pg_game_visible_marks(game, 0, 0, NULL));
    NULL_REFUSED(pg_game_is_given(NULL, 0, 0, given));
    NULL_REFUSED(pg_game_is_given(game, 0, 0, NULL));
}

void test_lending(void) {
    pg_generator *generator = GUARDED(pg_generator);
    pg_search *search = pg_generator_search(generator);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    uint8_t *grid = *GUARDED(cells);

    OK(pg_generator_load(generator, 1, PG_EASY, PG_SYMMETRY_NONE));
    UNLOADED(pg_search_step(search, 1, grid));
    OK(pg_sudoku_parse(GIVENS, 81, grid));
    OK(pg_sudoku_solve(search, grid, grid));
    CHECK(holds_cells(grid, SOLUTION));
    UNLOADED(pg_generator_step(generator, 1, puzzle));
    NULL_REFUSED(pg_search_load(pg_generator_search(NULL), grid));
}
