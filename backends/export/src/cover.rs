//! An image that is fitted to cover the view. A sheet cannot grow with the window, so it is fitted to
//! the preview's view, and goes on past its edges.

use multiplane::{Anchor, Arrangement, Layer, View};

use crate::picture::{MAX_SIDE, Row, RowImage};

/// The layer's image, if it is one of these.
pub(crate) fn image(layer: &dyn Layer) -> Option<&Arrangement<'_>> {
    crate::repeat::image(layer).filter(|image| image.covers_view)
}

/// The size of the one copy that covers a view. In a view of this size, all of the copy shows,
/// but for the far rows of a very tall one.
pub(crate) fn copy_size(image: &Arrangement<'_>, view: &View) -> [u32; 2] {
    let [width, height] = image.image.size().map(f64::from);
    let zoom = (f64::from(view.width()) / width).max(f64::from(view.height()) / height);
    let [width, height] = [width, height].map(|side| (side * zoom).round() as u32);
    match image.repeats[1] {
        true => [width, height],
        false => [width, height.min(MAX_SIDE.max(view.height()))],
    }
}

/// Places that copy in the view. Sideways it is mirrored, unless its own edges meet.
pub(crate) fn place(copy: &mut RowImage, image: &Arrangement<'_>, anchor: Anchor, view: &View) {
    let spare_rows = i64::from(view.height()) - copy.rows.len() as i64;
    copy.corner[0] = (i64::from(view.width()) - copy.width as i64) / 2;
    copy.corner[1] = match anchor {
        Anchor::Top => 0,
        Anchor::Bottom => spare_rows,
        _ => spare_rows / 2,
    };
    (copy.repeats, copy.extends) = ([true, image.repeats[1]], [!image.repeats[1]; 2]);
    if image.mirror || !image.repeats[0] {
        for row in &mut copy.rows {
            if let Row::Varied(pixels) = row {
                pixels.extend_from_within(..);
                pixels[copy.width..].reverse();
            }
        }
        copy.width *= 2;
    }
    if image.mirror && image.repeats[1] {
        let height = copy.rows.len();
        copy.rows.extend_from_within(..);
        copy.rows[height..].reverse();
    }
}
