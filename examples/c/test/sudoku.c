// Solving, counting and making sudoku.
#include "check.h"

// Working memory of its own, since a grid without a solution is refused only after the work.
union scratch scratch;

void make_puzzle(const char *text, pg_puzzle *puzzle) {
    static cells grid;
    OK(pg_sudoku_parse(text, 81, grid));
    OK(pg_search_load(&scratch.search, grid));
    OK(pg_search_step(&scratch.search, UINT32_MAX, grid));
    EXPECT(PG_DONE, pg_search_step(&scratch.search, UINT32_MAX, grid));
    OK(pg_search_puzzle(&scratch.search, puzzle));
}

void test_solving(void) {
    pg_search *search = GUARDED(pg_search);
    uint8_t *grid = *GUARDED(cells), *solution = *GUARDED(cells);
    uint32_t *count = GUARDED(uint32_t);

    OK(pg_sudoku_parse(GIVENS "\r\n", 83, grid));
    OK(pg_sudoku_solve(search, grid, solution));
    OK(pg_sudoku_count(search, grid, 2, count));
    CHECK(holds_cells(grid, GIVENS) && holds_cells(solution, SOLUTION) && *count == 1);

    EXPECT(PG_ERROR_CELL_COUNT, pg_sudoku_parse(SOLUTION, 80, grid));
    EXPECT(PG_ERROR_TEXT, pg_sudoku_parse("k" SOLUTION, 81, grid));
    NULL_REFUSED(pg_sudoku_parse(NULL, 81, grid));
    NULL_REFUSED(pg_sudoku_parse(GIVENS, 81, NULL));
    NULL_REFUSED(pg_sudoku_solve(NULL, grid, solution));
    NULL_REFUSED(pg_sudoku_solve(search, NULL, solution));
    NULL_REFUSED(pg_sudoku_solve(search, grid, NULL));
    NULL_REFUSED(pg_sudoku_count(NULL, grid, 2, count));
    NULL_REFUSED(pg_sudoku_count(search, NULL, 2, count));
    NULL_REFUSED(pg_sudoku_count(search, grid, 2, NULL));
    grid[2] = 10;
    EXPECT(PG_ERROR_DIGIT, pg_sudoku_solve(search, grid, solution));
    EXPECT(PG_ERROR_DIGIT, pg_sudoku_count(search, grid, 2, count));
    EXPECT(PG_ERROR_DIGIT, pg_search_load(search, grid));
    grid[2] = 5;
    EXPECT(PG_ERROR_CLASH, pg_sudoku_solve(search, grid, solution));
    OK(pg_sudoku_count(search, grid, 2, count));
    CHECK(*count == 0);
    grid[2] = 1;
    EXPECT(PG_ERROR_NO_SOLUTION, pg_sudoku_solve(&scratch.search, grid, grid));
    grid[2] = 0;
    OK(pg_sudoku_solve(search, grid, grid));
    CHECK(holds_cells(grid, SOLUTION));

    memset(grid, 0, 81);
    OK(pg_sudoku_count(search, grid, 300, count));
    CHECK(*count == 300);
}

