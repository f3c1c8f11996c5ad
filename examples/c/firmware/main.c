// Answers a few jobs as the batch does, in slices that a watchdog allows.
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
    pg_tutor tutor;
    pg_generator generator;
    pg_explainer explainer;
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
    TRY(pg_counter_load(&memory.counter, &pizza, pieces));
    while (pg_counter_step(&memory.counter, 10) == PG_PENDING) feed_watchdog();
    TRY(pg_counter_ways(&memory.counter, &ways));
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

static pg_status give_hint(void) {
    static pg_explanation why;
    TRY(pg_explainer_load(&memory.explainer, &puzzle));
    while (pg_explainer_step(&memory.explainer, 10, &why) == PG_PENDING) feed_watchdog();
    print("sudoku-hint ");
    print(why.text);
    print("\n");
    return PG_OK;
}

// Logic solves every hard puzzle, so there is a rating.
static pg_status rate_puzzle(void) {
    uint8_t tenths;
    pg_technique hardest;
    char name[PG_NAME_SIZE];
    TRY(pg_tutor_load(&memory.tutor, &puzzle));
    while (pg_tutor_step(&memory.tutor, 10) != PG_DONE) feed_watchdog();
    TRY(pg_tutor_rating(&memory.tutor, &tenths, &hardest));
    TRY(pg_technique_name(hardest, name, sizeof name));
    print("sudoku-rate ");
    print_number(tenths / 10);
    print(".");
    print_number(tenths % 10);
    print(" ");
    print(name);
    print("\n");
    return PG_OK;
}

static pg_status run(void) {
    TRY(cut_pizza("A../AAA/...", 3));
    TRY(walk_knight(3, 2, 0, 0));
    TRY(solve_sudoku("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
    TRY(make_puzzle(2026, PG_HARD));
    TRY(give_hint());
    return rate_puzzle();
}

int main(void) {
    const pg_status status = run();
    if (status == PG_OK) return 0;
    print("error: ");
    print(pg_status_text(status));
    print("\n");
    return 1;
}
