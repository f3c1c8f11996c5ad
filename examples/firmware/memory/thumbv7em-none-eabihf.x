/* Arm MPS2 with the AN386 image, held to 16 KiB of its RAM */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
