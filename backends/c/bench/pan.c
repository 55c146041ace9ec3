// The same as pan.rs.

#include <math.h>
#include <multiplane.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int count, char **arguments) {
  if (count != 5) {
    fputs("usage: pan BIOME WIDTH HEIGHT FRAMES\n", stderr);
    return 2;
  }
  uint32_t width = (uint32_t)atoi(arguments[2]), height = (uint32_t)atoi(arguments[3]);
  int frames = atoi(arguments[4]);
  size_t stride = 4 * (size_t)width, size = stride * height;
  uint8_t *pixels = calloc(1, size);

  multiplane_error error;
  multiplane_backdrop *backdrop;
  multiplane_renderer *renderer;
  bool has_failed = multiplane_backdrop_create(&backdrop, &error) ||
                    multiplane_renderer_create(NULL, &renderer, &error) ||
                    multiplane_backdrop_set_biome(backdrop, arguments[1], &error);

  double total = 0, worst = 0;
  for (int frame = 0; frame <= frames && !has_failed; frame++) {
    double at = frame, start = microseconds();
    multiplane_view view = multiplane_view_of(width, height);
    view.camera = (multiplane_point){4 * at + 400 * sin(at / 50), 40 * sin(at / 70)};
    view.time = at / 60;
    multiplane_surface surface =
        multiplane_surface_of(MULTIPLANE_FORMAT_RGBA8888, pixels, size, width, height, stride);
    has_failed = multiplane_draw(renderer, &surface, backdrop, &view, &error);
    if (frame > 0) {
      double taken = microseconds() - start;
      total += taken;
      worst = fmax(worst, taken);
    }
  }
  if (has_failed) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  uint32_t checksum = 0;
  for (size_t at = 0; at < size; at++) {
    checksum = checksum * 31 + pixels[at];
  }
  printf("%.1f %.1f %08x\n", total / frames, worst, checksum);
  return 0;
}
