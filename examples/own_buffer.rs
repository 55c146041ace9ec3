//! Drawing into an engine's own BGRA frame, whose rows are padded, saved as `own_buffer.png`.
//!
//! For RGBA, name `Rgba8888` instead. tiny-skia only writes the file.

use multiplane::{Error, Parallax, Slot, View};
use multiplane_raster::{Bgra8888, Compositor, Surface};
use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};

const WIDTH: u32 = 1000;
const HEIGHT: u32 = 560;
const ROW: usize = 4 * WIDTH as usize;
/// Rows are often aligned like this, for upload to a GPU.
const STRIDE: usize = ROW.next_multiple_of(256);

/// What the engine keeps between frames. It is `Send` and `Sync`, so it can be an ECS resource.
struct Backdrop {
    system: Parallax<'static>,
    compositor: Compositor<'static>,
}

const _: () = {
    const fn is_resource<T: Send + Sync + 'static>() {}
    is_resource::<(Backdrop, SkiaRenderer)>();
};

impl Backdrop {
    fn draw_slot(&mut self, frame: &mut [u8], slot: Slot, view: &View) -> Result<(), Error> {
        let surface = Surface::<Bgra8888>::from_bytes(frame, WIDTH, HEIGHT, STRIDE)?;
        let mut canvas = self.compositor.canvas(surface)?;
        self.system.draw_slot(&mut canvas, slot, view)
    }
}

fn draw_terrain(frame: &mut [u8]) {
    for row in frame.chunks_mut(STRIDE).skip(HEIGHT as usize - 40) {
        row[..ROW].as_chunks_mut().0.fill([0x24, 0x2c, 0x38, 0xff]);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Backdrop {
        system: Parallax::new(),
        compositor: Compositor::new(),
    };
    backdrop.system.set_biome("old_earth")?;

    let mut frame = vec![0; STRIDE * HEIGHT as usize];
    let view = View::new(WIDTH, HEIGHT)?;
    backdrop.draw_slot(&mut frame, Slot::Back, &view)?;
    backdrop.draw_slot(&mut frame, Slot::Mid, &view)?;
    draw_terrain(&mut frame);
    backdrop.draw_slot(&mut frame, Slot::Near, &view)?;
    backdrop.draw_slot(&mut frame, Slot::Fg, &view)?;

    let mut picture = Pixmap::new(WIDTH, HEIGHT).expect("the size is not zero");
    for (saved, row) in picture.data_mut().chunks_mut(ROW).zip(frame.chunks(STRIDE)) {
        let (pixels, padding) = row.split_at(ROW);
        assert!(
            padding.iter().all(|&byte| byte == 0),
            "padding is left alone"
        );
        saved.copy_from_slice(pixels);
        saved.chunks_mut(4).for_each(|pixel| pixel.swap(0, 2));
    }
    Ok(picture.save_png("own_buffer.png")?)
}
