// The pizza and the knight, against published answers.
#include "check.h"

void test_pizza_counts(void) {
    const uint64_t apples = (UINT64_C(1) << 50) - 1;
    uint64_t *full = guarded(51 * sizeof apples);
    for (int row = 0; row < 51; row++) memcpy(&full[row], &apples, sizeof apples);
    pg_pizza *pizza = GUARDED(pg_pizza);
    pg_counter *counter = GUARDED(pg_counter);
    uint32_t *ways = GUARDED(uint32_t);
    uint64_t *exact = GUARDED(uint64_t);

    UNLOADED(pg_pizza_ways(counter, pizza, 3, ways));
    UNLOADED(pg_pizza_ways_exact(counter, pizza, 3, exact));
    OK(pg_pizza_parse("A../AAA/... and more", 11, pizza));
    OK(pg_pizza_ways(counter, pizza, 3, ways));
    CHECK(*ways == 3);
    OK(pg_pizza_from_rows(full, 50, 50, pizza));
    OK(pg_pizza_ways(counter, pizza, 10, ways));
    OK(pg_pizza_ways_exact(counter, pizza, 10, exact));
    CHECK(*ways == 184014604 && *exact == UINT64_C(152772185084008));

    EXPECT(PG_ERROR_PIZZA, pg_pizza_parse("A../AA", 6, pizza));
    EXPECT(PG_ERROR_PIZZA, pg_pizza_parse("", 0, pizza));
    EXPECT(PG_ERROR_TEXT, pg_pizza_parse("AB", 2, pizza));
    EXPECT(PG_ERROR_TEXT, pg_pizza_parse("A\xff", 2, pizza));
    EXPECT(PG_ERROR_PIZZA, pg_pizza_from_rows(full, 51, 50, pizza));
    EXPECT(PG_ERROR_PIZZA, pg_pizza_from_rows(full, 50, 49, pizza));
    EXPECT(PG_ERROR_PIZZA, pg_pizza_from_rows(full, 50, 256 + 50, pizza));
    EXPECT(PG_ERROR_PIECES, pg_pizza_ways(counter, pizza, 0, ways));
    EXPECT(PG_ERROR_PIECES, pg_pizza_ways(counter, pizza, 256 + 3, ways));
    EXPECT(PG_ERROR_PIECES, pg_pizza_ways_exact(counter, pizza, 11, exact));
    EXPECT(PG_ERROR_MISALIGNED, pg_pizza_ways((pg_counter *)((uintptr_t)counter + 1), pizza, 3, ways));
    NULL_REFUSED(pg_pizza_parse(NULL, 1, pizza));
    NULL_REFUSED(pg_pizza_parse("A", 1, NULL));
    NULL_REFUSED(pg_pizza_from_rows(NULL, 1, 50, pizza));
    NULL_REFUSED(pg_pizza_from_rows(full, 1, 50, NULL));
    NULL_REFUSED(pg_pizza_ways(NULL, pizza, 3, ways));
    NULL_REFUSED(pg_pizza_ways(counter, NULL, 3, ways));
    NULL_REFUSED(pg_pizza_ways(counter, pizza, 3, NULL));
    NULL_REFUSED(pg_pizza_ways_exact(NULL, pizza, 3, exact));
    NULL_REFUSED(pg_pizza_ways_exact(counter, NULL, 3, exact));
    NULL_REFUSED(pg_pizza_ways_exact(counter, pizza, 3, NULL));
}

void test_counter(void) {
    pg_pizza *pizza = GUARDED(pg_pizza);
    pg_counter *counter = GUARDED(pg_counter);
    uint32_t *ways = GUARDED(uint32_t);
    uint64_t *exact = GUARDED(uint64_t);
    static uint64_t full[50];
    for (int row = 0; row < 50; row++) full[row] = (UINT64_C(1) << 50) - 1;

    UNLOADED(pg_counter_load(counter, pizza, 3));
    UNLOADED(pg_counter_step(counter, 1));
    UNLOADED(pg_counter_ways(counter, ways));
    UNLOADED(pg_counter_ways_exact(counter, exact));
    OK(pg_pizza_from_rows(full, 50, 50, pizza));
    OK(pg_counter_load(counter, pizza, 10));
    OK(pg_pizza_parse("A", 1, pizza));
    EXPECT(PG_PENDING, pg_counter_step(counter, 1));
    EXPECT(PG_PENDING, pg_counter_ways(counter, ways));
    EXPECT(PG_PENDING, pg_counter_ways_exact(counter, exact));
    EXPECT(PG_ERROR_PIECES, pg_counter_load(counter, pizza, 11));
    EXPECT(PG_DONE, pg_counter_step(counter, UINT32_MAX));
    OK(pg_counter_ways(counter, ways));
    OK(pg_counter_ways_exact(counter, exact));
    CHECK(*ways == 184014604 && *exact == UINT64_C(152772185084008));

    NULL_REFUSED(pg_counter_load(NULL, pizza, 3));
    NULL_REFUSED(pg_counter_load(counter, NULL, 3));
    NULL_REFUSED(pg_counter_step(NULL, 1));
    NULL_REFUSED(pg_counter_ways(counter, NULL));
    NULL_REFUSED(pg_counter_ways_exact(counter, NULL));
}

