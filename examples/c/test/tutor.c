// The tutor's lessons, as data and in words.
#include "check.h"

static pg_puzzle puzzle;

static int cell_of(const pg_statement *statement) { return statement->row * 9 + statement->column; }

// Whether both cannot be true, for the reason that the statement gives.
static bool are_rivals(const pg_statement *statement, int cell, int digit) {
    if (statement->link == PG_LINK_CELL) return cell == cell_of(statement) && digit != statement->digit;
    return digit == statement->digit && cell != cell_of(statement) && is_in_unit(cell, statement->unit) &&
           is_in_unit(cell_of(statement), statement->unit);
}

// A false statement needs one true rival, and a true one needs every rival false.
static bool follows(const pg_tutor *tutor, const pg_statement *statement, uint32_t index, const digit_sets candidates) {
    if (!(candidates[cell_of(statement)] & BIT(statement->digit))) return false;
    if (statement->link == PG_LINK_ASSUMED) return statement->premise_count == 0;
    for (int number = 0; number < statement->premise_count; number++) {
        pg_statement premise;
        if (statement->premises[number] >= index || pg_lesson_statement(tutor, statement->premises[number], &premise) ||
            premise.is_true == statement->is_true || !are_rivals(statement, cell_of(&premise), premise.digit))
            return false;
    }
    int rivals = 0;
    for (int cell = 0; cell < 81; cell++)
        for (int digit = 1; digit <= 9; digit++) rivals += candidates[cell] & BIT(digit) && are_rivals(statement, cell, digit);
    return statement->premise_count == (statement->is_true ? rivals : 1);
}

// Steps to the first lesson that is a chain.
static void find_chain(pg_tutor *tutor, const char *givens) {
    pg_statement first;
    make_puzzle(givens, &puzzle);
    OK(pg_tutor_load(tutor, &puzzle));
    while (pg_tutor_step(tutor, 50) != PG_DONE && pg_lesson_statement(tutor, 0, &first) == PG_DONE) {}
}

void test_lessons(void) {
    pg_tutor *tutor = GUARDED(pg_tutor);
    pg_advice *advice = GUARDED(pg_advice);
    pg_statement *statement = GUARDED(pg_statement);
    pg_game *game = GUARDED(pg_game);
    uint16_t *candidates = *GUARDED(digit_sets);
    uint8_t *solution = *GUARDED(cells), *rating = GUARDED(uint8_t), *hardest = GUARDED(uint8_t);
    char *text = guarded(8);

    UNLOADED(pg_tutor_step(tutor, 1));
    UNLOADED(pg_tutor_rating(tutor, rating, hardest));
    UNLOADED(pg_lesson_advice(tutor, advice));
    UNLOADED(pg_lesson_candidates(tutor, candidates));
    UNLOADED(pg_lesson_statement(tutor, 0, statement));
    make_puzzle(FORCED, &puzzle);
    OK(pg_puzzle_solution(&puzzle, solution));
    OK(pg_game_load(game, &puzzle));
    OK(pg_tutor_load(tutor, &puzzle));
    EXPECT(PG_PENDING, pg_tutor_step(tutor, 0));
    EXPECT(PG_DONE, pg_lesson_advice(tutor, advice));
    EXPECT(PG_DONE, pg_game_follow(game, tutor));
    EXPECT(PG_DONE, pg_tutor_rating(tutor, rating, hardest));

    int highest = 0, most_premises = 0;
    for (bool won = false; !won; pg_game_is_won(game, &won)) {
        OK(pg_tutor_step(tutor, UINT32_MAX));
        OK(pg_lesson_advice(tutor, advice));
        OK(pg_lesson_candidates(tutor, candidates));
        OK(pg_lesson_text(tutor, SIZE_MAX, text, 8));
        OK(pg_game_follow(game, tutor));
        check_logic(advice, candidates, solution);
        for (uint32_t index = 0; pg_lesson_statement(tutor, index, statement) == PG_OK; index++) {
            CHECK(follows(tutor, statement, index, candidates));
            if (statement->premise_count > most_premises) {
                OK(pg_lesson_statement(tutor, index, statement));
                most_premises = statement->premise_count;
            }
        }
        if (advice->rating > highest) highest = advice->rating;
        if (pg_lesson_advice(tutor, advice) != PG_OK) break;
    }
    EXPECT(PG_DONE, pg_tutor_step(tutor, UINT32_MAX));
    EXPECT(PG_DONE, pg_lesson_candidates(tutor, candidates));
    OK(pg_tutor_rating(tutor, rating, hardest));
    CHECK(*rating == highest && highest >= 85 && *hardest == PG_DYNAMIC_FORCING_CHAINS && most_premises > 1);

    NULL_REFUSED(pg_tutor_load(NULL, &puzzle));
    NULL_REFUSED(pg_tutor_step(NULL, 1));
    NULL_REFUSED(pg_tutor_rating(tutor, NULL, hardest));
    NULL_REFUSED(pg_tutor_rating(tutor, rating, NULL));
    NULL_REFUSED(pg_lesson_advice(tutor, NULL));
    NULL_REFUSED(pg_lesson_candidates(tutor, NULL));
    NULL_REFUSED(pg_lesson_statement(tutor, 0, NULL));
    STALE(tutor, pg_tutor_load(tutor, &puzzle), pg_tutor_load(tutor, NULL), pg_tutor_step(tutor, 1));
}

