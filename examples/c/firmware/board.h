// The little that these programs need of a board.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void print(const char *text);
void print_number(uint64_t number);

// Paints the stack below the caller's frame.
void paint_stack(void);

// How far below the caller's frame the stack has reached since it was painted.
uint32_t stack_reached(void);

#endif
