
/* Flash is read through a cache of 16 KiB, which is less than the code of one strip. cortex-m-rt
   copies what follows .data to RAM with it, so the compositor runs from there. */
SECTIONS
{
  .hot : ALIGN(4)
  {
    *(.text.*multiplane_raster*)
    . = ALIGN(4);
  } > RAM AT> FLASH
} INSERT AFTER .data;
