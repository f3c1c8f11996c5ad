// Never compiles. Its error names the Rust target for this compiler and these flags.
#if defined __linux__ && IS_HOST_CHIP
#  error "target: host"
#elif defined __linux__ || defined _WIN32 || defined __APPLE__
#  error "no target, since it builds for an operating system, and not for this host's"
#elif __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#  error "no target, since the chip is big-endian"

#elif defined __ARM_ARCH_6M__
#  error "target: thumbv6m-none-eabi"
#elif defined __ARM_ARCH_7M__
#  error "target: thumbv7m-none-eabi"
#elif defined __ARM_ARCH_7EM__ && defined __ARM_PCS_VFP
#  error "target: thumbv7em-none-eabihf"
#elif defined __ARM_ARCH_7EM__
#  error "target: thumbv7em-none-eabi"
#elif defined __ARM_ARCH_8M_BASE__
#  error "target: thumbv8m.base-none-eabi"
#elif (defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__) && defined __ARM_PCS_VFP
#  error "target: thumbv8m.main-none-eabihf"
#elif defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__
#  error "target: thumbv8m.main-none-eabi"
#elif defined __arm__
#  error "no target, since its flags name no Cortex-M"

#elif !defined __riscv
#  error "no target, since the chip is neither a Cortex-M nor a RISC-V"
#elif __riscv_xlen != 32 || defined __riscv_32e
#  error "no target, since its flags name no RV32I chip"
#elif defined __riscv_float_abi_single && defined __riscv_mul && defined __riscv_atomic && defined __riscv_compressed
#  error "target: riscv32imafc-unknown-none-elf"
#elif !defined __riscv_float_abi_soft
#  error "no target, since Rust has none with this chip's float ABI"
#elif defined __riscv_mul && defined __riscv_compressed
#  error "target: riscv32imc-unknown-none-elf"
#elif defined __riscv_mul
#  error "target: riscv32im-unknown-none-elf"
#else
#  error "target: riscv32i-unknown-none-elf"
#endif