void test_pizza_plans(void) {
    pg_pizza *pizza = GUARDED(pg_pizza);
    pg_cuttings *cuttings = GUARDED(pg_cuttings);
    pg_plan *plan = GUARDED(pg_plan);

    UNLOADED(pg_cuttings_load(cuttings, pizza, 3));
    UNLOADED(pg_cuttings_next(cuttings, plan));
    OK(pg_pizza_parse("...A/AA../....", 14, pizza));
    OK(pg_cuttings_load(cuttings, pizza, 3));
    UNLOADED(pg_cuttings_next((pg_cuttings *)pizza, plan));
    EXPECT(PG_ERROR_PIECES, pg_cuttings_load(cuttings, pizza, 11));
    NULL_REFUSED(pg_cuttings_load(NULL, pizza, 3));
    NULL_REFUSED(pg_cuttings_load(cuttings, NULL, 3));
    NULL_REFUSED(pg_cuttings_next(NULL, plan));
    NULL_REFUSED(pg_cuttings_next(cuttings, NULL));

    // h1 v1, then v1 h1, v1 v2 and v1 v3.
    static const pg_plan first = {3, {{false, 1}, {true, 1}}, {{0, 0, 1, 4}, {1, 0, 2, 1}, {1, 1, 2, 3}}};
    OK(pg_cuttings_next(cuttings, plan));
    CHECK(memcmp(plan, &first, sizeof first) == 0);
    for (int rest = 0; rest < 3; rest++) OK(pg_cuttings_next(cuttings, plan));
    EXPECT(PG_DONE, pg_cuttings_next(cuttings, plan));
}

void test_walk(void) {
    pg_walk *walk = GUARDED(pg_walk);
    double *answer = GUARDED(double);

    UNLOADED(pg_walk_step(walk, 1));
    UNLOADED(pg_walk_survival(walk, answer));
    UNLOADED(pg_walk_ln_survival(walk, answer));
    OK(pg_walk_load(walk, 25, 100, 12, 12));
    EXPECT(PG_PENDING, pg_walk_step(walk, 1));
    EXPECT(PG_PENDING, pg_walk_survival(walk, answer));
    EXPECT(PG_PENDING, pg_walk_ln_survival(walk, answer));
    EXPECT(PG_DONE, pg_walk_step(walk, UINT32_MAX));
    OK(pg_walk_survival(walk, answer));
    CHECK(near(answer, 0.04742876069380137));
    OK(pg_walk_load(walk, 8, 5000, 0, 0));
    EXPECT(PG_DONE, pg_walk_step(walk, UINT32_MAX));
    OK(pg_walk_ln_survival(walk, answer));
    CHECK(near(answer, -1430.72766970334));

    EXPECT(PG_ERROR_BOARD_SIZE, pg_walk_load(walk, 0, 1, 0, 0));
    EXPECT(PG_ERROR_BOARD_SIZE, pg_walk_load(walk, 256 + 8, 1, 0, 0));
    EXPECT(PG_ERROR_MOVES, pg_walk_load(walk, 8, 65536, 0, 0));
    EXPECT(PG_ERROR_OFF_BOARD, pg_walk_load(walk, 8, 1, 8, 0));
    EXPECT(PG_ERROR_OFF_BOARD, pg_walk_load(walk, 8, 1, 0, 256));
    NULL_REFUSED(pg_walk_load(NULL, 8, 1, 0, 0));
    NULL_REFUSED(pg_walk_step(NULL, 1));
    NULL_REFUSED(pg_walk_survival(NULL, answer));
    NULL_REFUSED(pg_walk_survival(walk, NULL));
    NULL_REFUSED(pg_walk_ln_survival(NULL, answer));
    NULL_REFUSED(pg_walk_ln_survival(walk, NULL));
}

void test_landing(void) {
    pg_landing *landing = GUARDED(pg_landing);
    double *chance = GUARDED(double);

    UNLOADED(pg_landing_step(landing, 1));
    UNLOADED(pg_landing_chance(landing, 0, 0, chance));
    OK(pg_landing_load(landing, 25, 100, 24, 24));
    EXPECT(PG_PENDING, pg_landing_step(landing, 1));
    EXPECT(PG_PENDING, pg_landing_chance(landing, 0, 0, chance));
    EXPECT(PG_DONE, pg_landing_step(landing, UINT32_MAX));
    OK(pg_landing_load(landing, 3, 2, 0, 0));
    EXPECT(PG_DONE, pg_landing_step(landing, UINT32_MAX));
    OK(pg_landing_chance(landing, 0, 2, chance));
    CHECK(*chance == 0.015625);

    EXPECT(PG_ERROR_BOARD_SIZE, pg_landing_load(landing, 26, 1, 0, 0));
    EXPECT(PG_ERROR_OFF_BOARD, pg_landing_chance(landing, 3, 0, chance));
    NULL_REFUSED(pg_landing_load(NULL, 8, 1, 0, 0));
    NULL_REFUSED(pg_landing_step(NULL, 1));
    NULL_REFUSED(pg_landing_chance(NULL, 0, 0, chance));
    NULL_REFUSED(pg_landing_chance(landing, 0, 0, NULL));
}
