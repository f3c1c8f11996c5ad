// The whole game's calls. check.sh compares its pictures with Rust's.
#include "check.h"

static uint8_t *const save = scratch.save;
static pg_game game;
static cells grid, before;

static struct painted {
    uint32_t filled, written;
} painted;

static void count_fill(void *counts, int x, int y, int width, int height, uint16_t colour) {
    (void)x, (void)y, (void)colour;
    ((struct painted *)counts)->filled += (uint32_t)(width * height);
}

static void count_write(void *counts, int x, int y, int width, int height, const uint16_t *pixels) {
    (void)x, (void)y, (void)pixels;
    ((struct painted *)counts)->written += (uint32_t)(width * height);
}

static const pg_screen oled = {128, 64, PG_PIXELS_ONE_BIT, count_fill, count_write, &painted};

// How many pixels a draw paints.
static uint32_t draw(pg_app *app, const pg_screen *screen, pg_status status) {
    painted = (struct painted){0, 0};
    EXPECT(status, pg_app_draw(app, screen));
    return painted.filled + painted.written;
}

static void settle(pg_app *app) { EXPECT(PG_DONE, pg_app_step(app, UINT32_MAX)); }

static void press(pg_app *app, pg_key key) {
    OK(pg_app_press(app, key));
    settle(app);
}

static void read_grid(const pg_app *app, cells into) {
    OK(pg_app_game(app, &game));
    OK(pg_game_grid(&game, into));
}

static pg_app *app_with_example(void) {
    pg_app *app = GUARDED(pg_app);
    OK(pg_app_start(app, NULL, 0, 1));
    OK(pg_sudoku_parse(GIVENS, 81, grid));
    OK(pg_app_offer(app, grid));
    settle(app);
    return app;
}

void test_app_refusals(void) {
    pg_app *app = GUARDED(pg_app);
    size_t *length = GUARDED(size_t);

    memset(grid, 0, sizeof grid);
    UNLOADED(pg_app_set_today(app, 1));
    UNLOADED(pg_app_press(app, PG_KEY_A));
    UNLOADED(pg_app_tick(app, 1));
    UNLOADED(pg_app_step(app, 1));
    UNLOADED(pg_app_pause(app));
    UNLOADED(pg_app_offer(app, grid));
    UNLOADED(pg_app_game(app, &game));
    UNLOADED(pg_app_take_save_due(app));
    UNLOADED(pg_app_save(app, save, PG_APP_SAVE_SIZE, length));
    UNLOADED(pg_app_save_failed(app));
    UNLOADED(pg_app_draw(app, &oled));
    UNLOADED(pg_app_forget_screen(app));
    NULL_REFUSED(pg_app_start(NULL, NULL, 0, 1));
    STALE(app, pg_app_start(app, NULL, 0, 1), pg_app_start(app, NULL, 1, 1), pg_app_step(app, 1));

    OK(pg_app_start(app, NULL, 0, 1));
    EXPECT(PG_PENDING, pg_app_step(app, 1));
    EXPECT(PG_DONE, pg_app_game(app, &game));
    NULL_REFUSED(pg_app_game(app, NULL));
    EXPECT(PG_ERROR_ENUM, pg_app_press(app, PG_KEY_B + 1));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_app_save(app, save, PG_APP_SAVE_SIZE - 1, length));
    NULL_REFUSED(pg_app_save(app, NULL, PG_APP_SAVE_SIZE, length));
    NULL_REFUSED(pg_app_save(app, save, PG_APP_SAVE_SIZE, NULL));
    grid[0] = 10;
    EXPECT(PG_ERROR_DIGIT, pg_app_offer(app, grid));

    NULL_REFUSED(pg_app_draw(app, NULL));
    static const struct {
        pg_screen screen;
        pg_status status;
    } bad[] = {
        {{128, 64, PG_PIXELS_ONE_BIT, count_fill, NULL, &painted}, PG_ERROR_NULL},
        {{128, 64, PG_PIXELS_RGB565 + 1, count_fill, count_write, &painted}, PG_ERROR_ENUM},
        {{127, 64, PG_PIXELS_ONE_BIT, count_fill, count_write, &painted}, PG_ERROR_SCREEN_SIZE},
        {{0, 0, PG_PIXELS_ONE_BIT, count_fill, count_write, &painted}, PG_ERROR_SCREEN_SIZE},
        {{128, -64, PG_PIXELS_ONE_BIT, count_fill, count_write, &painted}, PG_ERROR_SCREEN_SIZE},
        {{8193, 64, PG_PIXELS_RGB565, count_fill, count_write, &painted}, PG_ERROR_SCREEN_SIZE},
    };
    for (size_t at = 0; at < sizeof bad / sizeof *bad; at++) CHECK(draw(app, &bad[at].screen, bad[at].status) == 0);
}

void test_app_draws(void) {
    static const pg_screen colour = {128, 64, PG_PIXELS_RGB565, NULL, count_write, &painted};
    static const pg_screen tall = {64, 128, PG_PIXELS_RGB565, NULL, count_write, &painted};
    enum { WHOLE = 128 * 64 };
    pg_app *app = app_with_example();

    CHECK(draw(app, &oled, PG_OK) == WHOLE && painted.filled > 0 && painted.written > 0);
    CHECK(draw(app, &oled, PG_DONE) == 0);
    press(app, PG_KEY_RIGHT);
    CHECK(draw(app, &oled, PG_OK) < WHOLE / 2);
    OK(pg_app_forget_screen(app));
    CHECK(draw(app, &oled, PG_OK) == WHOLE);
    CHECK(draw(app, &colour, PG_OK) == WHOLE && draw(app, &tall, PG_OK) == WHOLE);

    // Each of these shows.
    OK(pg_app_tick(app, 0));
    OK(pg_app_tick(app, 61));
    draw(app, &tall, PG_OK);
    press(app, PG_KEY_B);
    press(app, PG_KEY_UP);
    press(app, PG_KEY_UP);
    press(app, PG_KEY_A);
    draw(app, &tall, PG_OK);
    OK(pg_app_set_today(app, 20000));
    draw(app, &tall, PG_OK);
    OK(pg_app_pause(app));
    draw(app, &tall, PG_OK);
    OK(pg_app_save_failed(app));
    draw(app, &tall, PG_OK);
}

void test_app_saves(void) {
    pg_app *app = app_with_example();
    size_t length = 0;

    read_grid(app, grid);
    CHECK(holds_cells(grid, GIVENS));
    OK(pg_app_take_save_due(app));
    EXPECT(PG_DONE, pg_app_take_save_due(app));

    // The menu opens on Hint, which is taken in three stages.
    press(app, PG_KEY_B);
    for (int stage = 0; stage <= 3; stage++) press(app, PG_KEY_A);
    read_grid(app, before);
    CHECK(sum(before) > sum(grid));
    OK(pg_app_take_save_due(app));
    OK(pg_app_save(app, save, PG_APP_SAVE_SIZE, &length));
    CHECK(length > PG_SAVE_SIZE && length < PG_APP_SAVE_SIZE);

    memset(save + length, 0xFF, PG_APP_SAVE_SIZE - length);
    for (int is_padded = 0; is_padded <= 1; is_padded++) {
        OK(pg_app_start(app, save, is_padded ? PG_APP_SAVE_SIZE : length, 2));
        settle(app);
        read_grid(app, grid);
        CHECK(memcmp(grid, before, sizeof grid) == 0);
    }
}
