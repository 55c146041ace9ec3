// A paper glider gathers sparks over an endless landscape. Nothing here knows of the window.

#ifndef GAME_H
#define GAME_H

#include <SDL.h>
#include <multiplane.h>

typedef struct {
  multiplane_backdrop *backdrop;
  multiplane_renderer *renderer;
  double time;
  multiplane_point glider;
  // Downward, in world units a second.
  double fall;
  // Sparks are numbered from left to right. This one is the first that is still ahead.
  int next_spark;
  int score;
  // 1 when a spark is caught, and fading to 0.
  double flash;
} Game;

void game_start(Game *game);
void game_end(Game *game);

// Whether a good player would climb now.
bool game_hint(const Game *game);

void game_update(Game *game, bool is_climbing, double seconds);

// The frame's format is SDL_PIXELFORMAT_BGRA32.
void game_draw(Game *game, SDL_Surface *frame);

#endif
