
/* Flash is read through a cache of 16 KiB, which is less than the code of one strip. cortex-m-rt
   copies what follows .data to RAM with it, so that code runs from there: the compositor, the
   backend and this firmware, the planning of layers and their effects, and software arithmetic. Painting a layer's
   new edge happens once a frame, and stays in flash. */
SECTIONS
{
  .hot : ALIGN(4) SUBALIGN(4)
  {
    *(.text.*multiplane_*)
    *(.text.*10multiplane4plan* .text.*10multiplane4emit* .text.*10multiplane5style*)
    *(.text.*10multiplane6canvas7effects*)
    *libcompiler_builtins*:*(.text .text.*)
    . = ALIGN(4);
  } > RAM AT> FLASH
} INSERT AFTER .data;

ASSERT(LOADADDR(.hot) - __sidata == ADDR(.hot) - __sdata, ".hot would be copied to the wrong place");
