// Play, hints and saves.
#include "check.h"

typedef uint8_t save[PG_SAVE_SIZE];
typedef char sentence[PG_HINT_TEXT_SIZE];

pg_game *example_game(void) {
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    pg_game *game = GUARDED(pg_game);
    UNLOADED(pg_game_load(game, puzzle));
    make_puzzle(GIVENS, puzzle);
    NULL_REFUSED(pg_game_load(NULL, puzzle));
    NULL_REFUSED(pg_game_load(game, NULL));
    OK(pg_game_load(game, puzzle));
    return game;
}

int sum(const cells flags) {
    int total = 0;
    for (int cell = 0; cell < 81; cell++) total += flags[cell];
    return total;
}

void test_moves(void) {
    pg_game *game = example_game(), *unloaded = GUARDED(pg_game);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    uint8_t *grid = *GUARDED(cells);
    uint16_t *marks = GUARDED(uint16_t);
    bool *won = GUARDED(bool);

    OK(pg_game_fill_marks(game));
    OK(pg_game_marks(game, 0, 2, marks));
    CHECK(*marks == (1 << 0 | 1 << 1 | 1 << 3));
    OK(pg_game_set_marks(game, 0, 2, 0x101));
    OK(pg_game_marks(game, 0, 2, marks));
    CHECK(*marks == 0x101);
    OK(pg_game_set_digit(game, 0, 2, 5));
    OK(pg_game_clashing(game, grid));
    CHECK(grid[0] && grid[2] && sum(grid) == 2);
    OK(pg_game_wrong(game, grid));
    CHECK(grid[2] && sum(grid) == 1);
    OK(pg_game_set_digit(game, 0, 2, 0));
    OK(pg_game_grid(game, grid));
    OK(pg_game_is_won(game, won));
    CHECK(holds_cells(grid, GIVENS) && !*won);
    for (uint32_t cell = 0; cell < 81; cell++) OK(pg_game_reveal(game, cell / 9, cell % 9));
    OK(pg_game_is_won(game, won));
    OK(pg_game_puzzle(game, puzzle));
    OK(pg_puzzle_givens(puzzle, grid));
    CHECK(holds_cells(grid, GIVENS) && *won);

    EXPECT(PG_ERROR_GIVEN, pg_game_set_digit(game, 0, 0, 1));
    EXPECT(PG_ERROR_GIVEN, pg_game_set_marks(game, 0, 0, 1));
    EXPECT(PG_ERROR_DIGIT, pg_game_set_digit(game, 0, 2, 10));
    EXPECT(PG_ERROR_DIGIT, pg_game_set_digit(game, 0, 2, 256));
    EXPECT(PG_ERROR_DIGIT, pg_game_set_marks(game, 0, 2, 1 << 9));
    EXPECT(PG_ERROR_OFF_BOARD, pg_game_set_digit(game, 9, 0, 1));
    EXPECT(PG_ERROR_OFF_BOARD, pg_game_set_marks(game, 0, 9, 1));
    EXPECT(PG_ERROR_OFF_BOARD, pg_game_marks(game, 256, 0, marks));
    EXPECT(PG_ERROR_OFF_BOARD, pg_game_reveal(game, 0, UINT32_MAX));
    for (int is_null = 0; is_null < 2; is_null++) {
        pg_game *bad = is_null ? NULL : unloaded;
        const pg_status refusal = is_null ? PG_ERROR_NULL : PG_ERROR_NOT_LOADED;
        EXPECT(refusal, pg_game_puzzle(bad, puzzle));
        EXPECT(refusal, pg_game_grid(bad, grid));
        EXPECT(refusal, pg_game_set_digit(bad, 0, 2, 1));
        EXPECT(refusal, pg_game_marks(bad, 0, 2, marks));
        EXPECT(refusal, pg_game_set_marks(bad, 0, 2, 1));
        EXPECT(refusal, pg_game_fill_marks(bad));
        EXPECT(refusal, pg_game_reveal(bad, 0, 2));
        EXPECT(refusal, pg_game_clashing(bad, grid));
        EXPECT(refusal, pg_game_wrong(bad, grid));
        EXPECT(refusal, pg_game_is_won(bad, won));
        EXPECT(refusal, pg_game_take_hint(bad));
    }
    NULL_REFUSED(pg_game_puzzle(game, NULL));
    NULL_REFUSED(pg_game_grid(game, NULL));
    NULL_REFUSED(pg_game_marks(game, 0, 2, NULL));
    NULL_REFUSED(pg_game_clashing(game, NULL));
    NULL_REFUSED(pg_game_wrong(game, NULL));
    NULL_REFUSED(pg_game_is_won(game, NULL));
}

