//! pixman, in the format that has the most fast paths. Alpha is last, and the order of the other
//! channels makes no difference to it.

#![allow(unsafe_code, reason = "pixman is a C library")]

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

use multiplane::View;

use super::bands::{Art, Blit, Library};

const A8R8G8B8: c_int = 0x2002_8888;
const OP_SRC: c_int = 1;
const OP_OVER: c_int = 3;
const FILTER_NEAREST: c_int = 3;
const FILTER_BILINEAR: c_int = 4;

type Handle = *mut c_void;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: c_int,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> Handle;
    fn pixman_image_unref(image: Handle) -> c_int;
    fn pixman_image_set_transform(image: Handle, matrix: *const [[i32; 3]; 3]) -> c_int;
    fn pixman_image_set_filter(
        image: Handle,
        filter: c_int,
        values: *const i32,
        count: c_int,
    ) -> c_int;
    fn pixman_image_composite32(
        op: c_int,
        source: Handle,
        mask: Handle,
        target: Handle,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

pub(super) struct Image {
    handle: Handle,
    words: Vec<u32>,
    width: i32,
    op: c_int,
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: this is the only reference.
        unsafe { pixman_image_unref(self.handle) };
    }
}

pub(super) struct Pixman(Image);

impl Library for Pixman {
    type Image = Image;

    fn new(view: &View) -> Self {
        Self(Self::load(Art {
            size: [view.width(), view.height()],
            pixels: vec![[0; 4]; (view.width() * view.height()) as usize],
            is_opaque: false,
        }))
    }

    fn load(art: Art) -> Image {
        let [width, height] = art.size.map(|side| side as c_int);
        let mut words = Vec::from_iter(art.pixels.into_iter().map(u32::from_ne_bytes));
        assert_eq!(words.len(), (width * height) as usize);
        // SAFETY: the words are whole rows, and outlive the handle.
        let handle = unsafe {
            pixman_image_create_bits(A8R8G8B8, width, height, words.as_mut_ptr(), 4 * width)
        };
        assert!(!handle.is_null());
        let op = if art.is_opaque { OP_SRC } else { OP_OVER };
        Image {
            handle,
            words,
            width,
            op,
        }
    }

    fn draw(&mut self, blits: &[(&Image, Blit)]) {
        let fixed = |number: f64| (number * 65_536.0).round() as i32;
        for (image, blit) in blits {
            let filter = match blit.is_between_pixels() {
                true => FILTER_BILINEAR,
                false => FILTER_NEAREST,
            };
            // Whole pixels go in the call, so that a plain blit has no transform.
            let [x, y] = blit.corner.map(|along| -along.ceil() as i32);
            let [right, down] = blit
                .corner
                .map(|along| fixed((along.ceil() - along) / blit.scale));
            let step = fixed(blit.scale.recip());
            let matrix = [[step, 0, right], [0, step, down], [0, 0, fixed(1.0)]];
            let (Self(frame), top, rows) = (&*self, blit.rows.start, blit.rows.len() as i32);
            // SAFETY: both images are alive, and pixman clips to them.
            unsafe {
                pixman_image_set_transform(image.handle, &matrix);
                pixman_image_set_filter(image.handle, filter, null(), 0);
                pixman_image_composite32(
                    image.op,
                    image.handle,
                    null_mut(),
                    frame.handle,
                    x,
                    y + top,
                    0,
                    0,
                    0,
                    top,
                    frame.width,
                    rows,
                );
            }
        }
    }

    fn pixels(&self) -> &[u8] {
        let words = &self.0.words;
        // SAFETY: any word is four bytes.
        unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), 4 * words.len()) }
    }
}
