#include "game.h"

#include <stdlib.h>

#include "paint.h"

static const char *const ROUTE[] = {"alpine_lake", "canyon", "harbor", "forest"};

// In world units, of which the window is always 720 high.
static const double DESIGN_HEIGHT = 720, SPEED = 260, SPARK_GAP = 210, REACH = 38;
static const double STRETCH = 4000, BORDER = 500, WARNING = 2500;
static const double SECONDS_IN_A_DAY = 90;

static const multiplane_color GOLD = {255, 205, 90, 255}, WHITE = {255, 252, 240, 255};
static const multiplane_color PAPER = {255, 92, 60, 255}, EMBER = {255, 140, 30, 255};

static multiplane_error error;

// Nothing that a player does can make a call fail, so a failure is a mistake in this file.
static void must(multiplane_status status) {
  if (status != MULTIPLANE_OK) {
    SDL_Log("multiplane: %s", error.message);
    exit(EXIT_FAILURE);
  }
}

static multiplane_point spark(int nth) {
  return (multiplane_point){SPARK_GAP * nth,
                            130 * SDL_sin(0.5 * nth) + 70 * SDL_sin(0.21 * nth) - 40};
}

void game_start(Game *game) {
  *game = (Game){.next_spark = 2};
  must(multiplane_backdrop_create(&game->backdrop, &error));
  must(multiplane_renderer_create(NULL, &game->renderer, &error));
  game_update(game, false, 0);
}

void game_end(Game *game) {
  multiplane_renderer_destroy(game->renderer);
  multiplane_backdrop_destroy(game->backdrop);
}

bool game_hint(const Game *game) {
  return game->glider.y + 0.25 * game->fall > spark(game->next_spark).y;
}

static void fly(Game *game, bool is_climbing, double seconds) {
  game->fall += ((is_climbing ? -900 : 700) - 3 * game->fall) * seconds;
  game->glider.x += SPEED * seconds;
  game->glider.y = SDL_max(-320, SDL_min(game->glider.y + game->fall * seconds, 300));
  game->flash = SDL_max(0, game->flash - 3 * seconds);

  multiplane_point next = spark(game->next_spark);
  double across = next.x - game->glider.x, down = next.y - game->glider.y;
  if (across * across + down * down < REACH * REACH) {
    game->score++;
    game->flash = 1;
    game->next_spark++;
  } else if (across < -REACH) {
    game->next_spark++;
  }
}

void game_update(Game *game, bool is_climbing, double seconds) {
  game->time += seconds;
  fly(game, is_climbing, seconds);

  // None of these calls does any work when nothing has changed, so the game tracks no changes.
  size_t stretch = (size_t)(game->glider.x / STRETCH);
  double to_go = STRETCH - SDL_fmod(game->glider.x, STRETCH);
  const char *here = ROUTE[stretch % SDL_arraysize(ROUTE)];
  const char *next = ROUTE[(stretch + 1) % SDL_arraysize(ROUTE)];
  if (to_go < BORDER) {
    must(multiplane_backdrop_crossfade(game->backdrop, here, next, 1 - to_go / BORDER, &error));
  } else {
    must(multiplane_backdrop_set_biome(game->backdrop, here, &error));
  }
  if (to_go < WARNING) {
    must(multiplane_backdrop_prepare(game->backdrop, next, NULL, &error));
  }
  double dark = 0.1 - 1.2 * SDL_cos(2 * M_PI * game->time / SECONDS_IN_A_DAY);
  dark = SDL_max(0, SDL_min(dark, 1));
  must(multiplane_backdrop_blend_palettes(game->backdrop, "default", "night", dark, &error));
}

// The game's things go through the backdrop's own transform, so that they never slip against it.
static multiplane_point on_screen(const multiplane_view *view, multiplane_point world) {
  multiplane_point screen;
  must(multiplane_view_to_screen(view, 1, world, &screen, &error));
  return screen;
}

