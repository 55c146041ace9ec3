use core::num::NonZeroU64;

use crate::image::times;
use crate::{Blend, Color, Effects, Fingerprint, Images, Rect, Tiling};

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
    pub(crate) image: Option<&'a Tiling<'a>>,
    pub(crate) images: Images<'a>,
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

    /// The [`image`](Self::image)s of this batch's other buffers, for blits that were put off.
    pub const fn images(&self) -> Images<'a> {
        self.images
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

    /// Without what it borrows.
    pub(crate) const fn renamed<'b>(&self, layer: &'b str) -> Buffer<'b> {
        Buffer {
            layer,
            reach: self.bounds,
            effects: None,
            image: None,
            images: Images(None),
            ..*self
        }
    }
}

/// Tells a canvas which of its kept buffers a layer uses. It says nothing of what they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferId {
    pub(crate) set: u32,
    pub(crate) index: u8,
}

impl BufferId {
    /// Shared by the layers of one biome, so a set that is no longer drawn can be reclaimed.
    pub const fn set(self) -> u32 {
        self.set
    }

    /// The layer's position in its biome. The ground of a layer in colour has a buffer of its own,
    /// whose index is [`MAX_LAYERS`](crate::limits::MAX_LAYERS) more.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// How a buffer's coverage becomes colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub(crate) color: Color,
    pub(crate) blend: Blend,
    pub(crate) soft: bool,
    pub(crate) nearest: bool,
    pub(crate) haze: Color,
    /// A small CPU then copies it by words. `repr(align)` would bar it from a user's packed struct.
    pub(crate) aligned: [u32; 0],
}

impl Paint {
    /// The tint. Its alpha is the layer's whole opacity, and multiplies the coverage.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The same in another colour, as one row of a gradient is.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// What a [buffer of colour](Buffer::is_color) is mixed toward, with the amount in its alpha.
    pub const fn haze(&self) -> Color {
        self.haze
    }

    /// What a premultiplied pixel of a [buffer of colour](Buffer::is_color) is blended as. It is
    /// multiplied by the tint, mixed toward the haze, and then faded by the tint's alpha.
    #[inline]
    pub fn apply(&self, pixel: [u8; 4]) -> [u8; 4] {
        let (tint, haze) = (self.color.to_array(), self.haze.to_array());
        let channel = |at: usize| {
            let own = u32::from(pixel[at]) * u32::from(tint[at]) * u32::from(255 - haze[3]);
            let hazy = u32::from(pixel[3]) * u32::from(haze[at]) * u32::from(haze[3]);
            let exact = (own + hazy) * u32::from(tint[3]);
            ((exact + 255 * 255 * 255 / 2) / (255 * 255 * 255)) as u8
        };
        [channel(0), channel(1), channel(2), times(pixel[3], tint[3])]
    }

    /// Whether the layer is pixel art, which a wave or a rotation should not smooth.
    pub const fn is_nearest(&self) -> bool {
        self.nearest
    }

    /// The blend mode.
    pub const fn blend(&self) -> Blend {
        self.blend
    }

    /// Whether the layer is a field of slow gradients, which shallow displays should dither.
    pub const fn is_soft(&self) -> bool {
        self.soft
    }
}
