//! Draws multiplane backdrops into tiny-skia pixmaps.