static void draw_sparks(const Game *game, SDL_Surface *frame, const multiplane_view *view) {
  for (int nth = game->next_spark;; nth++) {
    multiplane_point at = on_screen(view, spark(nth));
    double radius = (7 + SDL_sin(5 * game->time + nth)) * view->scale;
    if (at.x - 4 * radius > frame->w) {
      return;
    }
    paint_disc(frame, at, 4 * radius, 4 * radius, GOLD);
    paint_disc(frame, at, 1.4 * radius, 1, EMBER);
    paint_disc(frame, at, 0.9 * radius, 1, WHITE);
  }
}

static void draw_glider(const Game *game, SDL_Surface *frame, const multiplane_view *view) {
  static const struct {
    multiplane_point corners[3];
    double shade;
  } FOLDS[] = {
      {{{36, 0}, {-22, 4}, {-20, 17}}, 0.5},
      {{{36, 0}, {-34, -20}, {-24, -1}}, 0.2},
      {{{36, 0}, {-25, -2}, {-38, 9}}, 0},
  };
  // The paper's shade takes the colour of the sky, by day or by night.
  multiplane_color sky;
  must(multiplane_palette_color(game->backdrop, view, "zenith", &sky, &error));

  double pitch = SDL_atan2(game->fall, 1.5 * SPEED), sine = SDL_sin(pitch), cosine = SDL_cos(pitch);
  for (size_t nth = 0; nth < SDL_arraysize(FOLDS); nth++) {
    multiplane_point corners[3];
    for (int corner = 0; corner < 3; corner++) {
      multiplane_point at = FOLDS[nth].corners[corner];
      corners[corner] =
          on_screen(view, (multiplane_point){game->glider.x + at.x * cosine - at.y * sine,
                                             game->glider.y + at.x * sine + at.y * cosine});
    }
    paint_triangle(frame, corners, paint_mix(PAPER, sky, FOLDS[nth].shade));
  }
}

// A dot for each spark, and a larger one for each ten.
static void draw_score(const Game *game, SDL_Surface *frame, double scale) {
  int tens = game->score / 10;
  for (int nth = 0; nth < tens + game->score % 10; nth++) {
    multiplane_point at = {(30 + 24 * nth) * scale, 30 * scale};
    paint_disc(frame, at, (nth < tens ? 9 : 5) * scale, 1, nth < tens ? GOLD : WHITE);
  }
}

void game_draw(Game *game, SDL_Surface *frame) {
  uint32_t width = (uint32_t)frame->w, height = (uint32_t)frame->h;
  size_t stride = (size_t)frame->pitch;
  multiplane_surface surface = multiplane_surface_of(MULTIPLANE_FORMAT_BGRA8888, frame->pixels,
                                                     stride * height, width, height, stride);

  multiplane_view view = multiplane_view_of(width, height);
  view.scale = height / DESIGN_HEIGHT;
  view.camera =
      (multiplane_point){game->glider.x + 0.22 * width / view.scale, 0.1 * game->glider.y};
  view.time = game->time;
  view.motion = MULTIPLANE_MOTION_SMOOTH;
  view.shake.y = 2 * view.scale * game->flash * SDL_sin(50 * game->time);

  // A spark lights the sky, and the nearest things thin out when the glider dives behind them.
  multiplane_swatch glow = {"horizon", GOLD};
  multiplane_overlay flash = multiplane_overlay_of(&glow, 1, 0.3 * game->flash);
  multiplane_adjustment thinned = multiplane_adjust_slot(MULTIPLANE_SLOT_NEAR);
  thinned.opacity = SDL_min(1, 1.5 - game->glider.y / 300);
  view.overlays = &flash;
  view.overlay_count = 1;
  view.adjustments = &thinned;
  view.adjustment_count = 1;

  must(multiplane_draw_slots(game->renderer, &surface, game->backdrop, &view, MULTIPLANE_SLOT_BACK,
                             MULTIPLANE_SLOT_MID, &error));
  draw_sparks(game, frame, &view);
  draw_glider(game, frame, &view);
  must(multiplane_draw_slots(game->renderer, &surface, game->backdrop, &view, MULTIPLANE_SLOT_NEAR,
                             MULTIPLANE_SLOT_FG, &error));
  draw_score(game, frame, view.scale);
}
