//! What the frames of a benchmark asked of the GPU.

use std::fmt;

use serde_json::{Value, json};

use crate::output::Bytes;
use crate::screen::GpuWork;

pub(super) struct GpuMeans {
    adapter: String,
    prepare_ms: f64,
    upload_bytes: f64,
    worst_upload_bytes: usize,
    draw_calls: f64,
}

impl GpuMeans {
    /// `None` if no frame was drawn on a GPU.
    pub(super) fn of(frames: &[GpuWork]) -> Option<Self> {
        let mean =
            |of: fn(&GpuWork) -> f64| frames.iter().map(of).sum::<f64>() / frames.len() as f64;
        Some(Self {
            adapter: frames.first()?.adapter.clone(),
            prepare_ms: mean(|frame| frame.prepare.as_secs_f64() * 1e3),
            upload_bytes: mean(|frame| frame.upload_bytes as f64),
            worst_upload_bytes: frames.iter().map(|frame| frame.upload_bytes).max()?,
            draw_calls: mean(|frame| frame.draw_calls as f64),
        })
    }

    pub(super) fn add_to(&self, run: &mut Value) {
        run["adapter"] = json!(self.adapter);
        run["prepare_ms"] = json!(self.prepare_ms);
        run["upload_bytes"] = json!(self.upload_bytes);
        run["worst_upload_bytes"] = json!(self.worst_upload_bytes);
        run["draw_calls"] = json!(self.draw_calls);
    }
}

impl fmt::Display for GpuMeans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "On {}, a mean frame took {:.3} ms to prepare, {} of uploads and {:.1} draw calls.",
            self.adapter,
            self.prepare_ms,
            Bytes(self.upload_bytes as usize),
            self.draw_calls
        )
    }
}
