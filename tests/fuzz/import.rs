#![no_main]

// libFuzzer's hook aborts even on a decoder's panic that the loader turns into an error.
libfuzzer_sys::fuzz_target!(init: drop(std::panic::take_hook()), |bytes: &[u8]| {
    multiplane_tests::fuzz::import(bytes);
});
