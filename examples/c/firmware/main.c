// Answers a few jobs as the batch does, then makes a puzzle in slices and gives a hint for it.
#include <string.h>

#include "board.h"
#include "pocketgrid.h"

// Returns from the calling function on a refusal.
#define TRY(call) \
    do { \
        const pg_status tried = (call); \
        if (tried < 0) return tried; \
    } while (0)

// One solver works at a time, so they can share their memory.
static union {
    pg_counter counter;
    pg_walk walk;
    pg_search search;
    pg_generator generator;
} memory;

static uint8_t grid[81];
static pg_puzzle puzzle;

static void feed_watchdog(void) {}

static void print_grid(const char *job) {
    print(job);
    for (int cell = 0; cell < 81; cell++) {
        const char symbol[2] = {".123456789"[grid[cell]], 0};
        print(symbol);
    }
    print("\n");
}

// Exact for short walks. printf would bring a heap with it.
static void print_chance(double chance) {
    print_number((unsigned)chance);
    print(".");
    do {
        chance = (chance - (unsigned)chance) * 10;
        print_number((unsigned)chance);
    } while (chance != (unsigned)chance);
}

static pg_status cut_pizza(const char *rows, uint32_t pieces) {
    static pg_pizza pizza;
    uint32_t ways;
    TRY(pg_pizza_parse(rows, strlen(rows), &pizza));
    TRY(pg_pizza_ways(&memory.counter, &pizza, pieces, &ways));
    print("pizza ");
    print_number(ways);
    print("\n");
    return PG_OK;
}

static pg_status walk_knight(uint32_t size, uint32_t moves, uint32_t row, uint32_t column) {
    double chance;
    TRY(pg_walk_load(&memory.walk, size, moves, row, column));
    while (pg_walk_step(&memory.walk, 10) == PG_PENDING) feed_watchdog();
    TRY(pg_walk_survival(&memory.walk, &chance));
    print("knight ");
    print_chance(chance);
    print("\n");
    return PG_OK;
}

static pg_status solve_sudoku(const char *cells) {
    TRY(pg_sudoku_parse(cells, strlen(cells), grid));
    TRY(pg_sudoku_solve(&memory.search, grid, grid));
    print_grid("sudoku ");
    return PG_OK;
}

static pg_status make_puzzle(uint64_t seed, pg_grade grade) {
    TRY(pg_generator_load(&memory.generator, seed, grade, PG_SYMMETRY_NONE));
    while (pg_generator_step(&memory.generator, 4, &puzzle) == PG_PENDING) feed_watchdog();
    TRY(pg_puzzle_givens(&puzzle, grid));
    print_grid("sudoku-new ");
    return PG_OK;
}

// An easy puzzle's first hint always places a digit.
static pg_status give_hint(void) {
    static pg_game game;
    static pg_hint hint;
    static char why[PG_HINT_TEXT_SIZE];
    TRY(pg_game_load(&game, &puzzle));
    TRY(pg_game_hint(&game, &hint, why, sizeof why));
    char placement[] = " r?c?=?: ";
    placement[2] = (char)('1' + hint.row);
    placement[4] = (char)('1' + hint.column);
    placement[6] = (char)('0' + hint.digit);
    print("sudoku-hint ");
    print(hint.technique);
    print(placement);
    print(why);
    print("\n");
    return PG_OK;
}

static pg_status run(void) {
    TRY(cut_pizza("A../AAA/...", 3));
    TRY(walk_knight(3, 2, 0, 0));
    TRY(solve_sudoku("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
    TRY(make_puzzle(2026, PG_EASY));
    return give_hint();
}

int main(void) {
    const pg_status status = run();
    if (status == PG_OK) return 0;
    print("error: ");
    print(pg_status_text(status));
    print("\n");
    return 1;
}
