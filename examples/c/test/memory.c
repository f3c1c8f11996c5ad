// Objects that hold leftovers, that lie at a multiple of 4, or that are copied.
#include "check.h"

void *scribble(void *object, size_t at) {
    for (uint8_t *byte = (uint8_t *)object + at; byte < (uint8_t *)object + at + 4; byte++) *byte ^= 0x81;
    return object;
}

void test_stale_objects(void) {
    void *memory = guarded(PG_LANDING_SIZE);
    pg_pizza *pizza = GUARDED(pg_pizza);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    pg_plan *plan = GUARDED(pg_plan);
    uint8_t *grid = *GUARDED(cells), *first = *GUARDED(cells);
    uint32_t *count = GUARDED(uint32_t);
    static const cells blank, bad = {10}, clash = {1, 1};
    OK(pg_pizza_parse("AA", 2, pizza));
    make_puzzle(GIVENS, puzzle);

    // Wherever the damage is, the search is refused or, past the end of its value, still whole.
    OK(pg_sudoku_solve(memory, blank, first));
    size_t refused_to = 0;
    for (size_t at = 4; at < PG_SEARCH_SIZE; at += 92) {
        OK(pg_search_load(memory, blank));
        CHECK(pg_search_load(scribble(memory, at), bad) == PG_ERROR_DIGIT);
        const pg_status status = pg_search_step(memory, UINT32_MAX, grid);
        if (status == PG_ERROR_NOT_LOADED && at <= refused_to + 92) refused_to = at;
        else CHECK(status == PG_OK && memcmp(grid, first, 81) == 0);
    }
    CHECK(refused_to > PG_SEARCH_SIZE / 4);
    STALE(memory, pg_search_load(memory, blank), pg_sudoku_solve(memory, clash, grid), pg_search_step(memory, 1, grid));
    STALE(memory, pg_search_load(memory, blank), pg_sudoku_count(memory, bad, 1, count), pg_search_step(memory, 1, grid));
    STALE(memory, pg_walk_load(memory, 8, 1, 0, 0), pg_walk_load(memory, 0, 1, 0, 0), pg_walk_step(memory, 1));
    STALE(memory, pg_landing_load(memory, 8, 1, 0, 0), pg_landing_load(memory, 0, 1, 0, 0), pg_landing_step(memory, 1));
    STALE(memory, pg_cuttings_load(memory, pizza, 2), pg_cuttings_load(memory, pizza, 0), pg_cuttings_next(memory, plan));
    STALE(memory, pg_counter_load(memory, pizza, 2), pg_counter_load(memory, pizza, 0), pg_counter_step(memory, 1));
    STALE(memory, pg_generator_load(memory, 1, 0, 0), pg_generator_load(memory, 1, 9, 0), pg_generator_step(memory, 1, puzzle));
    STALE(memory, pg_game_load(memory, puzzle), pg_game_load(memory, NULL), pg_game_grid(memory, grid));
    STALE(memory, pg_game_load(memory, puzzle), pg_game_restore(memory, bad, 81), pg_game_grid(memory, grid));
    STALE(pizza, pg_pizza_parse("AA", 2, pizza), pg_pizza_parse("B", 1, pizza), pg_cuttings_load(memory, pizza, 1));
    STALE(pizza, pg_pizza_parse("AA", 2, pizza), pg_pizza_from_rows(NULL, 1, 1, pizza), pg_cuttings_load(memory, pizza, 1));
    OK(pg_game_load(memory, puzzle));
    STALE(puzzle, pg_game_puzzle(memory, puzzle), pg_game_puzzle(NULL, puzzle), pg_puzzle_givens(puzzle, grid));
    STALE(puzzle, pg_game_puzzle(memory, puzzle), pg_search_puzzle(NULL, puzzle), pg_puzzle_givens(puzzle, grid));
    STALE(puzzle, pg_game_puzzle(memory, puzzle), pg_generator_step(NULL, 1, puzzle), pg_puzzle_givens(puzzle, grid));
}

