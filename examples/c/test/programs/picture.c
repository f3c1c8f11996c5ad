// Takes the arguments of picture.rs, and must print the same. It draws the changes after each key.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pocketgrid.h"

static pg_screen screen;

static void paint(uint16_t *frame, int x, int y, int width, int height, const uint16_t *pixels, int stride) {
    assert(x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= screen.width && y + height <= screen.height);
    for (int at = 0; at < width * height; at++) frame[(y + at / width) * screen.width + x + at % width] = pixels[at * stride];
}

static void fill_block(void *frame, int x, int y, int width, int height, uint16_t colour) {
    paint(frame, x, y, width, height, &colour, 0);
}

static void write_block(void *frame, int x, int y, int width, int height, const uint16_t *pixels) {
    assert(width * height <= PG_BLOCK_PIXELS);
    paint(frame, x, y, width, height, pixels, 1);
}

int main(int count, char **arguments) {
    static const char keys[] = "UDLRAB";
    static pg_app app;
    assert(count == 5);
    const bool is_one_bit = strcmp(arguments[3], "one-bit") == 0;
    const int width = atoi(arguments[1]), height = atoi(arguments[2]);
    uint16_t *frame = calloc((size_t)(width * height), sizeof *frame);
    for (int at = 0; at < width * height; at++) frame[at] = 0xBAD;
    screen = (pg_screen){width, height, is_one_bit ? PG_PIXELS_ONE_BIT : PG_PIXELS_RGB565, NULL, write_block, frame};

    pg_app_start(&app, NULL, 0, 2026);
    for (uint32_t second = 0;; second++) {
        pg_app_tick(&app, second);
        while (pg_app_step(&app, 1) == PG_PENDING) {}
        screen.fill = second % 3 == 2 ? NULL : fill_block;
        assert(pg_app_draw(&app, &screen) >= 0);
        if (!arguments[4][second]) break;
        pg_app_press(&app, (uint32_t)(strchr(keys, arguments[4][second]) - keys));
    }
    for (int at = 0; at < width * height; at++) {
        if (is_one_bit && frame[at] <= 1) putchar(".#"[frame[at]]);
        else printf("%04x", frame[at]);
        if ((at + 1) % width == 0) putchar('\n');
    }
    free(frame);
}
