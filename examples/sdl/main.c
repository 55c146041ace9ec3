// The window and the loop. Hold Space or a mouse button to climb, and press Esc to quit.
//
//   glider --demo SECONDS FILE.bmp    plays by itself as fast as it can, and saves the last frame

#include <stdlib.h>

#include "game.h"

static void require(bool has_worked) {
  if (!has_worked) {
    SDL_Log("SDL: %s", SDL_GetError());
    exit(EXIT_FAILURE);
  }
}

static bool wants_to_quit(void) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_QUIT ||
        (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
      return true;
    }
  }
  return false;
}

static bool wants_to_climb(void) {
  return SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE] || SDL_GetMouseState(NULL, NULL) != 0;
}

// Sleeps out the rest of a sixtieth of a second, and tells how long the frame took in all.
static double wait_for_frame(Uint64 *last) {
  const double second = (double)SDL_GetPerformanceFrequency();
  double spare = 1.0 / 60 - (double)(SDL_GetPerformanceCounter() - *last) / second;
  SDL_Delay((Uint32)(1000 * SDL_max(spare, 0)));
  Uint64 ticks = SDL_GetPerformanceCounter() - *last;
  *last += ticks;
  return SDL_min((double)ticks / second, 0.1);
}

// Draws into `frame`, or a new one if the window's size has changed, and returns that.
static SDL_Surface *show(Game *game, SDL_Window *window, SDL_Surface *frame) {
  SDL_Surface *screen = SDL_GetWindowSurface(window);
  require(screen);
  if (!frame || frame->w != screen->w || frame->h != screen->h) {
    SDL_FreeSurface(frame);
    frame = SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_BGRA32);
    require(frame && SDL_SetSurfaceBlendMode(frame, SDL_BLENDMODE_NONE) == 0);
  }
  game_draw(game, frame);
  SDL_BlitSurface(frame, NULL, screen, NULL);
  SDL_UpdateWindowSurface(window);
  return frame;
}

int main(int count, char **arguments) {
  bool is_demo = count == 4 && SDL_strcmp(arguments[1], "--demo") == 0;
  if (count > 1 && !is_demo) {
    SDL_Log("usage: glider [--demo SECONDS FILE.bmp]");
    return 2;
  }
  require(SDL_Init(SDL_INIT_VIDEO) == 0);
  SDL_Window *window = SDL_CreateWindow("Glider: hold Space to climb", SDL_WINDOWPOS_CENTERED,
                                        SDL_WINDOWPOS_CENTERED, 1280, 720, SDL_WINDOW_RESIZABLE);
  require(window);
  SDL_SetWindowMinimumSize(window, 320, 180);

  Game game;
  game_start(&game);
  SDL_Surface *frame = show(&game, window, NULL);
  Uint64 clock = SDL_GetPerformanceCounter();
  while (!wants_to_quit() && !(is_demo && game.time >= SDL_atof(arguments[2]))) {
    if (is_demo) {
      game_update(&game, game_hint(&game), 1.0 / 20);
    } else {
      game_update(&game, wants_to_climb(), wait_for_frame(&clock));
    }
    frame = show(&game, window, frame);
  }
  require(!is_demo || SDL_SaveBMP(frame, arguments[3]) == 0);
  SDL_Log("%d sparks", game.score);

  game_end(&game);
  SDL_FreeSurface(frame);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
