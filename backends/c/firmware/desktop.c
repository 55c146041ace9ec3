#include <stdio.h>
#include <stdlib.h>

#include "board.h"

void board_print(const char *text) { puts(text); }

void board_exit(bool is_success) { exit(is_success ? EXIT_SUCCESS : EXIT_FAILURE); }
