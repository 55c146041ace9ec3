//! Recipe files, SVG and PNG art, and baking for multiplane backdrops.