void test_slices(void) {
    pg_search *search = GUARDED(pg_search);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    uint8_t *grid = *GUARDED(cells);
    pg_grade *grade = GUARDED(pg_grade);

    UNLOADED(pg_search_step(search, 1, grid));
    UNLOADED(pg_search_puzzle(search, puzzle));
    UNLOADED(pg_puzzle_givens(puzzle, grid));
    UNLOADED(pg_puzzle_solution(puzzle, grid));
    UNLOADED(pg_puzzle_grade(puzzle, grade));
    memset(grid, 0, 81);
    OK(pg_search_load(search, grid));
    EXPECT(PG_PENDING, pg_search_step(search, 1, grid));
    OK(pg_search_step(search, UINT32_MAX, grid));
    EXPECT(PG_PENDING, pg_search_puzzle(search, puzzle));
    OK(pg_search_step(search, UINT32_MAX, grid));
    EXPECT(PG_ERROR_MANY_SOLUTIONS, pg_search_puzzle(search, puzzle));

    make_puzzle(GIVENS, puzzle);
    OK(pg_puzzle_solution(puzzle, grid));
    CHECK(holds_cells(grid, SOLUTION));
    OK(pg_puzzle_givens(puzzle, grid));
    CHECK(holds_cells(grid, GIVENS));

    NULL_REFUSED(pg_search_load(NULL, grid));
    NULL_REFUSED(pg_search_load(search, NULL));
    NULL_REFUSED(pg_search_step(NULL, 1, grid));
    NULL_REFUSED(pg_search_step(search, 1, NULL));
    NULL_REFUSED(pg_search_puzzle(NULL, puzzle));
    NULL_REFUSED(pg_search_puzzle(search, NULL));
    NULL_REFUSED(pg_puzzle_givens(NULL, grid));
    NULL_REFUSED(pg_puzzle_givens(puzzle, NULL));
    NULL_REFUSED(pg_puzzle_solution(NULL, grid));
    NULL_REFUSED(pg_puzzle_solution(puzzle, NULL));
    NULL_REFUSED(pg_puzzle_grade(NULL, grade));
    NULL_REFUSED(pg_puzzle_grade(puzzle, NULL));
}

void test_generator(void) {
    pg_generator *generator = GUARDED(pg_generator);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    uint8_t *grid = *GUARDED(cells);
    pg_grade *grade = GUARDED(pg_grade);
    uint32_t *count = GUARDED(uint32_t);

    UNLOADED(pg_generator_step(generator, 1, puzzle));
    for (uint32_t wanted = PG_EASY; wanted <= PG_DIABOLICAL; wanted++) {
        const bool symmetric = wanted % 2 == 0;
        OK(pg_generator_load(generator, 7, wanted, symmetric ? PG_SYMMETRY_HALF_TURN : PG_SYMMETRY_NONE));
        EXPECT(PG_PENDING, pg_generator_step(generator, 1, puzzle));
        NULL_REFUSED(pg_generator_step(generator, UINT32_MAX, NULL));
        OK(pg_generator_step(generator, UINT32_MAX, puzzle));
        EXPECT(PG_DONE, pg_generator_step(generator, 1, puzzle));
        OK(pg_puzzle_grade(puzzle, grade));
        OK(pg_puzzle_givens(puzzle, grid));
        OK(pg_sudoku_count(&scratch.search, grid, 2, count));
        bool turns = true;
        for (int cell = 0; cell < 81; cell++) turns = turns && !grid[cell] == !grid[80 - cell];
        CHECK(*grade == wanted && *count == 1 && turns == symmetric);
    }

    // Two of the golden puzzles that no release may change.
    OK(pg_generator_load(generator, 20270101, PG_HARD, PG_SYMMETRY_HALF_TURN));
    OK(pg_generator_step(generator, UINT32_MAX, puzzle));
    OK(pg_puzzle_givens(puzzle, grid));
    CHECK(holds_cells(grid, "592..8......1..3..4...6....7......8...32594...6......3....8...1..9..1......4..637"));
    OK(pg_generator_load(generator, UINT64_MAX, PG_EASY, PG_SYMMETRY_NONE));
    OK(pg_generator_step(generator, UINT32_MAX, puzzle));
    OK(pg_puzzle_givens(puzzle, grid));
    CHECK(holds_cells(grid, ".824.7......9..8.74.7..89..2...591....5..263..4.1.6......6.....8.4..13.2.6..8..95"));

    EXPECT(PG_ERROR_ENUM, pg_generator_load(generator, 1, PG_DIABOLICAL + 1, PG_SYMMETRY_NONE));
    EXPECT(PG_ERROR_ENUM, pg_generator_load(generator, 1, PG_EASY, 256));
    NULL_REFUSED(pg_generator_load(NULL, 1, PG_EASY, PG_SYMMETRY_NONE));
    NULL_REFUSED(pg_generator_step(NULL, 1, puzzle));
}
