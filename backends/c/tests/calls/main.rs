//! Seeded runs of what `tests/fuzz/c_calls.rs` fuzzes. `backends/c/check` tests the library from C.

#![allow(unsafe_code, reason = "these calls are C's")]

mod arguments;
mod sequence;

use multiplane_tests::random::Dice;

#[test]
fn any_sequence_of_c_calls_keeps_the_header_s_promises() {
    let compared: u32 = (0..150)
        .map(|seed| sequence::run(&mut Dice::seeded(seed).wild()))
        .sum();
    assert!(compared > 200, "only {compared} calls drew anything");
}
