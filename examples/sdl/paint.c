#include "paint.h"

static uint8_t mix(uint8_t from, uint8_t to, double amount) {
  return (uint8_t)(from + (to - from) * amount + 0.5);
}

multiplane_color paint_mix(multiplane_color from, multiplane_color to, double amount) {
  return (multiplane_color){mix(from.r, to.r, amount), mix(from.g, to.g, amount),
                            mix(from.b, to.b, amount), mix(from.a, to.a, amount)};
}

static void cover(SDL_Surface *frame, int x, int y, multiplane_color color, double coverage) {
  if (x >= 0 && y >= 0 && x < frame->w && y < frame->h && coverage > 0) {
    uint8_t *bgra = (uint8_t *)frame->pixels + y * frame->pitch + 4 * x;
    coverage = SDL_min(coverage, 1);
    bgra[0] = mix(bgra[0], color.b, coverage);
    bgra[1] = mix(bgra[1], color.g, coverage);
    bgra[2] = mix(bgra[2], color.r, coverage);
  }
}

static double length(double x, double y) { return SDL_sqrt(x * x + y * y); }

void paint_disc(SDL_Surface *frame, multiplane_point centre, double radius, double softness,
                multiplane_color color) {
  for (int y = (int)(centre.y - radius); y <= centre.y + radius; y++) {
    for (int x = (int)(centre.x - radius); x <= centre.x + radius; x++) {
      double depth = (radius - length(x + 0.5 - centre.x, y + 0.5 - centre.y)) / softness;
      cover(frame, x, y, color, depth * SDL_fabs(depth));
    }
  }
}

void paint_triangle(SDL_Surface *frame, const multiplane_point corners[3], multiplane_color color) {
  multiplane_point least = corners[0], most = corners[0];
  for (int nth = 1; nth < 3; nth++) {
    least = (multiplane_point){SDL_min(least.x, corners[nth].x), SDL_min(least.y, corners[nth].y)};
    most = (multiplane_point){SDL_max(most.x, corners[nth].x), SDL_max(most.y, corners[nth].y)};
  }
  for (int y = (int)least.y; y <= most.y; y++) {
    for (int x = (int)least.x; x <= most.x; x++) {
      double coverage = 1;
      for (int nth = 0; nth < 3; nth++) {
        multiplane_point from = corners[nth], to = corners[(nth + 1) % 3];
        double across = to.x - from.x, down = to.y - from.y;
        double inside = (x + 0.5 - from.x) * down - (y + 0.5 - from.y) * across;
        coverage = SDL_min(coverage, 0.5 + inside / length(across, down));
      }
      cover(frame, x, y, color, coverage);
    }
  }
}
