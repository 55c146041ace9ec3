//! The no_std software compositor behind multiplane's CPU backends.
