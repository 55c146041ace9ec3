// The colour of a fill, or of a kept layer with its effects, from what compose/blit.rs writes. It
// follows the core's `Effects`. Pixels have their middles at whole numbers, and rows are in 1/256ths.

const FILL = 1u;
const COLOR = 2u;
const NEAREST = 4u;
const TURNED = 8u;
const RIM = 16u;
const WAVES = 32u;
const REFLECTED = 64u;

const FARTHEST = 0x7fffffff;

fn has(quad: Quad, flag: u32) -> bool {
    return (quad.a.x & flag) != 0u;
}

fn unpack_color(four: u32) -> vec4f {
    return vec4f(bytes(four)) / 255.0;
}

// With straight alpha.
fn layer_color(quad: Quad) -> vec4f {
    var pixel = vec2i(quad.place);
    var fraction = vec2(0.0);
    if has(quad, TURNED) {
        // In the core's integers, so that a tie between two rows falls the same way.
        let rotation = bitcast<vec4i>(quad.c);
        let upright = rotation.xy + pixel.x * rotation.zw + pixel.y * vec2(-rotation.w, rotation.z);
        pixel = upright >> vec2(16u);
        fraction = vec2f(upright & vec2(0xffff)) / 65536.0;
    }
    let nearest = pixel + vec2i(fraction >= vec2(0.5));
    if has(quad, FILL) {
        let rows = vec2f(bitcast<vec2i>(quad.b.yw));
        let down = (f32(nearest.y) - rows.x + 0.5) / (rows.y - rows.x);
        let color = mix(unpack_color(quad.a.z), unpack_color(quad.a.w), down);
        return select(vec4(0.0), color, 0.0 < down && down < 1.0);
    } else if has(quad, NEAREST) {
        pixel = nearest;
        fraction = vec2(0.0);
    }

    let above = row_start(quad, pixel.y) + vec2(f32(pixel.x), 0.0);
    var below = above;
    if has(quad, TURNED) {
        below = row_start(quad, pixel.y + 1) + vec2(f32(pixel.x), 0.0);
    }
    let own = turned(quad, above, below, fraction);
    let alpha = select(own.r, own.a, has(quad, COLOR));
    if alpha == 0.0 {
        return vec4(0.0);
    }
    let tint = row_tint(quad, nearest.y);
    let other = unpack_color(quad.a.w);
    var color = tint.rgb;
    if has(quad, COLOR) {
        color = mix(saturate(own.rgb / alpha) * color, other.rgb, other.a);
    } else if has(quad, RIM) {
        let aside = vec2f(bitcast<vec2i>(quad.d.xy));
        let bare = 1.0 - turned(quad, above + aside, below + aside, fraction).r;
        color = mix(color, other.rgb, other.a * bare);
    }
    return vec4(color, alpha * tint.a);
}

// The upright picture, some fraction on from a pixel, given its place in the buffer and that of the next row's.
fn turned(quad: Quad, above: vec2f, below: vec2f, fraction: vec2f) -> vec4f {
    if !has(quad, TURNED) {
        return kept(quad, above);
    }
    let right = vec2(1.0, 0.0);
    return mix(
        mix(kept(quad, above), kept(quad, above + right), fraction.x),
        mix(kept(quad, below), kept(quad, below + right), fraction.x),
        fraction.y,
    );
}

// The buffer, bilinearly, with nothing outside its bounds. The ring holds other things there.
fn kept(quad: Quad, exact: vec2f) -> vec4f {
    let bounds = vec4f(bitcast<vec4i>(quad.b));
    let place = select(exact, floor(exact + 0.5), has(quad, NEAREST));
    let inside = clamp(place, bounds.xy, bounds.zw - 1.0);
    let share = saturate(1.0 - abs(place - inside));
    let texel = (inside + vec2f(halves(quad.a.y)) + 0.5) / vec2f(textureDimensions(source));
    return textureSampleLevel(source, bilinear, texel, 0.0) * share.x * share.y;
}

// For a row of the upright picture: its place on the buffer, the row that it shows, and how far it
// lies under water, which is negative if it is dry.
fn mirrored(quad: Quad, y: i32) -> vec3i {
    let place = y * 256 + i32(bytes(quad.d.w).y);
    if !has(quad, REFLECTED) {
        return vec3(place, place, -1);
    }
    let last = (bitcast<i32>(quad.d.z) - 1) * 256;
    let depth = place - 128 - last;
    return vec3(place, min(select(last + 128 - depth, place, depth < 0), last), depth);
}

// Where column 0 of a row of the upright picture lies in the buffer.
fn row_start(quad: Quad, y: i32) -> vec2f {
    let row = mirrored(quad, y);
    var x = f32(bytes(quad.d.w).x);
    if has(quad, WAVES) {
        x -= wave(quad.start + 16u, row.y, FARTHEST);
        if row.z >= 0 {
            x -= wave(quad.start + 21u, row.x, 2 * row.z);
        }
    }
    return vec2(x, f32(row.y)) / 256.0;
}

// The words are the fields of the core's `Ripple`.
fn wave(start: u32, row: i32, most: i32) -> f32 {
    let ripple = words(start);
    var amplitude = f32(min(bitcast<i32>(ripple.x), most));
    let growth = f32(word(start + 4u));
    if growth > 0.0 {
        let away = abs(f32(row) - f32(bitcast<i32>(ripple.w)));
        amplitude = min(amplitude, floor(away * growth / 65536.0));
    }
    let phase = ripple.y + bitcast<u32>(row >> 8u) * ripple.z + bitcast<u32>(row & 255) * (ripple.z >> 8u);
    return floor(amplitude * sin(f32(bitcast<i32>(phase) >> 16u) * (3.14159265 / 32768.0)));
}

// The stops of a gradient are each a place and a colour.
fn row_tint(quad: Quad, y: i32) -> vec4f {
    let row = mirrored(quad, y);
    let counts = bytes(quad.d.w);
    var tint = unpack_color(quad.a.z);
    if counts.w > 0u {
        let place = f32(row.y + 128);
        let first = quad.start + select(16u, 26u, has(quad, WAVES));
        var before = bitcast<f32>(word(first));
        var color = unpack_color(word(first + 1u));
        for (var stop = 1u; stop < counts.w && before <= place; stop++) {
            let next = bitcast<f32>(word(first + 2u * stop));
            let share = select((place - before) / (next - before), 1.0, next <= place);
            color = mix(color, unpack_color(word(first + 2u * stop + 1u)), share);
            before = next;
        }
        tint = vec4(color.rgb, color.a * tint.a);
    }
    return vec4(tint.rgb, tint.a * select(1.0, f32(counts.z) / 255.0, row.z >= 0));
}
