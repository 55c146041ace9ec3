//! Short programs that use multiplane, and the manual's snippets as doctests.

#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    mod readme {}
    #[doc = include_str!("../../docs/backends.md")]
    mod backends {}
    #[doc = include_str!("../../docs/engines.md")]
    mod engines {}
    #[doc = include_str!("../../docs/handhelds.md")]
    mod handhelds {}
    #[doc = include_str!("../../docs/images.md")]
    mod images {}
    #[doc = include_str!("../../docs/panels.md")]
    mod panels {}
    #[doc = include_str!("../../docs/testing.md")]
    mod testing {}
}
