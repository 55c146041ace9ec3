#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    multiplane_tests::fuzz::damaged(bytes);
});
