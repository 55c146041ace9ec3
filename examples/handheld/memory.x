/* The RAM and flash of a Raspberry Pi Pico, where the boards that QEMU emulates have them. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 2M
  RAM   : ORIGIN = 0x20000000, LENGTH = 264K
}
