//! The multiplane command: render, preview, check and bake parallax backdrops.
