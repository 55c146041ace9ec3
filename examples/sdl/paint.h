// The game's own shapes, with smooth edges, on a frame of SDL_PIXELFORMAT_BGRA32.

#ifndef PAINT_H
#define PAINT_H

#include <SDL.h>
#include <multiplane.h>

multiplane_color paint_mix(multiplane_color from, multiplane_color to, double amount);

// The outermost `softness` pixels of the radius fade away.
void paint_disc(SDL_Surface *frame, multiplane_point centre, double radius, double softness,
                multiplane_color color);

// The corners go anticlockwise.
void paint_triangle(SDL_Surface *frame, const multiplane_point corners[3], multiplane_color color);

#endif
