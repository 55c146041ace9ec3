//! A separable Gaussian blur in integers.

use core::ops::Range;

/// The texels that are blurred together, which the compiler turns into vector lanes.
pub(super) const CHUNK: usize = 32;
/// Masks are sized so that sigma stays within ten texels.
const MAX_RADIUS: usize = 30;

/// One side of a Gaussian. Over both sides the weights sum to 256, so solid stays solid.
pub(super) struct Kernel {
    weights: [u16; MAX_RADIUS + 1],
    radius: usize,
}

impl Kernel {
    pub(super) fn new(sigma: f64) -> Self {
        let mut kernel = Self {
            weights: [0; MAX_RADIUS + 1],
            radius: 0,
        };
        let reach = (libm::ceil(3.0 * sigma) as usize).min(MAX_RADIUS);
        let height = |tap: usize| libm::exp(-((tap * tap) as f64) / (2.0 * sigma * sigma));
        let total = 1.0 + 2.0 * (1..=reach).map(height).sum::<f64>();
        // Rounding the running sum, and not each weight, keeps an edge's profile true.
        let (mut tail, mut given) = (0.0, 0);
        for tap in (1..=reach).rev() {
            tail += height(tap) / total;
            let due = (tail * 256.0 + 0.5) as u16;
            kernel.weights[tap] = due - given;
            given = due;
            if due > 0 {
                kernel.radius = kernel.radius.max(tap);
            }
        }
        kernel.weights[0] = 256 - 2 * given;
        kernel
    }

    pub(super) const fn radius(&self) -> usize {
        self.radius
    }

    /// Copies a part of `texels` into `padded`, between the zeros that blurring them reads.
    pub(super) fn pad(&self, texels: &[u8], step: usize, part: Range<usize>, padded: &mut [u8]) {
        let margin = self.radius * step;
        if part.start == 0 {
            padded[..margin].fill(0);
            padded[margin + texels.len()..][..margin + CHUNK].fill(0);
        }
        padded[margin..][part.clone()].copy_from_slice(&texels[part]);
    }

    /// Blurs some chunks of a bitmap along the axis whose texels lie `step` apart. Its ink lies more
    /// than the radius from each edge, so no row bleeds into the next, and it is treated as one long line.
    pub(super) fn apply(&self, padded: &[u8], step: usize, part: Range<usize>, texels: &mut [u8]) {
        let (chunks, rest) = texels.as_chunks_mut();
        for index in part {
            let blurred = self.convolve(padded, self.radius * step + index * CHUNK, step);
            match chunks.get_mut(index) {
                Some(chunk) => *chunk = blurred,
                None => rest.copy_from_slice(&blurred[..rest.len()]),
            }
        }
    }

    #[inline(always)]
    fn convolve(&self, padded: &[u8], at: usize, step: usize) -> [u8; CHUNK] {
        let chunk = |at: usize| &padded[at..at + CHUNK];
        let mut sums = [128_u16; CHUNK];
        for (sum, &texel) in sums.iter_mut().zip(chunk(at)) {
            *sum += u16::from(texel) * self.weights[0];
        }
        for (tap, &weight) in self.weights[..=self.radius].iter().enumerate().skip(1) {
            let pairs = chunk(at - tap * step).iter().zip(chunk(at + tap * step));
            for (sum, (&before, &after)) in sums.iter_mut().zip(pairs) {
                *sum += (u16::from(before) + u16::from(after)) * weight;
            }
        }
        sums.map(|sum| (sum >> 8) as u8)
    }
}
