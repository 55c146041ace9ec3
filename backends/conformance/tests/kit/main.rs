//! Right backends pass the kit, and wrong ones fail it.

mod desktop;
mod faults;
mod handhelds;

#[track_caller]
fn assert_passed(report: &multiplane_conformance::Report) {
    println!("{report}");
    assert!(report.passed());
}
