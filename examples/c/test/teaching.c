// A tutor beside a player: what it may teach, what its lessons do to the marks, and mistakes.
#include "check.h"

static pg_puzzle puzzle;

// The techniques of all the lessons that the tutor has left.
static pg_techniques taught(pg_tutor *tutor, pg_advice *advice) {
    pg_techniques techniques = 0;
    while (pg_tutor_step(tutor, UINT32_MAX) == PG_OK && pg_lesson_advice(tutor, advice) == PG_OK)
        techniques |= PG_TECHNIQUE_BIT(advice->technique);
    return techniques;
}

void test_limited_tutor(void) {
    const pg_techniques two = PG_TECHNIQUE_BIT(PG_HIDDEN_SINGLE_IN_BOX) | PG_TECHNIQUE_BIT(PG_POINTING);
    const pg_techniques finned =
        PG_TECHNIQUE_BIT(PG_FINNED_X_WING) | PG_TECHNIQUE_BIT(PG_FINNED_SWORDFISH) | PG_TECHNIQUE_BIT(PG_FINNED_JELLYFISH);
    pg_tutor *tutor = GUARDED(pg_tutor);
    pg_advice *advice = GUARDED(pg_advice);

    UNLOADED(pg_tutor_limit(tutor, two));
    make_puzzle(HARD, &puzzle);
    OK(pg_tutor_load(tutor, &puzzle));
    OK(pg_tutor_step(tutor, UINT32_MAX));
    EXPECT(PG_ERROR_ENUM, pg_tutor_limit(tutor, PG_TECHNIQUE_BIT(PG_NO_TECHNIQUE)));
    EXPECT(PG_ERROR_ENUM, pg_tutor_limit(tutor, two | PG_TECHNIQUE_BIT(PG_TECHNIQUE_COUNT)));
    NULL_REFUSED(pg_tutor_limit(NULL, two));
    OK(pg_tutor_limit(tutor, two));
    EXPECT(PG_DONE, pg_lesson_advice(tutor, advice));
    CHECK(taught(tutor, advice) == two);

    OK(pg_tutor_load(tutor, &puzzle));
    CHECK(taught(tutor, advice) & PG_TECHNIQUE_BIT(PG_XY_WING));

    // The highest bits reach the tutor too.
    CHECK((PG_TECHNIQUES_ALL ^ PG_TECHNIQUES_RATED) == finned);
    make_puzzle(NO_SINGLE, &puzzle);
    OK(pg_tutor_load(tutor, &puzzle));
    OK(pg_tutor_limit(tutor, PG_TECHNIQUE_BIT(PG_FINNED_X_WING)));
    CHECK(taught(tutor, advice) == PG_TECHNIQUE_BIT(PG_FINNED_X_WING));
}

static int count_marks(const pg_game *game) {
    int count = 0;
    for (uint32_t cell = 0; cell < 81; cell++) {
        uint16_t marks = 0;
        pg_game_marks(game, cell / 9, cell % 9, &marks);
        for (; marks; marks >>= 1) count += marks & 1;
    }
    return count;
}

void test_lesson_under_partial_marks(void) {
    static const char played[] = "7..9.4.81.917.84..486315972865491..7..425789692783615467854..19.4.179..8..968.74.";
    pg_game *game = GUARDED(pg_game);
    pg_tutor *tutor = GUARDED(pg_tutor);
    pg_advice *advice = GUARDED(pg_advice);

    make_puzzle(".....4.....17.8......31..7.86...........5..9.9.78..15.6...4..19.4......8..9...7..", &puzzle);
    OK(pg_game_load(game, &puzzle));
    for (uint32_t cell = 0; cell < 81; cell++)
        if (played[cell] != '.') pg_game_reveal(game, cell / 9, cell % 9);
    OK(pg_game_set_marks(game, 7, 6, BIT(2)));
    OK(pg_tutor_load_game(tutor, game, PG_MARKS_PARTIAL));
    OK(pg_tutor_step(tutor, UINT32_MAX));
    OK(pg_lesson_advice(tutor, advice));
    CHECK(advice->removals[7 * 9 + 6] & BIT(2));

    // While r1c2 holds a second 7, the lesson does not fit.
    OK(pg_game_set_digit(game, 0, 1, 7));
    EXPECT(PG_ERROR_FOREIGN_LESSON, pg_game_follow(game, tutor));
    OK(pg_game_set_digit(game, 0, 1, 0));
    OK(pg_game_follow(game, tutor));
    CHECK(count_marks(game) == 0);
}

void test_mending(void) {
    pg_game *game = example_game();
    pg_mistake *mistake = GUARDED(pg_mistake);
    uint8_t *grid = *GUARDED(cells);
    uint16_t *marks = GUARDED(uint16_t);

    // r1c3 is 4, and r9c2 is 4.
    OK(pg_game_set_marks(game, 0, 2, BIT(1)));
    OK(pg_game_set_digit(game, 8, 1, 5));
    EXPECT(PG_ERROR_ENUM, pg_game_mend(game, 2, mistake));
    NULL_REFUSED(pg_game_mend(game, PG_MARKS_COMPLETE, NULL));
    NULL_REFUSED(pg_game_mend(NULL, PG_MARKS_COMPLETE, mistake));

    OK(pg_game_mend(game, PG_MARKS_COMPLETE, mistake));
    CHECK(mistake->kind == PG_HINT_WRONG_DIGIT && mistake->row == 8 && mistake->column == 1 && mistake->digit == 5);
    OK(pg_game_grid(game, grid));
    CHECK(holds_cells(grid, GIVENS));

    EXPECT(PG_DONE, pg_game_mend(game, PG_MARKS_PARTIAL, mistake));
    OK(pg_game_mend(game, PG_MARKS_COMPLETE, mistake));
    CHECK(mistake->kind == PG_HINT_ERASED_MARK && mistake->row == 0 && mistake->column == 2 && mistake->digit == 4);
    OK(pg_game_marks(game, 0, 2, marks));
    CHECK(*marks == (BIT(1) | BIT(4)));
    EXPECT(PG_DONE, pg_game_mend(game, PG_MARKS_COMPLETE, mistake));
}
