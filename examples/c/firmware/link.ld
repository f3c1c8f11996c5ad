/* The micro:bit's memory, which the M4 board has too. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.*) *(.rodata .rodata.*) } > FLASH

  /* The stack comes first in RAM, so that an overflow faults instead of damaging data. */
  .stack (NOLOAD) : { stack_floor = .; . += 2K; stack_top = .; } > RAM
  .data : { data_start = .; *(.data .data.*) data_end = .; } > RAM AT > FLASH
  .bss (NOLOAD) : { bss_start = .; *(.bss .bss.* COMMON) bss_end = .; } > RAM
  data_image = LOADADDR(.data);

  /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}
