//! Draws multiplane backdrops on embedded-graphics displays.