// A refused load does not disturb work that is under way, or a copy of it.
void test_refused_loads(void) {
    pg_search *search = GUARDED(pg_search), *copy = GUARDED(pg_search);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    pg_game *game = GUARDED(pg_game);
    uint8_t *grid = *GUARDED(cells), *other = *GUARDED(cells);
    static const cells blank, bad = {10};
    static const uint8_t zeros[PG_SAVE_SIZE];

    OK(pg_search_load(search, blank));
    EXPECT(PG_PENDING, pg_search_step(search, 3, grid));
    memcpy(copy, search, sizeof *copy);
    EXPECT(PG_ERROR_DIGIT, pg_search_load(copy, bad));
    OK(pg_search_step(search, UINT32_MAX, grid));
    OK(pg_search_step(copy, UINT32_MAX, other));
    CHECK(memcmp(grid, other, 81) == 0);

    make_puzzle(GIVENS, puzzle);
    OK(pg_game_load(game, puzzle));
    OK(pg_game_set_digit(game, 0, 2, 1));
    EXPECT(PG_ERROR_SAVE_ZEROED, pg_game_restore(game, zeros, sizeof zeros));
    OK(pg_game_grid(game, grid));
    CHECK(grid[2] == 1);

    // The one refusal that comes after the work.
    CHECK(pg_sudoku_solve(search, grid, other) == PG_ERROR_NO_SOLUTION);
    EXPECT(PG_ERROR_NO_SOLUTION, pg_search_puzzle(search, puzzle));
    OK(pg_search_load(search, blank));
    OK(pg_search_step(search, UINT32_MAX, grid));
    CHECK(memcmp(grid, other, 81) == 0);
}

// Copies an object between the starts of its room, which are 4 bytes apart.
static void *hop(void *room, void *object, size_t size) {
    uint8_t *const from = object, *const to = (uint8_t *)room + (object == room ? 4 : 0);
    for (size_t step = 0; step < size; step++) {
        const size_t at = to < from ? step : size - 1 - step;
        ((volatile uint8_t *)to)[at] = from[at];
    }
    return to;
}

void test_moved_objects(void) {
    void *room = guarded(PG_LANDING_SIZE + 4), *object = room;
    void *pizza_room = guarded(PG_PIZZA_SIZE + 4), *pizza = pizza_room;
    double *chance = GUARDED(double);
    pg_plan *plan = GUARDED(pg_plan);

    OK(pg_walk_load(object, 25, 100, 12, 12));
    while (pg_walk_step(object = hop(room, object, PG_WALK_SIZE), 7) == PG_PENDING) {}
    for (int turn = 0; turn < 2; turn++) {
        object = hop(room, object, PG_WALK_SIZE);
        EXPECT(PG_ERROR_MOVES, pg_walk_load(object, 8, 65536, 0, 0));
        OK(pg_walk_survival(object, chance));
        CHECK(near(chance, 0.04742876069380137));
    }

    OK(pg_landing_load(object, 3, 2, 0, 0));
    while (pg_landing_step(object = hop(room, object, PG_LANDING_SIZE), 1) == PG_PENDING) {}
    OK(pg_landing_chance(object = hop(room, object, PG_LANDING_SIZE), 0, 2, chance));
    CHECK(near(chance, 0.015625));

    OK(pg_pizza_parse("...A/AA../....", 14, pizza));
    for (int turn = 0; turn < 2; turn++) {
        OK(pg_cuttings_load(object, pizza = hop(pizza_room, pizza, PG_PIZZA_SIZE), 3));
        int plans = 0;
        while (pg_cuttings_next(object = hop(room, object, PG_CUTTINGS_SIZE), plan) == PG_OK) plans++;
        CHECK(plans == 4);
    }
    EXPECT(PG_ERROR_MISALIGNED, pg_walk_load((void *)((uintptr_t)room + 2), 8, 1, 0, 0));
    EXPECT(PG_ERROR_MISALIGNED, pg_walk_survival(NULL, (void *)((uintptr_t)room + 2)));
}
