// What board.c needs of a RISC-V.
void reset(void), fault(void);

__asm__(".pushsection .vectors, \"ax\"\n"
        "    la sp, stack_top\n"
        "    j reset\n"
        ".balign 4\n"
        "trap:\n"
        "    la sp, stack_top\n"
        "    j fault\n"
        ".popsection");

static void set_up_chip(void) {
    __asm__ volatile(".option push\n .option arch, +zicsr\n la t0, trap\n csrw mtvec, t0\n .option pop" ::: "t0");
}

// The host knows a call by these three instructions, uncompressed and within one page.
static uintptr_t call_host(uintptr_t operation, const uintptr_t *arguments) {
    register uintptr_t a0 __asm__("a0") = operation;
    register const uintptr_t *a1 __asm__("a1") = arguments;
    __asm__ volatile(".balign 16\n .option push\n .option norvc\n"
                     "slli zero, zero, 31\n ebreak\n srai zero, zero, 7\n .option pop"
                     : "+r"(a0) : "r"(a1) : "memory");
    return a0;
}

__attribute__((always_inline)) static inline uint32_t *stack_pointer(void) {
    uint32_t *pointer;
    __asm__ volatile("mv %0, sp" : "=r"(pointer));
    return pointer;
}
