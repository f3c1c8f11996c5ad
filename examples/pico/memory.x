/* The Pico has 2 MiB of flash. The saves take the last 64 KiB. */
MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 64K - 256
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
