// A game with no heap and no framebuffer: a baked biome goes to a panel strip by strip.
// The panel here only takes a checksum, and the same file builds for a desktop.

#include <multiplane.h>

#include "board.h"

enum { SIDE = 240, STRIP_ROWS = 16, FRAMES = 40, BALL = 12 };

static uint8_t backdrop_memory[MULTIPLANE_BACKDROP_BYTES];
static uint8_t renderer_memory[8192 * sizeof(void *)];
static uint16_t strip[STRIP_ROWS][SIDE];
static multiplane_error error;

static multiplane_backdrop *backdrop;
static multiplane_renderer *renderer;
static uint32_t checksum;

static void must(multiplane_status status) {
  if (status != MULTIPLANE_OK) {
    board_print(error.message);
    board_exit(false);
  }
}

static void send_strip(void) {
  for (int y = 0; y < STRIP_ROWS; y++) {
    for (int x = 0; x < SIDE; x++) {
      checksum = checksum * 0x9e3779b5U + strip[y][x];
    }
  }
}

static void draw_ball(uint32_t top) {
  for (int row = 0; row < STRIP_ROWS; row++) {
    int y = (int)top + row - SIDE / 2;
    for (int x = -BALL; x <= BALL; x++) {
      if (x * x + y * y <= BALL * BALL) {
        strip[row][SIDE / 2 + x] = 0xffe0;
      }
    }
  }
}

static void draw_frame(const multiplane_view *view) {
  multiplane_surface surface = multiplane_surface_of(MULTIPLANE_FORMAT_RGB565, strip, sizeof strip,
                                                     SIDE, STRIP_ROWS, sizeof strip[0]);
  surface.rows = MULTIPLANE_ROWS_STRIP;
  for (surface.top = 0; surface.top < SIDE; surface.top += STRIP_ROWS) {
    must(multiplane_draw_slots(renderer, &surface, backdrop, view, MULTIPLANE_SLOT_BACK,
                               MULTIPLANE_SLOT_MID, &error));
    draw_ball(surface.top);
    must(multiplane_draw_slots(renderer, &surface, backdrop, view, MULTIPLANE_SLOT_NEAR,
                               MULTIPLANE_SLOT_FG, &error));
    send_strip();
  }
}

int main(void) {
  multiplane_layout layout = multiplane_layout_of(SIDE, SIDE);
  must(multiplane_renderer_create_in(renderer_memory, sizeof renderer_memory, &layout, &renderer,
                                     &error));
  must(multiplane_backdrop_create_in(backdrop_memory, sizeof backdrop_memory, &backdrop, &error));
  must(multiplane_backdrop_set_biome(backdrop, "handheld", &error));

  multiplane_view view = multiplane_view_of(SIDE, SIDE);
  for (int frame = 0; frame < FRAMES; frame++) {
    view.camera.x = 4 * frame;
    view.camera.y = frame;
    draw_frame(&view);
  }

  char digits[] = "00000000";
  for (int digit = 0; digit < 8; digit++) {
    digits[digit] = "0123456789abcdef"[checksum >> (28 - 4 * digit) & 15];
  }
  board_print(digits);

  multiplane_renderer_destroy(renderer);
  multiplane_backdrop_destroy(backdrop);
  return 0;
}
