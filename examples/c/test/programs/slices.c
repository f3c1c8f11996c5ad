// Counts the instructions of each load and each step(1) on QEMU's micro:bit, against the limit.
// The benchmark has the solvers' worst inputs; this shows that what C adds still fits.
#include "../check.h"

enum { LIMIT = 100000 };

// TIMER0 counts at 16 MHz, and an emulated instruction takes 1 ns.
#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0x000, CLEAR = 0x00c, CAPTURE = 0x040, BIT_MODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

static union {
    pg_counter counter;
    pg_walk walk;
    pg_landing landing;
    pg_search search;
    pg_generator generator;
    pg_grader grader;
    pg_propagator propagator;
    pg_tutor tutor;
    pg_explainer explainer;
    pg_app app;
    char rows[50][51];
} memory;

static uint32_t most;
static const char *slowest = "";
static bool was_refused;

static pg_status note(const char *call, pg_status status) {
    TIMER(CAPTURE) = 1;
    const uint32_t instructions = TIMER(CAPTURED) * 125 / 2;
    if (instructions > most) most = instructions, slowest = call;
    was_refused |= status < 0;
    return status;
}

#define COUNTED(call) (TIMER(CLEAR) = 1, note(#call, call))
#define TO_THE_END(load, step) \
    for (COUNTED(load); COUNTED(step) != PG_DONE && !was_refused;) {}
#define TO_THE_ANSWER(load, step) \
    for (COUNTED(load); COUNTED(step) == PG_PENDING;) {}

static void count_numbers(void) {
    static pg_pizza pizza;
    for (int row = 0; row < 50; row++)
        for (int column = 0; column <= 50; column++) memory.rows[row][column] = column < 50 ? 'A' : '/';
    COUNTED(pg_pizza_parse(*memory.rows, sizeof memory.rows - 1, &pizza));
    TO_THE_END(pg_counter_load(&memory.counter, &pizza, 10), pg_counter_step(&memory.counter, 1));
    TO_THE_END(pg_walk_load(&memory.walk, 25, 40, 3, 7), pg_walk_step(&memory.walk, 1));
    TO_THE_END(pg_landing_load(&memory.landing, 25, 20, 3, 7), pg_landing_step(&memory.landing, 1));
}

static void count_sudoku(const char *givens) {
    static cells grid, solution;
    static digit_sets sets;
    static pg_puzzle puzzle;
    static pg_game game;
    static pg_explanation why;
    pg_grade grade;
    COUNTED(pg_sudoku_parse(givens, 81, grid));
    TO_THE_END(pg_search_load(&memory.search, grid), pg_search_step(&memory.search, 1, solution));
    COUNTED(pg_search_puzzle(&memory.search, &puzzle));
    COUNTED(pg_sudoku_candidates(grid, sets));
    TO_THE_ANSWER(pg_propagator_load(&memory.propagator, sets), pg_propagator_step(&memory.propagator, 1, sets));
    TO_THE_ANSWER(pg_grader_load(&memory.grader, &puzzle), pg_grader_step(&memory.grader, 1, &grade));
    TO_THE_END(pg_explainer_load(&memory.explainer, &puzzle), pg_explainer_step(&memory.explainer, 1, &why));
    COUNTED(pg_game_load(&game, &puzzle));
    COUNTED(pg_game_fill_marks(&game));
    COUNTED(pg_tutor_load_game(&memory.tutor, &game, PG_MARKS_COMPLETE));
    TO_THE_END(pg_tutor_load(&memory.tutor, &puzzle), pg_tutor_step(&memory.tutor, 1));
    TO_THE_END(pg_generator_load(&memory.generator, 1, grade, PG_SYMMETRY_HALF_TURN),
               pg_generator_step(&memory.generator, 1, &puzzle));
}

// Deals a game, takes a hint, enters digits until the history is full, and resumes.
static void count_app(void) {
    static const pg_key keys[] = {PG_KEY_B, PG_KEY_A, PG_KEY_A, PG_KEY_A, PG_KEY_A};
    static uint8_t save[PG_APP_SAVE_SIZE];
    size_t length = 0;
    TO_THE_END(pg_app_start(&memory.app, NULL, 0, 1), pg_app_step(&memory.app, 1));
    for (size_t key = 0; key < sizeof keys / sizeof *keys; key++)
        TO_THE_END(pg_app_press(&memory.app, keys[key]), pg_app_step(&memory.app, 1));
    for (int move = 0; move < 1000; move++) {
        const pg_key entry[] = {PG_KEY_RIGHT, PG_KEY_A, move % 2 ? PG_KEY_UP : PG_KEY_DOWN, PG_KEY_A};
        for (int key = 0; key < 4; key++) TO_THE_END(pg_app_press(&memory.app, entry[key]), pg_app_step(&memory.app, 1));
    }
    COUNTED(pg_app_save(&memory.app, save, sizeof save, &length));
    was_refused |= length < PG_APP_SAVE_SIZE - 32; // the history is not full
    TO_THE_END(pg_app_start(&memory.app, save, length, 1), pg_app_step(&memory.app, 1));
}

int main(void) {
    TIMER(BIT_MODE) = 3; // 32 bits
    TIMER(PRESCALER) = 0;
    TIMER(START) = 1;
    count_numbers();
    count_sudoku(NO_SINGLE);
    count_sudoku(CHAINED);
    count_sudoku(FORCED);
    count_app();
    print("the longest slice takes ");
    print_number(most);
    print(" instructions: ");
    print(slowest);
    print(was_refused ? ", but a call was refused\n" : "\n");
    return was_refused || most == 0 || most > LIMIT;
}