// Takes every hint of a game, checks each against the solution, and tells which kinds it saw.
static unsigned follow_hints(pg_game *game, const cells solution, pg_hint *hint, char *text) {
    unsigned kinds = 0;
    for (bool won = false; !won; pg_game_is_won(game, &won)) {
        OK(pg_game_hint(game, hint, text, PG_HINT_TEXT_SIZE));
        OK(pg_game_take_hint(game));
        kinds |= 1u << hint->kind;
        unsigned removed = 0, removed_truth = 0;
        for (int cell = 0; cell < 81; cell++) {
            removed |= hint->removals[cell];
            removed_truth |= hint->removals[cell] & 1u << (solution[cell] - 1);
        }
        CHECK(!removed_truth && sum(hint->cells) > 0 && hint->digits && strlen(text) > 10);
        CHECK(hint->kind == PG_HINT_REMOVAL ? removed : solution[hint->row * 9 + hint->column] == hint->digit);
        CHECK((hint->kind == PG_HINT_REVEAL) == (hint->technique[0] == 0));
    }
    EXPECT(PG_DONE, pg_game_hint(game, hint, text, PG_HINT_TEXT_SIZE));
    EXPECT(PG_DONE, pg_game_take_hint(game));
    return kinds;
}

void test_hints(void) {
    static const char wrong[] = "the 1 in r1c3 is wrong";
    pg_game *game = example_game();
    pg_hint *hint = GUARDED(pg_hint);
    char *text = *GUARDED(sentence), *tight = guarded(sizeof wrong);

    OK(pg_game_set_marks(game, 0, 3, 1 << 1));
    OK(pg_game_set_digit(game, 0, 2, 1));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_game_hint(game, hint, tight, sizeof wrong - 1));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_game_hint(game, hint, tight, 0));
    NULL_REFUSED(pg_game_hint(NULL, hint, text, PG_HINT_TEXT_SIZE));
    NULL_REFUSED(pg_game_hint(game, NULL, text, PG_HINT_TEXT_SIZE));
    NULL_REFUSED(pg_game_hint(game, hint, NULL, PG_HINT_TEXT_SIZE));
    OK(pg_game_hint(game, hint, tight, sizeof wrong));
    CHECK(strcmp(tight, wrong) == 0 && hint->kind == PG_HINT_WRONG_DIGIT && hint->column == 2);
    OK(pg_game_take_hint(game));
    OK(pg_game_hint(game, hint, text, PG_HINT_TEXT_SIZE));
    CHECK(hint->kind == PG_HINT_ERASED_MARK && hint->column == 3 && hint->digit == 6);

    pg_generator *generator = GUARDED(pg_generator);
    pg_puzzle *puzzle = GUARDED(pg_puzzle);
    uint8_t *solution = *GUARDED(cells);
    unsigned kinds = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        OK(pg_generator_load(generator, seed, PG_DIABOLICAL, PG_SYMMETRY_NONE));
        OK(pg_generator_step(generator, UINT32_MAX, puzzle));
        OK(pg_puzzle_solution(puzzle, solution));
        OK(pg_game_load(game, puzzle));
        kinds |= follow_hints(game, solution, hint, text);
    }
    CHECK(kinds == (1 << PG_HINT_PLACEMENT | 1 << PG_HINT_REMOVAL | 1 << PG_HINT_REVEAL));
}

