use core::fmt;
use core::hash::{Hash, Hasher};
use core::num::NonZeroU64;
use core::panic::RefUnwindSafe;

use crate::{BufferId, Effects, Fingerprint, Images, Paint, Rect, Tiling};

/// A layer's coverage buffer on one frame, and how it reaches the screen.
///
/// Buffer pixel `(x, y)` lies on screen pixel `(x, y)`, less the [`shift`](Self::shift). A plain
/// backend needs only [`bounds`](Self::bounds), [`target`](Self::target), `shift` and
/// [`paint`](Self::paint). The rest is for backends that keep buffers between frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Buffer<'a> {
    pub(crate) layer: &'a str,
    pub(crate) id: BufferId,
    pub(crate) content: Option<Fingerprint>,
    pub(crate) origin: [i64; 2],
    pub(crate) period: [Option<NonZeroU64>; 2],
    pub(crate) view_size: [u32; 2],
    pub(crate) capacity: [u32; 2],
    pub(crate) bounds: Rect,
    pub(crate) reach: Rect,
    pub(crate) shift: Option<[u8; 2]>,
    pub(crate) paint: Paint,
    pub(crate) effects: Option<&'a Effects>,
    pub(crate) is_color: bool,
    pub(crate) has_erasers: bool,
    pub(crate) image: Option<&'a Tiling<'a>>,
    pub(crate) images: Images<'a>,
    pub(crate) animation: Option<&'a Animation<'a>>,
}

impl<'a> Buffer<'a> {
    /// The layer's id.
    pub const fn layer(&self) -> &'a str {
        self.layer
    }

    /// The part of the buffer that is used: never empty, and within the view's size plus one pixel
    /// unless there are [`effects`](Self::effects).
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The [`bounds`](Self::bounds), and any margin round them that can be painted too. A canvas that
    /// [paints ahead](crate::Feature::PaintingAhead) then places a layer once for many steps of a pan.
    pub const fn reach(&self) -> Rect {
        self.reach
    }

    /// The pixels of the screen that the blit draws over.
    pub const fn target(&self) -> Rect {
        if let Some(effects) = self.effects {
            return effects.target;
        }
        let spare = self.shift.is_some() as i32;
        Rect {
            right: self.bounds.right - spare,
            bottom: self.bounds.bottom - spare,
            ..self.bounds
        }
    }

    /// Under smooth motion, the 1/256ths of a pixel to add to a screen position to find its place
    /// in the buffer, which is then sampled bilinearly. `None` under snapped motion.
    pub const fn shift(&self) -> Option<[u8; 2]> {
        self.shift
    }

    /// The colour and blend mode of the blit.
    pub const fn paint(&self) -> Paint {
        self.paint
    }

    /// What the blit does beyond that, for a canvas that [can](crate::Canvas2d::can) do it.
    pub const fn effects(&self) -> Option<&'a Effects> {
        self.effects
    }

    /// Whether the buffer holds premultiplied red, green, blue and alpha, in the place of coverage.
    /// It is painted by [`image`](crate::Canvas2d::image) and `stamp`, never by `cover`, and
    /// [`Paint::apply`] tells how it is blitted.
    pub const fn is_color(&self) -> bool {
        self.is_color
    }

    /// The whole layer, if it is an image whose texels cover whole pixels of the buffer, with no
    /// effects. A canvas may then ask for no region, and blit straight from its
    /// [spans](Tiling::spans), under any [`shift`](Self::shift).
    pub const fn image(&self) -> Option<&'a Tiling<'a>> {
        self.image
    }

    /// The [`image`](Self::image)s of this buffer and of earlier ones, for blits that were deferred.
    pub const fn images(&self) -> Images<'a> {
        self.images
    }

    /// For a layer whose stamps play frames, what lets a canvas keep the buffer all the same. Such a
    /// buffer has no [`content`](Self::content), so a canvas that ignores this repaints all of it.
    pub const fn animation(&self) -> Option<&'a Animation<'a>> {
        self.animation
    }

    /// The view's width and height.
    pub const fn view_size(&self) -> [u32; 2] {
        self.view_size
    }

    /// Which buffer this is, from one frame to the next.
    pub const fn id(&self) -> BufferId {
        self.id
    }

    /// A digest of all that shapes the layer's sheet, or `None` if it may change on any frame.
    /// While it stays the same, so does the coverage at each pixel of the sheet.
    pub const fn content(&self) -> Option<Fingerprint> {
        self.content
    }

    /// The sheet's pixel at buffer pixel `(0, 0)`. A change in it is a scroll.
    pub const fn origin(&self) -> [i64; 2] {
        self.origin
    }

    /// The pixels after which the sheet repeats, on each axis that it wraps on. Origins that far
    /// apart show the same coverage, so a step across the seam is a short scroll.
    pub const fn period(&self) -> [Option<NonZeroU64>; 2] {
        self.period
    }

    /// The largest width and height that [`bounds`](Self::bounds) can take while the content, the
    /// motion and the view's size stay the same.
    pub const fn capacity(&self) -> [u32; 2] {
        self.capacity
    }

    /// Sets the bounds, the capacity and the reach, for a `window` of which the layer can touch `clip`.
    #[inline]
    pub(crate) fn fit(&mut self, window: Rect, clip: Rect) {
        /// How far beyond the window a layer can be painted, in pixels.
        const AHEAD: i32 = 64;
        self.bounds = window.intersect(clip).unwrap_or_default();
        self.reach = window
            .grow(AHEAD, AHEAD)
            .intersect(clip)
            .unwrap_or_default();
        self.capacity = [
            window.width().min(clip.width()),
            window.height().min(clip.height()),
        ];
    }

    /// A copy that borrows nothing but a new `layer` id.
    pub(crate) fn renamed<'b>(&self, layer: &'b str) -> Buffer<'b> {
        Buffer {
            layer,
            reach: self.bounds,
            effects: None,
            image: None,
            images: Images::default(),
            animation: None,
            ..*self
        }
    }
}

