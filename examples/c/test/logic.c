// Grades, candidates and plain hints.
#include "check.h"

void test_grader(void) {
    static const char *const puzzles[] = {GIVENS, HARD, CHAINED};
    static const pg_grade grades[] = {PG_EASY, PG_HARD, PG_DIABOLICAL};
    pg_grader *grader = GUARDED(pg_grader);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    pg_grade *grade = GUARDED(pg_grade);

    UNLOADED(pg_grader_load(grader, puzzle));
    UNLOADED(pg_grader_step(grader, 1, grade));
    for (int index = 0; index < 3; index++) {
        make_puzzle(puzzles[index], puzzle);
        OK(pg_grader_load(grader, puzzle));
        EXPECT(PG_PENDING, pg_grader_step(grader, 1, grade));
        OK(pg_grader_step(grader, UINT32_MAX, grade));
        CHECK(*grade == grades[index]);
    }
    NULL_REFUSED(pg_grader_load(NULL, puzzle));
    NULL_REFUSED(pg_grader_step(grader, 1, NULL));
    STALE(grader, pg_grader_load(grader, puzzle), pg_grader_load(grader, NULL), pg_grader_step(grader, 1, grade));
}

void test_propagator(void) {
    pg_propagator *propagator = GUARDED(pg_propagator);
    uint8_t *grid = *GUARDED(cells);
    uint16_t *sets = *GUARDED(digit_sets);

    UNLOADED(pg_propagator_step(propagator, 1, sets));
    OK(pg_sudoku_parse(GIVENS, 81, grid));
    OK(pg_sudoku_candidates(grid, sets));
    CHECK(sets[0] == BIT(5) && sets[2] == (BIT(1) | BIT(2) | BIT(4)));
    OK(pg_propagator_load(propagator, sets));
    EXPECT(PG_PENDING, pg_propagator_step(propagator, 1, sets));
    OK(pg_propagator_step(propagator, UINT32_MAX, sets));
    for (int cell = 0; cell < 81; cell++) CHECK(sets[cell] == BIT(SOLUTION[cell] - '0'));

    // A naked pair in r1c1 and r1c9 clears their row, and nothing else. A third such cell is too many.
    for (int cell = 0; cell < 81; cell++) sets[cell] = cell == 0 || cell == 8 ? 0x003 : 0x1ff;
    OK(pg_propagator_load(propagator, sets));
    OK(pg_propagator_step(propagator, UINT32_MAX, sets));
    for (int cell = 1; cell < 81; cell++) CHECK(sets[cell] == (cell < 8 ? 0x1fc : cell == 8 ? 0x003 : 0x1ff));
    sets[4] = 0x003;
    OK(pg_propagator_load(propagator, sets));
    CHECK(pg_propagator_step(propagator, UINT32_MAX, sets) == PG_ERROR_NO_SOLUTION);
    EXPECT(PG_ERROR_NO_SOLUTION, pg_propagator_step(propagator, 1, sets));

    NULL_REFUSED(pg_sudoku_candidates(NULL, sets));
    NULL_REFUSED(pg_sudoku_candidates(grid, NULL));
    NULL_REFUSED(pg_propagator_load(NULL, sets));
    NULL_REFUSED(pg_propagator_step(propagator, 1, NULL));
    STALE(propagator, pg_propagator_load(propagator, sets), pg_propagator_load(propagator, NULL),
          pg_propagator_step(propagator, 1, sets));
    sets[80] = 0x200;
    EXPECT(PG_ERROR_DIGIT, pg_propagator_load(propagator, sets));
}

void test_explainer(void) {
    pg_explainer *explainer = GUARDED(pg_explainer);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    pg_explanation *why = GUARDED(pg_explanation);

    UNLOADED(pg_explainer_load(explainer, puzzle));
    UNLOADED(pg_explainer_step(explainer, 1, why));
    make_puzzle(NO_SINGLE, puzzle);
    OK(pg_explainer_load(explainer, puzzle));
    EXPECT(PG_PENDING, pg_explainer_step(explainer, 1, why));
    NULL_REFUSED(pg_explainer_step(explainer, UINT32_MAX, NULL));
    OK(pg_explainer_step(explainer, UINT32_MAX, why));
    EXPECT(PG_DONE, pg_explainer_step(explainer, 1, why));

    static cells solution;
    static char name[PG_NAME_SIZE];
    OK(pg_puzzle_solution(puzzle, solution));
    OK(pg_technique_name(why->technique, name, sizeof name));
    const char placement[] = {' ', 'r', '1' + why->row, 'c', '1' + why->column, '=', '0' + why->digit, ':'};
    CHECK(solution[why->row * 9 + why->column] == why->digit && why->technique > PG_NAKED_SINGLE && !why->omitted);
    CHECK(!memcmp(why->text, name, strlen(name)) && !memcmp(why->text + strlen(name), placement, sizeof placement));

    make_puzzle(SOLUTION, puzzle);
    OK(pg_explainer_load(explainer, puzzle));
    EXPECT(PG_DONE, pg_explainer_step(explainer, UINT32_MAX, why));
    NULL_REFUSED(pg_explainer_load(NULL, puzzle));
    STALE(explainer, pg_explainer_load(explainer, puzzle), pg_explainer_load(explainer, NULL),
          pg_explainer_step(explainer, 1, why));
}

bool is_in_unit(int cell, pg_unit unit) {
    return unit.index == (unit.kind == PG_BOX ? box_of(cell) : unit.kind == PG_ROW ? cell / 9 : cell % 9);
}

