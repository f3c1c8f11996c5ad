// Undo and redo.
#include "check.h"

static pg_game before;

enum { SLOT_SIZE = (PG_HISTORY_SAVE_SIZE + 31) / 32 * 32 };

#define MOVE(call) \
    do { \
        memcpy(&before, game, sizeof before); \
        OK(call); \
        OK(pg_history_record(history, &before, game)); \
    } while (0)

static bool first_row_is(const pg_game *game, const char *row) {
    static cells grid;
    OK(pg_game_grid(game, grid));
    for (int column = 0; column < 9; column++)
        if (".123456789"[grid[column]] != row[column]) return false;
    return true;
}

// Marks, and then a right, a wrong and a right digit.
static void play(pg_history *history, pg_game *game) {
    OK(pg_history_load(history));
    MOVE(pg_game_fill_marks(game));
    MOVE(pg_game_set_digit(game, 0, 2, 4));
    MOVE(pg_game_set_digit(game, 0, 3, 2));
    MOVE(pg_game_set_digit(game, 0, 5, 8));
}

void test_history(void) {
    pg_game *game = example_game(), *unloaded = GUARDED(pg_game);
    pg_history *history = GUARDED(pg_history);
    uint16_t *marks = GUARDED(uint16_t);
    bool *can_undo = GUARDED(bool), *can_redo = GUARDED(bool);

    UNLOADED(pg_history_record(history, game, game));
    UNLOADED(pg_history_undo(history, game));
    play(history, game);
    EXPECT(PG_DONE, pg_history_redo(history, game));
    OK(pg_history_undo_mistakes(history, game));
    CHECK(first_row_is(game, "534.7...."));
    EXPECT(PG_DONE, pg_history_undo_mistakes(history, game));
    OK(pg_history_undo(history, game));
    OK(pg_history_undo(history, game));
    EXPECT(PG_DONE, pg_history_undo(history, game));
    OK(pg_history_record(history, game, game));
    OK(pg_history_can_undo(history, game, can_undo));
    OK(pg_history_can_redo(history, game, can_redo));
    OK(pg_game_marks(game, 0, 2, marks));
    CHECK(first_row_is(game, "53..7....") && *marks == 0 && !*can_undo && *can_redo);
    for (int move = 0; move < 4; move++) OK(pg_history_redo(history, game));
    OK(pg_history_can_undo(history, game, can_undo));
    OK(pg_history_can_redo(history, game, can_redo));
    CHECK(first_row_is(game, "534278...") && *can_undo && !*can_redo);

    UNLOADED(pg_history_record(history, unloaded, game));
    UNLOADED(pg_history_record(history, game, unloaded));
    UNLOADED(pg_history_redo(history, unloaded));
    UNLOADED(pg_history_can_undo(history, unloaded, can_undo));
    NULL_REFUSED(pg_history_load(NULL));
    NULL_REFUSED(pg_history_undo(history, NULL));
    NULL_REFUSED(pg_history_can_undo(history, game, NULL));
    NULL_REFUSED(pg_history_can_redo(NULL, game, can_redo));

    OK(pg_game_set_digit(game, 0, 6, 9));
    EXPECT(PG_DONE, pg_history_undo(history, game));
}

void test_history_saves(void) {
    pg_game *game = example_game(), *resumed = GUARDED(pg_game);
    pg_history *history = GUARDED(pg_history), *restored = GUARDED(pg_history);
    uint8_t *slot = guarded(SLOT_SIZE), *game_slot = guarded(256);
    size_t *length = GUARDED(size_t);

    UNLOADED(pg_history_save(history, game, slot, SLOT_SIZE, length));
    play(history, game);
    OK(pg_history_undo(history, game));
    OK(pg_game_save(game, game_slot, 256));
    OK(pg_history_save(history, game, slot, SLOT_SIZE, length));
    CHECK(*length == 21 + 3 * (51 + 3));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_history_save(history, game, slot, *length - 1, length));

    // Both slots end in garbage.
    OK(pg_game_restore(resumed, game_slot, 256));
    OK(pg_history_restore(restored, resumed, slot, SLOT_SIZE));
    EXPECT(PG_ERROR_SAVE_CUT_OFF, pg_history_restore(restored, resumed, slot, *length - 1));
    EXPECT(PG_ERROR_NOT_A_HISTORY, pg_history_restore(restored, resumed, game_slot, 256));
    OK(pg_history_redo(restored, resumed));
    CHECK(first_row_is(resumed, "534278..."));
    EXPECT(PG_ERROR_OTHER_GAME, pg_history_restore(restored, resumed, slot, SLOT_SIZE));
    slot[20] ^= 1;
    EXPECT(PG_ERROR_SAVE_DAMAGED, pg_history_restore(restored, game, slot, SLOT_SIZE));
    OK(pg_history_undo_mistakes(restored, resumed));
    CHECK(first_row_is(resumed, "534.7...."));

    NULL_REFUSED(pg_history_save(history, NULL, slot, SLOT_SIZE, length));
    NULL_REFUSED(pg_history_save(history, game, NULL, SLOT_SIZE, length));
    NULL_REFUSED(pg_history_save(history, game, slot, SLOT_SIZE, NULL));
    NULL_REFUSED(pg_history_restore(NULL, game, slot, SLOT_SIZE));
    NULL_REFUSED(pg_history_restore(restored, NULL, slot, SLOT_SIZE));
    NULL_REFUSED(pg_history_restore(restored, game, NULL, SLOT_SIZE));
    STALE(history, pg_history_load(history), pg_history_restore(history, game, slot, 0), pg_history_undo(history, game));
}
