// Starts a Cortex-M, and talks to QEMU by semihosting.

#include <multiplane.h>

#include "board.h"

// From cortex_m.ld. Only their addresses mean anything.
extern uint8_t data_image[], data_start[], data_end[], bss_end[], stack_top[];

int main(void);
void reset(void);

static void semihost(uintptr_t operation, uintptr_t argument) {
  register uintptr_t r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) {
  enum { SYS_WRITE0 = 4 };
  semihost(SYS_WRITE0, (uintptr_t)text);
  semihost(SYS_WRITE0, (uintptr_t) "\n");
}

void board_exit(bool is_success) {
  enum { SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };
  for (;;) {
    semihost(SYS_EXIT, is_success ? APPLICATION_EXIT : RUN_TIME_ERROR);
  }
}

void multiplane_fatal(void) {
  board_print("multiplane has a bug");
  board_exit(false);
}

static void fault(void) {
  board_print("hard fault");
  board_exit(false);
}

void reset(void) {
  memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
  memset(data_end, 0, (uintptr_t)bss_end - (uintptr_t)data_end);
  board_exit(main() == 0);
}

__attribute__((section(".vectors"), used)) static const struct {
  void *stack;
  void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