void check_logic(const pg_advice *advice, const digit_sets candidates, const cells solution) {
    const int placed = advice->row * 9 + advice->column;
    int removing = 0, pivots = 0, ends = 0, faults = 0;
    for (int cell = 0; cell < 81; cell++) {
        const unsigned named = advice->removals[cell] | advice->pivots[cell] | advice->ends[cell] | advice->members[cell];
        faults += named & ~candidates[cell] || advice->removals[cell] & BIT(solution[cell]);
        removing += advice->removals[cell] != 0;
        pivots += advice->pivots[cell] != 0;
        ends += advice->ends[cell] != 0;
    }
    CHECK(!faults && advice->technique != PG_NO_TECHNIQUE && advice->rating >= 10);
    CHECK(advice->kind == PG_HINT_REMOVAL ? removing : solution[placed] == advice->digit);

    if (advice->technique == PG_HIDDEN_SINGLE_IN_BOX) CHECK(advice->rating == 12 && advice->base[PG_BOX][box_of(placed)]);
    if (advice->technique == PG_XY_WING) CHECK(advice->rating == 42 && pivots == 1 && ends == 2);
    if (advice->technique != PG_POINTING) return;
    // The pattern lies in the base and the cover, and what is removed in the cover alone.
    for (int cell = 0; cell < 81; cell++) {
        bool in_base = false, in_cover = false;
        for (int unit = 0; unit < 27; unit++) {
            in_base |= advice->base[unit / 9][unit % 9] && is_in_unit(cell, (pg_unit){unit / 9, unit % 9});
            in_cover |= advice->cover[unit / 9][unit % 9] && is_in_unit(cell, (pg_unit){unit / 9, unit % 9});
        }
        faults += (advice->members[cell] && !(in_base && in_cover)) || (advice->removals[cell] && (in_base || !in_cover));
    }
    CHECK(!faults);
}

// Takes every piece of advice in a hard puzzle, and tells whether one was an XY-wing.
static bool win(pg_game *game, pg_marks marks, const cells solution, pg_advice *advice, char *text) {
    static digit_sets candidates;
    bool saw_wing = false;
    for (bool won = false; !won; pg_game_is_won(game, &won)) {
        OK(pg_game_advice(game, marks, advice, text, PG_HINT_TEXT_SIZE));
        OK(pg_game_advice_candidates(game, marks, candidates));
        OK(pg_game_take_advice(game, marks));
        check_logic(advice, candidates, solution);
        saw_wing |= advice->technique == PG_XY_WING;
    }
    EXPECT(PG_DONE, pg_game_advice(game, marks, advice, text, PG_HINT_TEXT_SIZE));
    EXPECT(PG_DONE, pg_game_take_advice(game, marks));
    return saw_wing;
}

static pg_game *hard_game(cells solution) {
    static pg_puzzle puzzle;
    pg_game *game = GUARDED(pg_game);
    make_puzzle(HARD, &puzzle);
    OK(pg_puzzle_solution(&puzzle, solution));
    OK(pg_game_load(game, &puzzle));
    return game;
}

void test_advice(void) {
    uint8_t *solution = *GUARDED(cells);
    pg_game *game = hard_game(solution), *unloaded = GUARDED(pg_game);
    pg_advice *advice = GUARDED(pg_advice);
    uint16_t *sets = *GUARDED(digit_sets);
    char *text = guarded(PG_HINT_TEXT_SIZE);

    EXPECT(PG_ERROR_SHORT_BUFFER, pg_game_advice(game, PG_MARKS_COMPLETE, advice, text, 10));
    EXPECT(PG_ERROR_ENUM, pg_game_advice(game, 2, advice, text, PG_HINT_TEXT_SIZE));
    EXPECT(PG_ERROR_ENUM, pg_game_advice_candidates(game, 2, sets));
    EXPECT(PG_ERROR_ENUM, pg_game_take_advice(game, 256));
    UNLOADED(pg_game_advice(unloaded, PG_MARKS_COMPLETE, advice, text, PG_HINT_TEXT_SIZE));
    UNLOADED(pg_game_advice_candidates(unloaded, PG_MARKS_COMPLETE, sets));
    UNLOADED(pg_game_take_advice(unloaded, PG_MARKS_COMPLETE));
    NULL_REFUSED(pg_game_advice(game, PG_MARKS_COMPLETE, NULL, text, PG_HINT_TEXT_SIZE));
    NULL_REFUSED(pg_game_advice(game, PG_MARKS_COMPLETE, advice, NULL, PG_HINT_TEXT_SIZE));
    NULL_REFUSED(pg_game_advice_candidates(game, PG_MARKS_COMPLETE, NULL));

    OK(pg_game_set_digit(game, 0, 1, 7));
    OK(pg_game_advice(game, PG_MARKS_COMPLETE, advice, text, PG_HINT_TEXT_SIZE));
    CHECK(advice->kind == PG_HINT_WRONG_DIGIT && advice->row == 0 && advice->column == 1 && advice->digit == 7);
    CHECK(advice->technique == PG_NO_TECHNIQUE && strcmp(text, "the 7 in r1c2 is wrong") == 0);
    OK(pg_game_take_advice(game, PG_MARKS_COMPLETE));
    CHECK(win(game, PG_MARKS_COMPLETE, solution, advice, text));
}

void test_partial_marks(void) {
    uint8_t *solution = *GUARDED(cells);
    pg_game *game = hard_game(solution);
    pg_advice *advice = GUARDED(pg_advice);
    char *text = guarded(PG_HINT_TEXT_SIZE);

    OK(pg_game_set_marks(game, 0, 0, BIT(solution[0] % 9 + 1)));
    OK(pg_game_advice(game, PG_MARKS_COMPLETE, advice, text, PG_HINT_TEXT_SIZE));
    CHECK(advice->kind == PG_HINT_ERASED_MARK && advice->digit == solution[0]);
    win(game, PG_MARKS_PARTIAL, solution, advice, text);
}
