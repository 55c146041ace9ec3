use multiplane::Rect;

/// The side of the squares that vector code stamps. Scratch is padded to whole ones where it can be.
pub(super) const BLOCK: usize = 8;

/// The region being painted, at a byte a pixel.
pub(crate) struct Scratch<'a> {
    pub(super) area: Rect,
    pub(super) stride: usize,
    pub(super) bytes: &'a mut [u8],
}

impl<'a> Scratch<'a> {
    pub(crate) const fn stride(width: usize) -> usize {
        width.next_multiple_of(BLOCK)
    }

    /// The top of `area`, as far down as `bytes` can hold.
    pub(crate) fn first_part(area: Rect, bytes: usize) -> Rect {
        let rows = bytes / Self::stride(area.width() as usize);
        let rows = if cfg!(feature = "simd") && rows > BLOCK {
            rows - rows % BLOCK
        } else {
            rows
        };
        Rect {
            bottom: area.top + rows.min(area.height() as usize) as i32,
            ..area
        }
    }

    pub(crate) fn new(area: Rect, bytes: &'a mut [u8]) -> Self {
        Self {
            area,
            stride: Self::stride(area.width() as usize),
            bytes,
        }
    }

    pub(crate) const fn area(&self) -> Rect {
        self.area
    }

    pub(crate) fn clear(&mut self) {
        clear(&mut self.bytes[..self.stride * self.area.height() as usize]);
    }

    pub(super) fn fill_rows(&mut self, rows: core::ops::Range<i32>, coverage: u8) {
        if !rows.is_empty() {
            let bytes =
                self.offset(self.area.left, rows.start)..self.offset(self.area.left, rows.end);
            self.bytes[bytes].fill(coverage);
        }
    }

    /// Clears whatever was painted outside `window`.
    pub(crate) fn clear_outside(&mut self, window: Rect) {
        let area = self.area;
        let inside = area.intersect(window).unwrap_or_default();
        for y in (area.top..area.bottom).filter(|_| inside != area) {
            let row = self.row_mut(y);
            if (inside.top..inside.bottom).contains(&y) {
                row[..(inside.left - area.left) as usize].fill(0);
                row[(inside.right - area.left) as usize..].fill(0);
            } else {
                row.fill(0);
            }
        }
    }

    #[inline]
    pub(crate) fn row(&self, y: i32) -> &[u8] {
        &self.bytes[self.offset(self.area.left, y)..][..self.area.width() as usize]
    }

    /// The bytes, the distance between rows, and a row's length.
    pub(crate) fn rows(&self) -> (&[u8], usize, usize) {
        (self.bytes, self.stride, self.area.width() as usize)
    }

    pub(crate) fn row_mut(&mut self, y: i32) -> &mut [u8] {
        let start = self.offset(self.area.left, y);
        &mut self.bytes[start..][..self.area.width() as usize]
    }

    /// Row `y`, and the one below it.
    pub(crate) fn rows_mut(&mut self, y: i32) -> (&mut [u8], &[u8]) {
        let (start, width) = (self.offset(self.area.left, y), self.area.width() as usize);
        let (upper, lower) = self.bytes[start..].split_at_mut(self.stride);
        (&mut upper[..width], &lower[..width])
    }

    pub(super) fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.area.top) as usize * self.stride + (x - self.area.left) as usize
    }
}

#[inline(never)]
fn clear(bytes: &mut [u8]) {
    if cfg!(feature = "simd") {
        return bytes.fill(0);
    }
    // If the compiler saw the zero it would call `memset`, which is half as fast on bare metal.
    let zero = core::hint::black_box(0);
    let (blocks, rest) = bytes.split_at_mut(bytes.len() & !31);
    bytemuck::cast_slice_mut::<_, [u32; 8]>(blocks).fill([zero; 8]);
    rest.fill(0);
}
