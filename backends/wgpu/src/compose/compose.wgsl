// Draws fills, and blits kept layers with their effects. Pixels have their middles at whole numbers.

const FILL = 1;
const COLOR = 2;
const NEAREST = 4;
const TURNED = 8;
const RIM = 16;
const ROW_COLORS = 32;
const ROW_OFFSETS = 64;
const REFLECTED = 128;
const LINEAR = 256;

@group(0) @binding(0) var row_colors: texture_2d<u32>;
@group(1) @binding(0) var row_offsets: texture_2d<u32>;
@group(2) @binding(0) var layer: texture_2d<f32>;
@group(2) @binding(1) var bilinear: sampler;

struct Instance {
    @location(0) area: vec4i,
    @location(1) size_flags_and_waterline: vec4i,
    @location(2) bounds: vec4i,
    @location(3) corner_and_rim_offset: vec4i,
    @location(4) rotation: vec4i,
    @location(5) table: vec4i,
    @location(6) shift: vec2f,
    @location(7) color: vec4f,
    @location(8) other_color: vec4f,
}

struct Blit {
    @builtin(position) position: vec4f,
    // From the view's corner, wherever the game has put the viewport.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) flags: i32,
    @location(2) @interpolate(flat, either) waterline: f32,
    // The first column and row, and the last.
    @location(3) @interpolate(flat, either) bounds: vec4f,
    @location(4) @interpolate(flat, either) corner: vec2f,
    @location(5) @interpolate(flat, either) rim_offset: vec2i,
    @location(6) @interpolate(flat, either) rotation: vec4i,
    @location(7) @interpolate(flat, either) table: vec4i,
    @location(8) @interpolate(flat, either) shift: vec2f,
    @location(9) @interpolate(flat, either) color: vec4f,
    @location(10) @interpolate(flat, either) other_color: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, it: Instance) -> Blit {
    let corner = vec2f(select(it.area.xy, it.area.zw, vec2(index & 1u, index & 2u) != vec2(0u)));
    let share = corner / vec2f(it.size_flags_and_waterline.xy);
    return Blit(
        vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0),
        corner,
        it.size_flags_and_waterline.z,
        f32(it.size_flags_and_waterline.w),
        vec4f(it.bounds - vec4(0, 0, 1, 1)),
        vec2f(it.corner_and_rim_offset.xy),
        it.corner_and_rim_offset.zw,
        it.rotation,
        it.table,
        it.shift,
        it.color,
        it.other_color,
    );
}

@fragment
fn premultiplied(blit: Blit) -> @location(0) vec4f {
    let color = source(blit);
    // Most of a layer is empty, and need not cost a blend.
    if color.a == 0.0 {
        discard;
    }
    return vec4(color.rgb * color.a, color.a);
}

// Hard light multiplies by twice a dark source, and screens with twice the excess of a light one.
@fragment
fn dim(blit: Blit) -> @location(0) vec4f {
    let color = source(blit);
    return 1.0 - color.a * abs(2.0 * color - 1.0);
}

@fragment
fn lift(blit: Blit) -> @location(0) vec4f {
    let color = source(blit);
    return color.a * max(2.0 * color - 1.0, vec4(0.0));
}

fn has(blit: Blit, flag: i32) -> bool {
    return (blit.flags & flag) != 0;
}

// What is blended into this pixel, with straight alpha.
fn source(blit: Blit) -> vec4f {
    var pixel = vec2i(blit.place);
    var fraction = vec2(0.0);
    if has(blit, TURNED) {
        // In the core's integers, so that a tie between two rows falls the same way.
        let step = blit.rotation.zw;
        let upright = blit.rotation.xy + pixel.x * step + pixel.y * vec2(-step.y, step.x);
        pixel = upright >> vec2(16u);
        fraction = vec2f(upright & vec2(0xffff)) / 65536.0;
    }
    let nearest = pixel + vec2i(fraction >= vec2(0.5));
    var color: vec4f;
    if has(blit, FILL) {
        color = fill(blit, f32(nearest.y));
    } else if has(blit, NEAREST) {
        color = tinted(blit, nearest, vec2(0.0), nearest.y);
    } else {
        color = tinted(blit, pixel, fraction, nearest.y);
    }
    if has(blit, LINEAR) {
        let curved = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
        color = vec4(select(curved, color.rgb / 12.92, color.rgb <= vec3(0.04045)), color.a);
    }
    return color;
}

