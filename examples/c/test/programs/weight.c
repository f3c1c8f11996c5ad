// A program that only solves sudoku, or with -DNOTHING does not even that.
#include "pocketgrid.h"

int main(void) {
#ifdef NOTHING
    return 0;
#else
    static pg_search search;
    static uint8_t grid[81];
    static const char cells[] = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    return pg_sudoku_parse(cells, 81, grid) || pg_sudoku_solve(&search, grid, grid) || grid[2] != 4;
#endif
}
