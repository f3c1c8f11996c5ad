// The host as a board. Its stack is not measured.
#include <inttypes.h>
#include <stdio.h>

#include "board.h"

void print(const char *text) { fputs(text, stdout); }
void print_number(uint64_t number) { printf("%" PRIu64, number); }
void paint_stack(void) {}
uint32_t stack_reached(void) { return 0; }
