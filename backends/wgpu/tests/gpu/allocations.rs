//! wgpu allocates for every write and pass, so each allocation is traced to the crate that asked for it.

#![allow(unsafe_code, reason = "only an allocator can see who allocates")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;

use multiplane::Slot;

use crate::rig::{PLAIN, Rig, biome, view, walk};

thread_local! {
    /// While it is `Some`: this thread's allocations that were ours, and those that were wgpu's.
    static COUNTS: Cell<Option<[usize; 2]>> = const { Cell::new(None) };
}

struct Tracing;

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Tracing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Taken, so that the trace's own allocations are not traced.
        if let Some(mut counts) = COUNTS.take().filter(|_| !std::thread::panicking()) {
            counts[usize::from(is_wgpu_calling())] += 1;
            COUNTS.set(Some(counts));
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Tracing = Tracing;

/// wgpu never calls back into this crate, so it is the nearer of the two if it is on the stack at all.
fn is_wgpu_calling() -> bool {
    let trace = Backtrace::force_capture().to_string();
    let mut functions = trace.lines().filter_map(|line| line.split_once(": "));
    functions.any(|(_, name)| name.trim_start_matches('<').starts_with("wgpu"))
}

#[test]
fn a_steady_frame_allocates_only_inside_wgpu() {
    assert!(
        Backtrace::capture().status() == BacktraceStatus::Disabled,
        "set RUST_LIB_BACKTRACE=0, or a trace of wgpu's own would lock out the allocator's"
    );
    for id in ["alpine_lake", "glen"] {
        let (mut rig, backdrop) = (Rig::new(), biome(id));
        let start = view(320, 180).with_scale(0.25).unwrap();
        // The first walk meets each mask.
        for frame in (0..60).chain(0..40) {
            rig.renderer
                .prepare(&backdrop, &walk(start, frame))
                .unwrap();
        }
        let (target, mut painted) = (rig.gpu.texture([320, 180], PLAIN, 1), 0);
        rig.gpu.pass(&target, None, None, |pass| {
            COUNTS.set(Some([0; 2]));
            for frame in 40..52 {
                rig.renderer
                    .prepare(&backdrop, &walk(start, frame))
                    .unwrap();
                painted += rig.renderer.stats().painted_pixels;
            }
            rig.renderer.render(pass, &Slot::ALL);
            let [ours, theirs] = COUNTS.take().unwrap();
            assert!(theirs > 0 && painted > 0);
            assert_eq!(ours, 0, "{id}");
        });
    }
}
