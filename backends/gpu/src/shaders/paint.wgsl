// Paints a quad into a kept layer. Coverage is written to every channel. The core's `Field` explains
// the formulas from `ROWS` on.

const SOLID = 0u;
const BYTES = 1u;
const IMAGE = 2u;
const MASK = 3u;
const COLOR_MASK = 4u;
const SOLID_MASK = 5u;
const ROWS = 6u;
const SPOT = 7u;
const STREAK = 8u;
const SKYLINE = 9u;
const LISTED_NOISE = 10u;
const FRACTAL_NOISE = 11u;
const LATTICE = 12u;
const ERASES = 16u;

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    let color = ink(quad);
    return select(color, vec4(0.0, 0.0, 0.0, color.a), quad.kind >= ERASES);
}

fn ink(quad: Quad) -> vec4f {
    let pixel = vec2u(quad.place);
    let middle = vec2f(pixel) + 0.5;
    var coverage = 1.0;
    switch quad.kind % ERASES {
        case IMAGE: { return tiling(quad, pixel); }
        case MASK, COLOR_MASK, SOLID_MASK: { return stamp(quad, vec2f(pixel)); }
        case LATTICE: { return lattice_level(quad, pixel); }
        case BYTES: { coverage = byte_at(quad, pixel); }
        case ROWS: { coverage = share_at(quad.start, pixel.y); }
        case SPOT: { coverage = spot(quad, middle); }
        case STREAK: { coverage = streak(quad, middle); }
        case SKYLINE: { coverage = skyline(quad, middle); }
        case LISTED_NOISE, FRACTAL_NOISE: { coverage = noise(quad, middle); }
        default: {}
    }
    return vec4(coverage);
}

// The data is the width, and a byte for each pixel, row by row.
fn byte_at(quad: Quad, pixel: vec2u) -> f32 {
    let index = pixel.y * quad.a.x + pixel.x;
    return f32((word(quad.start + 1u + index / 4u) >> (index % 4u * 8u)) & 255u) / 255.0;
}

// From a list of numbers between 0 and 1, two to a word.
fn share_at(start: u32, index: u32) -> f32 {
    return f32((word(start + index / 2u) >> (index % 2u * 16u)) & 0xffffu) / 65535.0;
}

// The data is the width, the taps for each pixel of an axis, and those of each column and then each
// row: a texel, and a weight out of 256 * 255.
fn tiling(quad: Quad, pixel: vec2u) -> vec4f {
    let count = quad.a.y;
    let first = quad.start + 2u + count * vec2(pixel.x, quad.a.x + pixel.y);
    var sum = vec4(0.0);
    for (var row = 0u; row < count; row++) {
        let down = halves(word(first.y + row));
        for (var column = 0u; column < count; column++) {
            let across = halves(word(first.x + column));
            let weights = vec2f(vec2(across.y, down.y)) / (256.0 * 255.0);
            sum += textureLoad(source, vec2(across.x, down.x), 0) * weights.x * weights.y;
        }
    }
    return sum;
}

// The data is the texel's step across and down, the first pixel's texel, the piece's first and last
// texels, and a word with its column, row and page in the atlas, whose top bit asks for the nearest
// texel. Texels have their middles at whole numbers.
fn stamp(quad: Quad, pixel: vec2f) -> vec4f {
    let steps = bitcast<vec4f>(quad.a);
    var texel = bitcast<vec2f>(quad.b.xy) + pixel.x * steps.xy + pixel.y * steps.zw;
    let first = vec2f(halves(quad.b.z));
    if any(texel < first) || any(texel >= vec2f(halves(quad.b.w))) {
        return vec4(0.0);
    } else if quad.kind % ERASES == SOLID_MASK {
        return vec4(1.0);
    }
    let slot = (quad.c.xxx >> vec3(0u, 10u, 20u)) & vec3(1023u);
    texel = select(texel, floor(texel + 0.5), quad.c.x >= 0x80000000u);
    let place = (texel - first + vec2f(slot.xy) + 0.5) / vec2f(textureDimensions(atlas));
    let color = textureSampleLevel(atlas, bilinear, place, slot.z, 0.0);
    return select(color, color.rrrr, quad.kind % ERASES == MASK);
}

fn bell(squared: f32) -> f32 {
    let rest = max(1.0 - squared, 0.0);
    return rest * rest * rest * rest;
}

// The data is the centre, the radii and the peak.
fn spot(quad: Quad, middle: vec2f) -> f32 {
    let shape = bitcast<vec4f>(quad.a);
    let away = (middle - shape.xy) / shape.zw;
    return bitcast<f32>(quad.b.x) * bell(dot(away, away));
}

// The data is the centre, the direction, the peak, the length and the radius.
fn streak(quad: Quad, middle: vec2f) -> f32 {
    let pose = bitcast<vec4f>(quad.a);
    let size = bitcast<vec3f>(quad.b.xyz);
    let away = middle - pose.xy;
    let t = saturate(0.5 + dot(away, pose.zw) / size.y);
    let across = dot(away, vec2(-pose.w, pose.z)) / size.z;
    let cubed = t * t * t;
    return size.x * 4.0 * cubed * (1.0 - cubed) * bell(across * across);
}

// The data is the edge, whether it hangs, the first row's y, and the heights.
fn skyline(quad: Quad, middle: vec2f) -> f32 {
    let shape = bitcast<vec3f>(quad.a.xyz);
    let first = quad.start + 3u + u32(middle.x);
    let heights = bitcast<vec2f>(vec2(word(first), word(first + 1u))) - shape.z;
    let slope = abs(heights.x - heights.y) / 2.0;
    let reach = max(shape.x, slope) + 0.375 * min(shape.x, slope);
    var t = saturate(0.5 + (middle.y - (heights.x + heights.y) / 2.0) / (2.0 * reach));
    t = select(t, smoothstep(0.0, 1.0, t), shape.x > 1.0);
    return abs(shape.y - t);
}
