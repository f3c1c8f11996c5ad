/* The micro:bit, held to the 128 KiB of a smaller chip. The saves take the last 16. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 112K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
