#include "check.h"

enum { GUARD_SIZE = 16, GUARD = 0xA5, GARBAGE = 0x5C };

// The stack that the manual allows a call, by the first row that its name starts with.
static struct {
    const char *name;
    uint32_t limit, deepest;
    const char *deepest_call;
} stacks[] = {
    {.name = "pg_app_", .limit = 2304},
    {.name = "pg_game_hint", .limit = 1536},
    {.name = "pg_game_advice(", .limit = 1536},
    {.name = "", .limit = 1280},
};

static uint64_t arena_words[7 * 1024 / 8];
static uint8_t *const arena = (uint8_t *)arena_words;
static struct {
    size_t start, end;
} outputs[12];
static size_t output_count, arena_used, offset;
static uint32_t arena_before, passed, failed;

void check(bool holds, const char *what) {
    holds ? passed++ : failed++;
    if (holds) return;
    print("failed: ");
    print(what);
    print("\n");
}

void *guarded(size_t size) {
    const size_t start = (arena_used + GUARD_SIZE + PG_ALIGN - 1) / PG_ALIGN * PG_ALIGN + offset;
    CHECK(start + size + GUARD_SIZE <= sizeof arena_words);
    outputs[output_count].start = start;
    outputs[output_count++].end = arena_used = start + size;
    return memset(arena + start, GARBAGE, size);
}

// Only the bytes beside each output: reading all of the arena would take most of the tests' time.
static bool guards_are_whole(void) {
    for (size_t output = 0; output < output_count; output++)
        for (size_t step = 0; step < GUARD_SIZE; step++)
            if (arena[outputs[output].start - 1 - step] != GUARD || arena[outputs[output].end + step] != GUARD) return false;
    return true;
}

// FNV-1a. The micro:bit has no room for a second copy to compare with.
static uint32_t arena_hash(void) {
    uint32_t hash = 2166136261u;
    for (size_t at = 0; at < arena_used; at++) hash = (hash ^ arena[at]) * 16777619u;
    return hash;
}

void before_call(pg_status expected) {
    if (expected < 0) arena_before = arena_hash();
}

static bool starts_with(const char *text, const char *start) {
    while (*start && *start == *text) start++, text++;
    return !*start;
}

void after_call(uint32_t stack, pg_status got, pg_status expected, const char *call) {
    const bool may_write = expected >= 0;
    size_t row = 0;
    while (!starts_with(call, stacks[row].name)) row++;
    const uint32_t limit = stacks[row].limit;
    if (stack > stacks[row].deepest) stacks[row].deepest = stack, stacks[row].deepest_call = call;
    if (got != expected) print(pg_status_text(got));
    if (stack > limit) print_number(stack);
    check(got == expected && stack <= limit && guards_are_whole() &&
              (may_write || arena_hash() == arena_before),
          call);
}

bool near(const void *found, double expected) {
    double number;
    memcpy(&number, found, sizeof number);
    return number / expected > 1 - 1e-12 && number / expected < 1 + 1e-12;
}

bool holds_cells(const uint8_t grid[81], const char *cells) {
    for (int cell = 0; cell < 81; cell++)
        if (grid[cell] != (cells[cell] == '.' ? 0 : cells[cell] - '0')) return false;
    return true;
}

static void test_status_texts(void) {
    for (int32_t status = PG_ERROR_SCREEN_SIZE - 1; status <= PG_DONE; status++)
        for (int32_t other = status + 1; other <= PG_DONE; other++)
            CHECK(strcmp(pg_status_text(status), pg_status_text(other)) != 0);
    CHECK(strcmp(pg_status_text(PG_ERROR_NULL), "a pointer is null") == 0);
    CHECK(strcmp(pg_status_text(INT32_MIN), "unknown status") == 0);
}

int main(void) {
    static void (*const tests[])(void) = {
        test_status_texts, test_stale_objects, test_refused_loads, test_moved_objects,
        test_pizza_counts, test_counter, test_pizza_plans, test_walk, test_landing,
        test_solving, test_slices, test_generator, test_moves, test_hints, test_saves, test_made_up_save,
        test_cells, test_lending, test_following_marks, test_names, test_history, test_history_saves,
        test_grader, test_propagator, test_explainer, test_advice, test_partial_marks,
        test_lessons, test_lesson_text, test_tutor_in_a_game, test_copied_tutor,
        test_limited_tutor, test_lesson_under_partial_marks, test_mending,
        test_app_refusals, test_app_draws, test_app_saves,
    };
    // Every test runs twice: with all in the arena at a multiple of 8, and then 4 bytes further.
    for (offset = 0; offset <= 4; offset += 4)
        for (size_t test = 0; test < sizeof tests / sizeof *tests; test++) {
            memset(arena, GUARD, sizeof arena_words);
            output_count = arena_used = 0;
            tests[test]();
        }
    for (size_t row = 0; row < sizeof stacks / sizeof *stacks && stacks[row].deepest > 0; row++) {
        print_number(stacks[row].deepest);
        print(" bytes of stack: ");
        print(stacks[row].deepest_call);
        print("\n");
    }
    print_number(passed);
    print(" passed, ");
    print_number(failed);
    print(" failed\n");
    return failed > 0;
}