/// What a canvas that keeps buffers needs to repaint only the stamps that have changed frame. It comes
/// from [`Buffer::animation`].
///
/// The canvas treats [`buffer`](Self::buffer) as any other that it keeps, and stores the
/// [`time`](Self::time) with it. On a later frame it also asks for the [`changes`](Self::changes)
/// since the stored time, and has those painted again.
#[derive(Clone, Copy)]
pub struct Animation<'a> {
    pub(crate) buffer: &'a Buffer<'a>,
    pub(crate) time: f64,
    pub(crate) stamps: &'a dyn AnimatedStamps,
}

/// Its bounds keep [`Buffer`] usable across threads and unwinding.
pub(crate) trait AnimatedStamps: Sync + RefUnwindSafe {
    /// As [`Animation::changes`].
    fn changes(&self, since: f64, area: Rect, visit: &mut dyn FnMut(Rect));
}

impl<'a> Animation<'a> {
    /// The layer's buffer, with a [`content`](Buffer::content) for all but the time.
    pub const fn buffer(&self) -> &'a Buffer<'a> {
        self.buffer
    }

    /// The layer's clock on this frame. It may stand still, jump or run backward.
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// Calls `visit` with parts of `area` that between them hold every pixel that differs from what it
    /// was at the time `since`. They may overlap. All are in this frame's buffer coordinates.
    pub fn changes(&self, since: f64, area: Rect, mut visit: impl FnMut(Rect)) {
        if since != self.time && !area.is_empty() {
            self.stamps.changes(since, area, &mut visit);
        }
    }

    const fn key(&self) -> (&Buffer<'a>, u64) {
        (self.buffer, self.time.to_bits())
    }
}

impl PartialEq for Animation<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Animation<'_> {}

impl Hash for Animation<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Animation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Animation").field(&self.time).finish()
    }
}
