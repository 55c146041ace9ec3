//! Values as Rust expressions, in a scope that has imported `multiplane::*`.

use multiplane::{
    Anchor, Blend, Clump, Color, Edge, Family, Filter, Fit, Image, Palette, Repeat, Sky, SkyStop,
    Slot, Tier, Tint, Variant,
};

/// A value, with the Rust expression that builds it. Baking needs that, since fields are private.
#[derive(Debug)]
pub(crate) struct Built<T> {
    pub(crate) value: T,
    pub(crate) rust: String,
}

impl<T> Built<T> {
    pub(crate) fn new(value: T, rust: String) -> Self {
        Self { value, rust }
    }

    /// Calls the builder `method`, whose name is `name`, on both the value and its expression.
    pub(crate) fn with<A: ToRust>(self, name: &str, method: fn(T, A) -> T, argument: A) -> Self {
        let rust = argument.to_rust();
        self.with_built(name, method, Built::new(argument, rust))
    }

    /// The same, for an argument that brings its own expression.
    pub(crate) fn with_built<A>(
        self,
        name: &str,
        method: fn(T, A) -> T,
        argument: Built<A>,
    ) -> Self {
        let mut rust = self.rust;
        rust += &format!("\n    .{name}({})", argument.rust);
        Self::new(method(self.value, argument.value), rust)
    }

    /// A reference to it, which lasts as long as `arena`.
    pub(crate) fn borrowed(self, arena: &bumpalo::Bump) -> Built<&T> {
        Built::new(arena.alloc(self.value), format!("&{}", indent(&self.rust)))
    }
}

/// Indents every line but the first.
pub fn indent(rust: &str) -> String {
    rust.replace('\n', "\n    ")
}

pub(crate) trait ToRust {
    fn to_rust(&self) -> String;
}

/// `Debug` escapes text, and writes numbers so that they read back exactly.
macro_rules! as_debug {
    ($($type:ty => $prefix:literal),*) => {$(
        impl ToRust for $type {
            fn to_rust(&self) -> String {
                format!("{}{self:?}", $prefix)
            }
        }
    )*};
}

as_debug!(&str => "", bool => "", i32 => "", u32 => "", usize => "");
as_debug!(f64 => "", [f64; 2] => "");
as_debug!(Filter => "Filter::", Fit => "Fit::", Repeat => "Repeat::", Edge => "Edge::");
as_debug!(Slot => "Slot::", Tier => "Tier::", Blend => "Blend::", Anchor => "Anchor::");

impl<T: ToRust> ToRust for &[T] {
    fn to_rust(&self) -> String {
        let line = |item: &T| format!("    {},\n", indent(&item.to_rust()));
        indent(&format!(
            "&[\n{}]",
            self.iter().map(line).collect::<String>()
        ))
    }
}

impl<T: ToRust> ToRust for (&str, T) {
    fn to_rust(&self) -> String {
        format!("({}, {})", self.0.to_rust(), self.1.to_rust())
    }
}

impl ToRust for Color {
    fn to_rust(&self) -> String {
        let Self { r, g, b, a } = self;
        format!("Color::rgba({r}, {g}, {b}, {a})")
    }
}

impl ToRust for Tint<'_> {
    fn to_rust(&self) -> String {
        match self {
            Self::Named(slot) => format!("Tint::Named({})", slot.to_rust()),
            Self::Color(color) => format!("Tint::Color({})", color.to_rust()),
            _ => unreachable!("a recipe makes no other tint"),
        }
    }
}

impl ToRust for Palette<'_> {
    fn to_rust(&self) -> String {
        format!("Palette::new({})", self.slots().to_rust())
    }
}

impl ToRust for SkyStop<'_> {
    fn to_rust(&self) -> String {
        format!("SkyStop::new({:?}, {})", self.at(), self.tint().to_rust())
    }
}

impl ToRust for Sky<'_> {
    fn to_rust(&self) -> String {
        match self {
            Self::Solid(tint) => format!("Sky::Solid({})", tint.to_rust()),
            Self::Gradient(stops) => format!("Sky::Gradient({})", stops.to_rust()),
            _ => unreachable!("a recipe makes no other sky"),
        }
    }
}

/// The name of the static that holds an image's bytes in a baked file.
pub fn image_name(image: Image<'_>) -> String {
    format!(
        "IMAGE_{:016X}",
        image.texture(0, 0).map_or(0, |texture| texture.key())
    )
}

impl ToRust for Image<'_> {
    fn to_rust(&self) -> String {
        format!("Image::new({})", image_name(*self))
    }
}

/// The shapes are left out, because a baked file holds their masks.
impl ToRust for &Family<'_> {
    fn to_rust(&self) -> String {
        let (id, density, size) = (self.id(), self.base_density(), self.size());
        let color = match self.ink_count() {
            1 if self.is_color() => ".in_color()".to_owned(),
            1 => String::new(),
            inks => format!(".with_inks({inks})"),
        };
        let shapes = self.shape_count();
        let rust = format!("&Family::baked({id:?}, {density:?}, {size:?}, {shapes}){color}");
        match self.variants() {
            [] => rust,
            variants => format!("{rust}\n    .with_variants({})", variants.to_rust()),
        }
    }
}

impl ToRust for Variant {
    fn to_rust(&self) -> String {
        let (weight, frames, fps) = (self.weight(), self.frames(), self.fps());
        format!("Variant::new().with_weight({weight:?}).with_frames({frames}).with_fps({fps:?})")
    }
}

impl ToRust for Clump {
    fn to_rust(&self) -> String {
        format!("Clump::new({:?}, {:?})", self.size(), self.strength())
    }
}
