//! Any sequence of C calls. None panics or writes outside its buffer, each failure has a message, and
//! neither a failure nor what a renderer keeps changes the picture.

use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::ptr;

use multiplane_c::multiplane_status::*;
use multiplane_c::*;
use multiplane_tests::random::Dice;

use super::arguments::{
    self, BIOMES, COLORS, LAYERS, PALETTES, choice, name, number, point, whole,
};

type Why<'a> = Option<&'a mut MaybeUninit<multiplane_error>>;

const RECIPE: &str = "
    palette = { sky = '#8cf' }
    sky = 'sky'
    layer = [
        { id = 'picture', kind = 'image', slot = 'mid', parallax = 0.5, file = 'art', scale = 9 },
        { id = 'clouds', kind = 'ridge', slot = 'near', parallax = 1, tint = 'sky', composite = 'multiply' },
    ]";

/// Bytes round each buffer, which no call may change.
const FENCE: usize = 16;
const UNTOUCHED: u8 = 0xa5;

struct Game {
    backdrop: *mut multiplane_backdrop,
    /// It is given only the changes that the first accepted.
    twin: *mut multiplane_backdrop,
    renderer: *mut multiplane_renderer,
    /// The renderer's memory, if that is lent.
    memory: Vec<u8>,
    /// How many draws have changed a pixel.
    compared: u32,
}

/// Returns how many pictures were compared.
pub(crate) fn run(dice: &mut Dice<'_>) -> u32 {
    let mut game = Game::new(dice);
    for _ in 0..24 {
        match dice.int(0..=9) {
            0..=3 => arguments::with_view(dice, |dice, view| game.draw(dice, view)),
            4..=5 => arguments::with_view(dice, |dice, view| game.ask(dice, view)),
            6..=7 => game.steer(dice),
            8 => game.register(dice),
            _ => game.lend(dice),
        }
    }
    game.compared
}