void test_lesson_text(void) {
    enum { ROOM = 2048, LINE = 21 };
    pg_tutor *tutor = GUARDED(pg_tutor);
    char *whole = guarded(ROOM), *line = guarded(LINE);

    UNLOADED(pg_lesson_text(tutor, 0, line, LINE));
    find_chain(tutor, CHAINED);
    OK(pg_lesson_text(tutor, 0, whole, ROOM));
    const size_t length = strlen(whole);
    CHECK(length > 100);
    size_t at = 0;
    for (; length - at >= LINE; at += LINE - 1) {
        EXPECT(PG_PENDING, pg_lesson_text(tutor, at, line, LINE));
        CHECK(strlen(line) == LINE - 1 && memcmp(line, whole + at, LINE - 1) == 0);
    }
    OK(pg_lesson_text(tutor, at, line, LINE));
    CHECK(strcmp(line, whole + at) == 0);
    OK(pg_lesson_text(tutor, length, line, LINE));
    CHECK(*line == 0);
    OK(pg_lesson_text(tutor, 0, whole, length + 1));
    EXPECT(PG_PENDING, pg_lesson_text(tutor, 0, whole, length));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_lesson_text(tutor, 0, line, 1));
    NULL_REFUSED(pg_lesson_text(tutor, 0, NULL, LINE));
}

void test_tutor_in_a_game(void) {
    pg_game *game = example_game(), *other = GUARDED(pg_game);
    pg_tutor *tutor = GUARDED(pg_tutor);
    uint8_t *grid = *GUARDED(cells), *rating = GUARDED(uint8_t), *hardest = GUARDED(uint8_t);
    pg_advice *advice = GUARDED(pg_advice);

    // r1c3 is 4.
    UNLOADED(pg_tutor_load_game(tutor, other, PG_MARKS_COMPLETE));
    OK(pg_game_set_marks(game, 0, 2, BIT(1)));
    EXPECT(PG_ERROR_MISTAKE, pg_tutor_load_game(tutor, game, PG_MARKS_COMPLETE));
    OK(pg_tutor_load_game(tutor, game, PG_MARKS_PARTIAL));
    OK(pg_game_set_digit(game, 0, 2, 1));
    EXPECT(PG_ERROR_MISTAKE, pg_tutor_load_game(tutor, game, PG_MARKS_PARTIAL));
    EXPECT(PG_ERROR_ENUM, pg_tutor_load_game(tutor, game, 2));

    // Only r9c1 is left, and it is 3.
    for (uint32_t cell = 0; cell < 81; cell++)
        if (cell != 72) pg_game_reveal(game, cell / 9, cell % 9);
    NULL_REFUSED(pg_tutor_load_game(NULL, game, PG_MARKS_COMPLETE));
    OK(pg_tutor_load_game(tutor, game, PG_MARKS_COMPLETE));
    OK(pg_tutor_step(tutor, UINT32_MAX));
    OK(pg_lesson_advice(tutor, advice));
    CHECK(advice->technique == PG_LAST_CELL && advice->row == 8 && advice->column == 0 && advice->digit == 3);
    make_puzzle(CHAINED, &puzzle);
    OK(pg_game_load(other, &puzzle));
    EXPECT(PG_ERROR_FOREIGN_LESSON, pg_game_follow(other, tutor));
    NULL_REFUSED(pg_game_follow(NULL, tutor));
    NULL_REFUSED(pg_game_follow(game, NULL));
    OK(pg_game_follow(game, tutor));
    OK(pg_game_grid(game, grid));
    CHECK(holds_cells(grid, SOLUTION));

    OK(pg_tutor_load_game(tutor, game, PG_MARKS_COMPLETE));
    EXPECT(PG_DONE, pg_tutor_step(tutor, 1));
    OK(pg_tutor_rating(tutor, rating, hardest));
    CHECK(*rating == 0 && *hardest == PG_NO_TECHNIQUE);
    STALE(tutor, pg_tutor_load(tutor, &puzzle), pg_tutor_load_game(tutor, NULL, 0), pg_tutor_step(tutor, 1));
}

void test_copied_tutor(void) {
    pg_tutor *tutor = GUARDED(pg_tutor);
    // Of the two, one needs a gap before its value and the other none.
    pg_tutor *copy = (void *)((uint8_t *)guarded(sizeof *copy + 4) + 4);
    char *words = guarded(200), *copied_words = guarded(200);

    find_chain(tutor, CHAINED);
    for (size_t at = 0; at < sizeof *copy; at++) ((volatile uint8_t *)copy)[at] = tutor->opaque[at];
    for (int lesson = 0; lesson < 3; lesson++) {
        CHECK(pg_lesson_text(tutor, 0, words, 200) == pg_lesson_text(copy, 0, copied_words, 200));
        CHECK(*words && strcmp(words, copied_words) == 0);
        OK(pg_tutor_step(tutor, UINT32_MAX));
        OK(pg_tutor_step(copy, UINT32_MAX));
    }
}
