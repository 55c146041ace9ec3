// What main.c needs of the machine. cortex_m.c and desktop.c each give it.

#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>

// Prints a line.
void board_print(const char *text);

_Noreturn void board_exit(bool is_success);

#endif