fn fill(blit: Blit, row: f32) -> vec4f {
    let down = (row - blit.bounds.y + 0.5) / (blit.bounds.w - blit.bounds.y + 1.0);
    return select(vec4(0.0), mix(blit.color, blit.other_color, down), 0.0 < down && down < 1.0);
}

fn tinted(blit: Blit, pixel: vec2i, fraction: vec2f, row: i32) -> vec4f {
    let own = turned(blit, pixel, fraction, vec2(0));
    var tint = blit.color;
    if has(blit, ROW_COLORS) {
        let word = textureLoad(row_colors, entry(blit, blit.table.z, row), 0).r;
        let bytes = vec4(word) >> vec4(0u, 8u, 16u, 24u);
        tint = vec4f(bytes & vec4(255u)) / 255.0;
    }
    let other = blit.other_color;
    if has(blit, COLOR) {
        let straight = saturate(own.rgb / max(own.a, 1e-6));
        return vec4(mix(straight * tint.rgb, other.rgb, other.a), own.a * tint.a);
    }
    var color = tint.rgb;
    if has(blit, RIM) && own.r > 0.0 {
        let bare = 1.0 - turned(blit, pixel, fraction, blit.rim_offset).r;
        color = mix(color, other.rgb, other.a * bare);
    }
    return vec4(color, own.r * tint.a);
}

// The upright picture, some fraction on from a pixel, reading the buffer this far `aside`.
fn turned(blit: Blit, pixel: vec2i, fraction: vec2f, aside: vec2i) -> vec4f {
    let x = f32(pixel.x + aside.x);
    let above = vec2(x, f32(aside.y)) + row_place(blit, pixel.y);
    if !has(blit, TURNED) {
        return kept(blit, above);
    }
    let below = vec2(x, f32(aside.y)) + row_place(blit, pixel.y + 1);
    let right = vec2(1.0, 0.0);
    return mix(
        mix(kept(blit, above), kept(blit, above + right), fraction.x),
        mix(kept(blit, below), kept(blit, below + right), fraction.x),
        fraction.y,
    );
}

// Where column 0 of a row of the upright picture lies in the buffer.
fn row_place(blit: Blit, row: i32) -> vec2f {
    var place = vec2(0.0, f32(row)) + blit.shift;
    if has(blit, ROW_OFFSETS) {
        let word = textureLoad(row_offsets, entry(blit, blit.table.w, row), 0).r;
        place.x = f32(bitcast<i32>(word)) / 256.0;
    }
    if has(blit, REFLECTED) {
        place.y = min(min(place.y, 2.0 * blit.waterline - 1.0 - place.y), blit.waterline - 1.0);
    }
    return place;
}

// Where a row's word lies, in a list with this start.
fn entry(blit: Blit, start: i32, row: i32) -> vec2u {
    let index = u32(start + clamp(row, blit.table.x, blit.table.y) - blit.table.x);
    return vec2(index % 1024u, index / 1024u);
}

// The buffer, bilinearly, with nothing outside its bounds. The ring holds other things there.
fn kept(blit: Blit, exact: vec2f) -> vec4f {
    let place = select(exact, floor(exact + 0.5), has(blit, NEAREST));
    let inside = clamp(place, blit.bounds.xy, blit.bounds.zw);
    let share = saturate(1.0 - abs(place - inside));
    let texel = (inside + blit.corner + 0.5) / vec2f(textureDimensions(layer));
    return textureSampleLevel(layer, bilinear, texel, 0.0) * share.x * share.y;
}
