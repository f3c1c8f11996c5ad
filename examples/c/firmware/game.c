// The whole game on a 128x64 one-bit screen. A script stands in for the keys, and the last picture
// is printed. For your board, replace the functions above `main`.
#include <string.h>

#include "board.h"
#include "pocketgrid.h"

enum { WIDTH = 128, HEIGHT = 64 };

// As an SSD1306 keeps it: each byte is a column of 8 pixels.
static uint8_t frame[HEIGHT / 8][WIDTH];

static void set_pixel(int x, int y, bool is_ink) {
    frame[y / 8][x] = (uint8_t)((frame[y / 8][x] & ~(1 << y % 8)) | is_ink << y % 8);
}

static void fill_block(void *context, int x, int y, int width, int height, uint16_t colour) {
    (void)context;
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++) set_pixel(column, row, colour);
}

static void write_block(void *context, int x, int y, int width, int height, const uint16_t *pixels) {
    (void)context;
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++) set_pixel(column, row, *pixels++);
}

static void print_frame(void) {
    static char line[WIDTH + 2] = {[WIDTH] = '\n'};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) line[x] = frame[y / 8][x] >> y % 8 & 1 ? '#' : '.';
        print(line);
    }
}

// One key a second: it takes two hints, moves the cursor, and opens a third hint.
static const char script[] = "BAAAABAAAADRRULBAA";
static uint32_t seconds;

static bool next_key(pg_key *key) {
    if (!script[seconds]) return false;
    for (*key = PG_KEY_UP; "UDLRAB"[*key] != script[seconds]; ++*key) {}
    seconds++;
    return true;
}

// Stands in for a page of flash.
static uint8_t flash[PG_APP_SAVE_SIZE];

static bool store(const uint8_t *bytes, size_t length) { return memcpy(flash, bytes, length); }

int main(void) {
    static const pg_screen screen = {WIDTH, HEIGHT, PG_PIXELS_ONE_BIT, fill_block, write_block, NULL};
    static pg_app app;
    static uint8_t save[PG_APP_SAVE_SIZE];
    size_t length;
    pg_key key;

    pg_app_start(&app, flash, sizeof flash, 2026); // on a board, take the seed from the chip
    for (;;) {
        pg_app_tick(&app, seconds);
        const bool is_busy = pg_app_step(&app, 20) == PG_PENDING;
        if (pg_app_draw(&app, &screen) < 0) return 1; // on PG_OK, send `frame` to the screen
        if (pg_app_take_save_due(&app) == PG_OK) {
            pg_app_save(&app, save, sizeof save, &length);
            if (!store(save, length)) pg_app_save_failed(&app);
        }
        if (is_busy) continue; // only a script has to wait: keys may come at any time
        if (!next_key(&key)) break;
        pg_app_press(&app, key);
    }
    print_frame();
    return 0;
}
