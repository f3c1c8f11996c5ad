// Calls every function, and meets every refusal, on the host and on the boards.
//
// All outputs lie in one arena, between guard bytes. A call may change only the outputs that were
// made for it, and a refusal may change nothing at all.
#ifndef CHECK_H
#define CHECK_H

#include <string.h>

#include "../firmware/board.h"
#include "pocketgrid.h"

// Fresh memory of that type, full of garbage, with guard bytes on both sides.
#define GUARDED(type) ((type *)guarded(sizeof(type)))
void *guarded(size_t size);

// What the arena has no room for. Any test may write over it.
extern union scratch {
    pg_search search;
    uint8_t save[PG_APP_SAVE_SIZE];
} scratch;

#define CHECK(condition) check((condition), #condition)
void check(bool holds, const char *what);

// Checks the status, the guards, the stack taken and, unless the call had work to do, the arena.
#define EXPECT(status, call) \
    do { \
        before_call(status); \
        paint_stack(); \
        const pg_status got = (call); \
        after_call(stack_reached(), got, (status), #call); \
    } while (0)
#define OK(call) EXPECT(PG_OK, call)
#define NULL_REFUSED(call) EXPECT(PG_ERROR_NULL, call)
#define UNLOADED(call) EXPECT(PG_ERROR_NOT_LOADED, call)
void before_call(pg_status expected);
void after_call(uint32_t stack, pg_status got, pg_status expected, const char *call);

// As when a local lies where an earlier call's did: its front survives, and other calls have
// written over a word further in.
void *scribble(void *object, size_t at);

// The refusal changes the leftovers, which EXPECT would not allow.
#define STALE(object, load, refused_load, use) \
    do { \
        OK(load); \
        scribble(object, 40); \
        CHECK((refused_load) < 0); \
        UNLOADED(use); \
    } while (0)

// Whether the double there, which may lie at any multiple of 4, is as expected to 12 digits.
bool near(const void *found, double expected);

// Rated 4.2 (an XY-wing), 7.2 and 8.9 by Sukaku Explainer.
#define HARD ".........7...65.18.9....5.3....564.7.3.1.9...5.6.781....4..13..6......5..7......."
#define CHAINED ".........18........6....5.......29....965.427..51...6.9.62....8.....9..5...4876.."
#define FORCED ".5.2.183.2...8.6....45.......5.3..2.........6.16..5......45.371..............2.45"

// No single is left here, so the next digit takes several steps.
#define NO_SINGLE "2..963871836147952791528463.23.5.71...731452.1...7.63.3.....1.7.72..13...1.73.28."

// The example of Wikipedia's article on sudoku.
#define GIVENS "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
bool holds_cells(const uint8_t grid[81], const char *cells);
void make_puzzle(const char *cells, pg_puzzle *puzzle);
pg_game *example_game(void);

typedef uint8_t cells[81];
typedef uint16_t digit_sets[81];
int sum(const cells flags);
int box_of(int cell);
bool is_in_unit(int cell, pg_unit unit);
#define BIT(digit) (1u << ((digit) - 1))

// Checks that a step of logic agrees with the solution, and rests only on these candidates.
void check_logic(const pg_advice *advice, const digit_sets candidates, const cells solution);

void test_stale_objects(void), test_refused_loads(void), test_moved_objects(void);
void test_pizza_counts(void), test_pizza_plans(void), test_walk(void), test_landing(void);
void test_solving(void), test_slices(void), test_generator(void);
void test_counter(void), test_cells(void), test_lending(void), test_following_marks(void);
void test_names(void), test_grader(void), test_propagator(void), test_explainer(void);
void test_advice(void), test_partial_marks(void);
void test_lessons(void), test_lesson_text(void), test_tutor_in_a_game(void), test_copied_tutor(void);
void test_limited_tutor(void), test_lesson_under_partial_marks(void), test_mending(void);
void test_app_refusals(void), test_app_draws(void), test_app_saves(void);
void test_history(void), test_history_saves(void);
void test_moves(void), test_hints(void), test_saves(void), test_made_up_save(void);

#endif
