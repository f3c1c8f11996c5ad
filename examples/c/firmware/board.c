// Start-up, output and exit for a Cortex-M or a RISC-V under QEMU, through semihosting.
#include "board.h"

#include <string.h>

#ifdef __riscv
#include "riscv.h"
#else
#include "cortex_m.h"
#endif

enum { SYS_OPEN = 0x01, SYS_WRITE = 0x05, SYS_EXIT_EXTENDED = 0x20 };
enum { OPEN_FOR_WRITING = 4, APPLICATION_EXIT = 0x20026 };
#define PAINT 0xC0FFEE11u

extern uint32_t stack_floor[];
extern char data_image[], data_start[], data_end[], bss_start[], bss_end[];
int main(void);

static uintptr_t standard_output;

static uintptr_t semihost(uintptr_t operation, uintptr_t first, uintptr_t second, uintptr_t third) {
    const uintptr_t arguments[] = {first, second, third};
    return call_host(operation, arguments);
}

static void stop(int status) { semihost(SYS_EXIT_EXTENDED, APPLICATION_EXIT, (uintptr_t)status, 0); }

void print(const char *text) { semihost(SYS_WRITE, standard_output, (uintptr_t)text, strlen(text)); }

void print_number(uint64_t number) {
    char digits[21] = {0}, *first = &digits[20];
    do {
        *--first = (char)('0' + number % 10);
    } while (number /= 10);
    print(first);
}

void paint_stack(void) {
    const uint32_t *const in_use = stack_pointer();
    for (volatile uint32_t *word = stack_floor; word < in_use; word++) *word = PAINT;
}

uint32_t stack_reached(void) {
    // The caller's own frame may hold older paint.
    const uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa();
    const volatile uint32_t *word = stack_floor;
    while ((uintptr_t)word < frame && *word == PAINT) word++;
    return (uint32_t)(frame - (uintptr_t)word);
}

void reset(void) {
    set_up_chip();
    memcpy(data_start, data_image, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    standard_output = semihost(SYS_OPEN, (uintptr_t)":tt", OPEN_FOR_WRITING, 3);
    paint_stack();
    const int status = main();
    stop(stack_floor[0] == PAINT ? status : 3); // 3: the stack ran out
}

void fault(void) { stop(4); }
