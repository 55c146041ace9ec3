//! Counts the bytes on the heap.

#![allow(
    unsafe_code,
    reason = "counting crates clear memory that the system hands over already clear, which would slow the frames that allocate"
)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

struct Counter {
    now: AtomicIsize,
    peak: AtomicIsize,
}

#[global_allocator]
static HEAP: Counter = Counter {
    now: AtomicIsize::new(0),
    peak: AtomicIsize::new(0),
};

/// Returns the bytes in use, from which the peak now starts.
pub(super) fn restart_peak() -> isize {
    let now = HEAP.now.load(Relaxed);
    HEAP.peak.store(now, Relaxed);
    now
}

pub(super) fn now_and_peak() -> [isize; 2] {
    [HEAP.now.load(Relaxed), HEAP.peak.load(Relaxed)]
}

impl Counter {
    fn resize(&self, from: usize, to: usize) {
        let change = to as isize - from as isize;
        let now = self.now.fetch_add(change, Relaxed) + change;
        self.peak.fetch_max(now, Relaxed);
    }
}

// SAFETY: each call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.resize(layout.size(), size);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.resize(layout.size(), 0);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}
