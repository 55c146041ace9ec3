//! Checks that a backend draws multiplane backdrops correctly.
