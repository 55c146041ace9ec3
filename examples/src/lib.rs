//! Short programs that use multiplane.