// CRC-32, bit by bit, over all that comes before it.
static void mend_checksum(save bytes) {
    uint32_t crc = UINT32_MAX;
    for (int bit = 0; bit < 194 * 8; bit++)
        crc = crc >> 1 ^ ((crc ^ bytes[bit / 8] >> bit % 8) & 1 ? 0xEDB88320u : 0);
    for (int byte = 0; byte < 4; byte++) bytes[194 + byte] = (uint8_t)(~crc >> 8 * byte);
}

void test_saves(void) {
    pg_game *game = example_game(), *restored = GUARDED(pg_game);
    uint8_t *bytes = *GUARDED(save), *grid = *GUARDED(cells);
    uint16_t *marks = GUARDED(uint16_t);

    OK(pg_game_set_digit(game, 0, 2, 1));
    OK(pg_game_set_marks(game, 0, 3, 0x22));
    UNLOADED(pg_game_save(restored, bytes, PG_SAVE_SIZE));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_game_save(game, bytes, PG_SAVE_SIZE - 1));
    OK(pg_game_save(game, bytes, PG_SAVE_SIZE));
    OK(pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    OK(pg_game_grid(restored, grid));
    OK(pg_game_marks(restored, 0, 3, marks));
    CHECK(grid[0] == 5 && grid[2] == 1 && *marks == 0x22);

    NULL_REFUSED(pg_game_save(NULL, bytes, PG_SAVE_SIZE));
    NULL_REFUSED(pg_game_save(game, NULL, PG_SAVE_SIZE));
    NULL_REFUSED(pg_game_restore(NULL, bytes, PG_SAVE_SIZE));
    NULL_REFUSED(pg_game_restore(restored, NULL, PG_SAVE_SIZE));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_game_restore(restored, bytes, PG_SAVE_SIZE - 1));
    bytes[2] = 2;
    EXPECT(PG_ERROR_SAVE_DAMAGED, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    mend_checksum(bytes);
    EXPECT(PG_ERROR_SAVE_VERSION, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    memset(bytes + 100, 0xFF, PG_SAVE_SIZE - 100);
    EXPECT(PG_ERROR_SAVE_CUT_OFF, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    memset(bytes, 0xFF, PG_SAVE_SIZE);
    EXPECT(PG_ERROR_SAVE_ERASED, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    memset(bytes, 0, PG_SAVE_SIZE);
    EXPECT(PG_ERROR_SAVE_ZEROED, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
    memset(bytes, 'x', PG_SAVE_SIZE);
    EXPECT(PG_ERROR_SAVE_FOREIGN, pg_game_restore(restored, bytes, PG_SAVE_SIZE));
}

// A right checksum on a puzzle without givens, where logic cannot trust that one solution remains.
void test_made_up_save(void) {
    pg_game *game = example_game();
    uint8_t *bytes = *GUARDED(save), *grid = *GUARDED(cells);

    OK(pg_game_save(game, bytes, PG_SAVE_SIZE));
    for (int at = 3; at < 194; at++) bytes[at] = at < 3 + 81 ? bytes[at] & 0xf0 : 0;
    mend_checksum(bytes);
    for (uint32_t marks = PG_MARKS_COMPLETE; marks <= PG_MARKS_PARTIAL; marks++) {
        OK(pg_game_restore(game, bytes, PG_SAVE_SIZE));
        // Each hint enters a digit or erases a mark.
        for (int hints = 0; hints < 81 * 9 && pg_game_take_advice(game, marks) == PG_OK; hints++) {}
        OK(pg_game_grid(game, grid));
        CHECK(holds_cells(grid, SOLUTION));
    }
}
