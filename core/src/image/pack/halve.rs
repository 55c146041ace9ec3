//! Makes each level of a frame from the one before.

use alloc::vec::Vec;

use super::Raster;

/// Each texel averages the area under it. `size` is half of the raster's, rounded up.
pub(super) fn reduced(larger: &Raster, size: [u32; 2]) -> Raster {
    let [width, height] = size.map(|side| side as usize);
    let from = [larger.width, larger.texels.len() / larger.width];
    let columns: Vec<_> = (0..width).map(|x| shares(x, from[0], width)).collect();
    let whole = (from[0] * from[1]) as u64;
    let mut sums = alloc::vec![[0_u32; 4]; from[0]];
    let mut texels = Vec::with_capacity(width * height);
    for y in 0..height {
        sums.fill([0; 4]);
        for (row, share) in shares(y, from[1], height) {
            let row = larger.texels[row * from[0]..][..from[0]].as_flattened();
            for (sum, &channel) in sums.as_flattened_mut().iter_mut().zip(row) {
                *sum += u32::from(channel) * share;
            }
        }
        texels.extend(columns.iter().map(|shares| {
            let mut total = [whole / 2; 4];
            for &(x, share) in shares {
                for channel in 0..4 {
                    total[channel] += u64::from(sums[x][channel]) * u64::from(share);
                }
            }
            total.map(|total| (total / whole) as u8)
        }));
    }
    Raster { width, texels }
}

/// The texels, out of `from`, that lie under the `nth` out of `to`. Their shares add up to `from`.
fn shares(nth: usize, from: usize, to: usize) -> [(usize, u32); 3] {
    let (start, end) = (nth * from, (nth + 1) * from);
    core::array::from_fn(|tap| {
        let texel = start / to + tap;
        let share = end
            .min((texel + 1) * to)
            .saturating_sub(start.max(texel * to));
        (texel.min(from - 1), share as u32)
    })
}
