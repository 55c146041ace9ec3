#![no_main]

#[path = "../../backends/c/tests/calls/arguments.rs"]
mod arguments;
#[path = "../../backends/c/tests/calls/sequence.rs"]
mod sequence;

use multiplane_tests::random::Dice;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sequence::run(&mut Dice::scripted(bytes));
});
