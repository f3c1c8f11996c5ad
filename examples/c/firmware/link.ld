/* The micro:bit's memory. A board that has it elsewhere, or has more flash, defines that. */
MEMORY {
  FLASH : ORIGIN = DEFINED(flash_start) ? flash_start : 0x00000000, LENGTH = DEFINED(flash_size) ? flash_size : 256K
  RAM   : ORIGIN = DEFINED(ram_start) ? ram_start : 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.*) *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  /* The stack comes first in RAM, so that an overflow faults instead of damaging data. */
  .stack (NOLOAD) : { stack_floor = .; . += 3K; stack_top = .; } > RAM
  .data : { data_start = .; *(.data .data.* .sdata .sdata.*) data_end = .; } > RAM AT > FLASH
  .bss (NOLOAD) : { bss_start = .; *(.bss .bss.* .sbss .sbss.* COMMON) bss_end = .; } > RAM
  data_image = LOADADDR(.data);

  /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) *(.eh_frame) }
}
