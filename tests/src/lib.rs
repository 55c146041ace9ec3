//! multiplane's cross-crate tests and benchmarks.
