//! A separable Gaussian blur in integers.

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

    /// Blurs a bitmap whose ink lies more than the radius from each edge. That margin keeps rows
    /// apart, so both passes can treat the bitmap as one long line.
    pub(super) fn apply(&self, texels: &mut [u8], width: usize, scratch: &mut [u8]) {
        if self.radius == 0 {
            return;
        }
        for step in [1, width] {
            let margin = self.radius * step;
            let padded = &mut scratch[..texels.len() + 2 * margin + CHUNK];
            padded[..margin].fill(0);
            padded[margin..][..texels.len()].copy_from_slice(texels);
            padded[margin + texels.len()..].fill(0);

            let (chunks, rest) = texels.as_chunks_mut();
            for (index, chunk) in chunks.iter_mut().enumerate() {
                *chunk = self.convolve(padded, margin + index * CHUNK, step);
            }
            let last = self.convolve(padded, margin + chunks.len() * CHUNK, step);
            rest.copy_from_slice(&last[..rest.len()]);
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