fn call(function: impl FnOnce(Why<'_>) -> multiplane_status) -> multiplane_status {
    let mut error = MaybeUninit::uninit();
    let status = function(Some(&mut error));
    if status != MULTIPLANE_OK {
        // SAFETY: a call that fails fills it in.
        let error = unsafe { error.assume_init() };
        let bytes = error.message.map(|byte| byte as u8);
        let message = CStr::from_bytes_until_nul(&bytes)
            .unwrap()
            .to_str()
            .unwrap();
        assert!(error.status == status && !message.is_empty());
        assert_ne!(status, MULTIPLANE_ERROR_INTERNAL, "{message}");
    }
    status
}

/// The handle that a call makes, which is NULL exactly if it fails.
fn make<T>(
    function: impl FnOnce(Option<&mut MaybeUninit<*mut T>>, Why<'_>) -> multiplane_status,
) -> *mut T {
    let mut handle = MaybeUninit::new(ptr::dangling_mut());
    let status = call(|why| function(Some(&mut handle), why));
    // SAFETY: it started with a value.
    let handle = unsafe { handle.assume_init() };
    assert_eq!(handle.is_null(), status != MULTIPLANE_OK);
    handle
}

fn fenced(size: usize) -> Vec<u8> {
    vec![UNTOUCHED; FENCE + size + FENCE]
}

fn inside(fenced: &mut Vec<u8>) -> *mut c_void {
    fenced.as_mut_ptr().wrapping_add(FENCE).cast()
}

fn check_fences(fenced: &[u8]) {
    let fences = [&fenced[..FENCE], &fenced[fenced.len() - FENCE..]];
    assert_eq!(fences, [[UNTOUCHED; FENCE]; 2]);
}

fn heap_renderer() -> *mut multiplane_renderer {
    // SAFETY: the options may be NULL.
    make(|out, why| unsafe { multiplane_renderer_create(ptr::null(), out, why) })
}

impl Game {
    fn new(dice: &mut Dice<'_>) -> Self {
        let [backdrop, twin] =
            [(); 2].map(|()| make(|out, why| multiplane_backdrop_create(out, why)));
        let game = Self {
            backdrop,
            twin,
            renderer: heap_renderer(),
            memory: fenced(0),
            compared: 0,
        };
        // Large masks would only slow the search.
        game.change(|it, why| multiplane_backdrop_set_mask_quality(it, 1.0, 4, why));
        game.register(dice);
        let id = name(dice, BIOMES);
        // SAFETY: the name is text or NULL.
        game.change(|it, why| unsafe { multiplane_backdrop_set_biome(it, id, why) });
        game
    }

    fn change(
        &self,
        function: impl Fn(Option<&mut multiplane_backdrop>, Why<'_>) -> multiplane_status,
    ) {
        // SAFETY: both are live.
        let (backdrop, twin) = unsafe { (self.backdrop.as_mut(), self.twin.as_mut()) };
        if call(|why| function(backdrop, why)) == MULTIPLANE_OK {
            assert_eq!(function(twin, None), MULTIPLANE_OK);
        }
    }

    fn steer(&self, dice: &mut Dice<'_>) {
        let [from, to] = [(); 2].map(|()| name(dice, BIOMES));
        let [light, other] = [(); 2].map(|()| name(dice, PALETTES));
        let (amount, tier, count) = (number(dice, 0.0..=1.0), choice(dice, 2), whole(dice, 2..=8));
        let which = dice.int(0..=9);
        // SAFETY: each name is text or NULL, and the backdrop is live.
        unsafe {
            if which == 9 {
                for _ in 0..dice.int(1..=99) {
                    call(|why| multiplane_backdrop_prepare(self.backdrop.as_mut(), to, None, why));
                }
                return;
            }
            self.change(|it, why| match which {
                0 => multiplane_backdrop_set_biome(it, from, why),
                1..=2 => multiplane_backdrop_crossfade(it, from, to, amount, why),
                3 => multiplane_backdrop_set_palette(it, light, why),
                4 => multiplane_backdrop_blend_palettes(it, light, other, amount, why),
                5 => multiplane_backdrop_set_tier(it, tier, why),
                6 => multiplane_backdrop_set_mask_quality(it, amount, count.max(1), why),
                7 => multiplane_backdrop_set_work_budget(it, count.saturating_mul(999), why),
                _ => multiplane_backdrop_unregister(it, from, why),
            });
        }
    }

    fn register(&self, dice: &mut Dice<'_>) {
        let (mut toml, rgba) = (Vec::from(RECIPE), [(); 64].map(|()| dice.bits() as u8));
        if dice.one_in(4) {
            toml[dice.int(0..=RECIPE.len() as u32 - 1) as usize] = dice.bits() as u8;
        }
        let art = multiplane_art {
            struct_size: size_of::<multiplane_art>(),
            name: name(dice, &[c"art"]),
            bytes: rgba.as_ptr().cast(),
            size: rgba.len(),
            width: whole(dice, 1..=4),
            height: whole(dice, 1..=4),
        };
        let (id, text) = (
            name(dice, &[c"own", c"own", c"forest"]),
            toml.as_ptr().cast(),
        );
        // SAFETY: each size is that of its array.
        unsafe {
            let recipe = make(|out, why| {
                multiplane_recipe_from_memory(id, text, toml.len(), &art, 1, out, why)
            });
            self.change(|it, why| multiplane_backdrop_register(it, recipe.as_ref(), why));
            multiplane_recipe_destroy(recipe);
        }
    }

    fn lend(&mut self, dice: &mut Dice<'_>) {
        let (layout, size) = (arguments::layout(dice), dice.int(0..=60_000) as usize);
        let mut memory = fenced(size);
        // SAFETY: the memory is kept for as long as the renderer.
        unsafe {
            let lent = make(|out, why| {
                multiplane_renderer_create_in(inside(&mut memory), size, &layout, out, why)
            });
            if !lent.is_null() {
                multiplane_renderer_destroy(std::mem::replace(&mut self.renderer, lent));
                std::mem::swap(&mut self.memory, &mut memory);
            }
        }
        check_fences(&memory);
    }

    fn draw(&mut self, dice: &mut Dice<'_>, view: &multiplane_view) {
        let (mut surface, row) = arguments::surface(dice);
        let (which, from, to) = (dice.int(0..=2), arguments::cut(dice), arguments::cut(dice));
        let fresh = heap_renderer();
        let [(status, pixels), expected] = [(self.renderer, self.backdrop), (fresh, self.twin)]
            .map(|handles| {
                let mut pixels = fenced(surface.size);
                surface.pixels = inside(&mut pixels);
                // SAFETY: the handles are live, and the surface has its pixels.
                let status = call(|why| unsafe {
                    let (renderer, it) = (handles.0.as_mut(), handles.1.as_ref());
                    match which {
                        0 => multiplane_draw(renderer, &surface, it, view, why),
                        1 => multiplane_draw_slots(
                            renderer, &surface, it, view, from.slot, to.slot, why,
                        ),
                        _ => multiplane_draw_between(renderer, &surface, it, view, from, to, why),
                    }
                });
                (status, pixels)
            });
        // SAFETY: it is live, and is not used again.
        unsafe { multiplane_renderer_destroy(fresh) };

        check_fences(&pixels);
        let mut gaps = pixels[FENCE..]
            .chunks(surface.stride.max(1))
            .flat_map(|bytes| bytes.iter().skip(row));
        assert!(gaps.all(|&byte| byte == UNTOUCHED));
        // Only lent memory may be too small.
        if status == MULTIPLANE_OK || self.memory.len() == 2 * FENCE {
            self.compared += u32::from(pixels.iter().any(|&byte| byte != UNTOUCHED));
            assert!((status, pixels) == expected);
        }
    }

    fn ask(&self, dice: &mut Dice<'_>, view: &multiplane_view) {
        extern "C" fn visit(_: *const multiplane_stamp, _: *mut c_void) {}

        let (layer, biome, color) = (name(dice, LAYERS), name(dice, BIOMES), name(dice, COLORS));
        let (at, index, size) = (
            point(dice, 999.0),
            whole(dice, 0..=4) as usize,
            dice.int(0..=12) as usize,
        );
        let (right, bottom) = (
            at.x + number(dice, 0.0..=999.0),
            at.y + number(dice, 0.0..=999.0),
        );
        let area = multiplane_area {
            left: at.x,
            top: at.y,
            right,
            bottom,
        };
        let mut text = fenced(size);
        let buffer = inside(&mut text).cast();
        let (one, two) = (&mut MaybeUninit::uninit(), &mut MaybeUninit::uninit());
        let (tint, visible) = (&mut MaybeUninit::uninit(), &mut MaybeUninit::uninit());
        // SAFETY: the backdrop is live, each name is text or NULL, and the buffer has its size.
        call(|why| unsafe {
            let it = self.backdrop.as_ref();
            let (one, two, tint, visible) = (Some(one), Some(two), Some(tint), Some(visible));
            match dice.int(0..=15) {
                0 => multiplane_palette_color(it, view, color, tint, why),
                1 => multiplane_layer_color(it, view, layer, tint, why),
                2 => multiplane_layer_zoom(it, view, layer, one, why),
                3 => multiplane_layer_repeat(it, view, layer, two, why),
                4 => multiplane_layer_to_screen(it, view, layer, at, two, why),
                5 => multiplane_layer_to_world(it, view, layer, at, two, why),
                6 => multiplane_layer_visible_area(it, view, layer, visible, why),
                7 => multiplane_layer_skyline(it, view, layer, at.x, one, why),
                8 => multiplane_layer_roofline(it, view, layer, at.x, one, why),
                9 => multiplane_layer_stamps(
                    it,
                    view,
                    layer,
                    area,
                    Some(visit),
                    ptr::null_mut(),
                    why,
                ),
                10 => multiplane_view_to_screen(view, number(dice, -100.0..=100.0), at, two, why),
                11 => multiplane_view_to_world(view, number(dice, -100.0..=100.0), at, two, why),
                12 => multiplane_backdrop_active_biome(it, buffer, size, why),
                13 => multiplane_backdrop_biome_id(it, index, buffer, size, why),
                14 => multiplane_backdrop_layer_id(it, biome, index, buffer, size, why),
                _ => multiplane_backdrop_palette_name(it, biome, index, buffer, size, why),
            }
        });
        check_fences(&text);
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // SAFETY: each is live, and is not used again.
        unsafe {
            multiplane_renderer_destroy(self.renderer);
            multiplane_backdrop_destroy(self.backdrop);
            multiplane_backdrop_destroy(self.twin);
        }
        check_fences(&self.memory);
    }
}
