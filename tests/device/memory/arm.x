/* QEMU's mps2-an386, which has a timer and runs Cortex-M0 code too. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  RAM   : ORIGIN = 0x20000000, LENGTH = 4M
}
